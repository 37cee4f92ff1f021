//! The rest of the server in memory: histograms, circles, ghosts and syncs. And a cipher that is none.

use std::collections::BTreeMap;

use serde_json::json;
use tilefair_app::{CipherTask, HttpRequest};
use tilefair_contest::circle::{Circle, DailyEntry, Joining, Member, Renewal, Table};
use tilefair_contest::sync::{DAYS_KEPT, ID_HEADER, Replacement, SyncRecord};
use tilefair_contest::{Contest, Entry, Ghost, Histogram, KEY_HEADER, Reason, Row, Seconds, Spread};
use tilefair_registry::GAMES;
use tilefair_session::MoveLog;

/// Only the same key opens what it seals.
pub fn cipher(CipherTask { key, is_sealing, bytes }: CipherTask) -> Option<Vec<u8>> {
    let mixed = |bytes: &[u8]| Vec::from_iter(bytes.iter().zip(key.iter().cycle()).map(|(byte, key)| byte ^ key));
    match is_sealing {
        true => Some(mixed(&[b"sealed with that key", &bytes[..]].concat())),
        false => Some(mixed(&bytes).strip_prefix(b"sealed with that key")?.to_vec()),
    }
}

#[derive(Default)]
pub struct FakeOnline {
    /// The merits of other players of every contest.
    pub crowd: Vec<i64>,
    /// Each with its title and its invitation. A circle's id is its place here.
    pub circles: Vec<(String, String)>,
    /// Each with their circle and key, until they leave. A member's id is their place here.
    members: Vec<Option<(usize, String)>>,
    pub syncs: BTreeMap<String, SyncRecord>,
    pub conflicts: usize,
}

impl FakeOnline {
    pub fn join(&mut self, key: &str, body: &str) -> Result<String, Reason> {
        let Joining { invitation, title, .. } = serde_json::from_str(body).unwrap();
        if self.circles.iter().all(|(_, known)| *known != invitation) {
            self.circles.push((title.ok_or(Reason::NotFound)?, invitation.clone()));
        }
        let circle = self.circles.iter().position(|(_, known)| *known == invitation).unwrap();
        if !self.members.contains(&Some((circle, key.to_owned()))) {
            self.members.push(Some((circle, key.to_owned())));
        }
        Ok(json!(self.circle(circle)).to_string())
    }

    fn circle(&self, id: usize) -> Circle {
        Circle { circle: id as i64, title: self.circles[id].0.clone() }
    }

    pub fn route(
        &mut self,
        request: &HttpRequest,
        now: Seconds,
        names: &BTreeMap<String, String>,
        entries: &[(String, Entry, Row)],
    ) -> Result<String, Reason> {
        let header = |wanted| request.headers.iter().find(|(name, _)| *name == wanted).map_or("", |(_, value)| value);
        let (key, sync, body) = (header(KEY_HEADER), header(ID_HEADER), request.body.as_deref().unwrap_or_default());
        let (path, number) =
            (Vec::from_iter(request.path.split('/').skip(2)), |text: &str| text.parse::<usize>().unwrap());
        let answer = match (request.method, &path[..]) {
            ("GET", ["histograms", contest @ ..]) => {
                let own = entries.iter().find(|(owner, entry, _)| owner == key && entry.contest == contest.join("/"));
                let own = own.map(|(.., row)| row.ending.merit());
                let all = Vec::from_iter(self.crowd.iter().copied().chain(own));
                let beaten = all.iter().filter(|&&other| Some(other) < own).count() as i64;
                let tied = self.crowd.iter().filter(|&&other| Some(other) == own).count() as i64;
                json!(Spread { players: all.len() as i64, histogram: Histogram::of(all), own, beaten, tied })
            }
            ("GET", ["entries", id, "ghost"]) => {
                let (_, entry, _) =
                    entries.iter().find(|(.., row)| row.entry == number(id) as i64).ok_or(Reason::NotFound)?;
                let level = Contest::parse(&entry.contest, GAMES).unwrap().level(GAMES);
                let log = MoveLog { moves: entry.moves.clone(), clock: entry.clock };
                json!(Ghost::of(GAMES[level.game()].rules(), &level, &log).unwrap())
            }
            ("GET", ["circles"]) => {
                let own = self.members.iter().flatten().filter(|(_, member)| member == key);
                json!({ "circles": Vec::from_iter(own.map(|&(circle, _)| self.circle(circle))) })
            }
            ("GET", ["circles", id, "days", date]) => {
                let member = |(member, owner): (usize, &String)| {
                    let own =
                        entries.iter().filter(|(player, entry, _)| player == owner && entry.contest.ends_with(date));
                    let day = own.map(|(_, entry, row)| {
                        let game = entry.contest.split('/').next().unwrap().to_owned();
                        DailyEntry { game, entry: row.entry, ending: row.ending, copy: false }
                    });
                    let (name, day) = (names[owner].clone(), day.collect());
                    Member { member: member as i64, name, own: owner == key, day, ..Member::default() }
                };
                let all = self.members.iter().enumerate().filter_map(|(place, it)| Some((place, it.as_ref()?)));
                let members =
                    Vec::from_iter(all.filter(|(_, it)| it.0 == number(id)).map(|(place, it)| member((place, &it.1))));
                members.iter().find(|member| member.own).ok_or(Reason::NotFound)?;
                let (title, invitation) = self.circles[number(id)].clone();
                json!(Table { title, invitation, members })
            }
            ("PUT", ["circles", id, "invitation"]) => {
                self.circles[number(id)].1 = serde_json::from_str::<Renewal>(body).unwrap().invitation;
                json!({})
            }
            ("DELETE", ["circles", _, "members", member]) => json!(self.members[number(member)].take().is_some()),
            ("GET", ["sync"]) => json!(self.syncs.get(sync).filter(|kept| kept.expires > now).ok_or(Reason::NotFound)?),
            ("PUT", ["sync"]) => {
                let Replacement { replaces, data } = serde_json::from_str(body).unwrap();
                let version = self.syncs.get(sync).map_or(0, |kept| kept.version);
                if version != replaces {
                    self.conflicts += 1;
                    return Err(if version == 0 { Reason::NotFound } else { Reason::Conflict });
                }
                let kept = SyncRecord { version: version + 1, expires: now + DAYS_KEPT * 86_400, data };
                json!(self.syncs.entry(sync.to_owned()).insert_entry(kept).get())
            }
            ("DELETE", ["sync"]) => json!(self.syncs.remove(sync).is_some()),
            other => panic!("there is no route {other:?}"),
        };
        Ok(answer.to_string())
    }
}
