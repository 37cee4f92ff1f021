//! A leaderboard server in memory. It judges entries as the real one does, and ranks them in the order they came.

use std::collections::BTreeMap;

use tilefair_app::{HttpRequest, HttpResponse};
use tilefair_contest::{
    Contest, ContestLevel, Entry, KEY_HEADER, Naming, Placing, Reason, Row, Seconds, Standings, Submission,
};
use tilefair_registry::GAMES;
use tilefair_session::Stored;

use crate::fake_online::FakeOnline;

#[derive(Default)]
pub struct FakeServer {
    pub is_down: bool,
    /// What every request is refused with.
    pub refusal: Option<Reason>,
    /// Every request made, whether or not it was answered.
    pub requests: Vec<HttpRequest>,
    /// By key.
    pub names: BTreeMap<String, String>,
    pub online: FakeOnline,
    /// Each with its player's key.
    entries: Vec<(String, Entry, Row)>,
}

impl FakeServer {
    /// The names on all boards.
    pub fn ranked(&self) -> Vec<&str> {
        self.entries.iter().map(|(key, ..)| self.names[key].as_str()).collect()
    }

    pub fn answer(&mut self, request: HttpRequest, now: Seconds) -> Option<HttpResponse> {
        self.requests.push(request.clone());
        if self.is_down {
            return None;
        }
        Some(match self.refusal.map_or_else(|| self.route(&request, now), Err) {
            Ok(body) => HttpResponse { is_success: true, body },
            Err(reason) => {
                HttpResponse { is_success: false, body: serde_json::to_string(&reason.because("")).unwrap() }
            }
        })
    }

    fn route(&mut self, request: &HttpRequest, now: Seconds) -> Result<String, Reason> {
        let key = request.headers.iter().find(|(name, _)| *name == KEY_HEADER).map_or("", |(_, key)| key);
        let (route, body) =
            (request.path.strip_prefix("api/v1/").unwrap(), request.body.as_deref().unwrap_or_default());
        match (request.method, route.split_once('/').unwrap_or((route, ""))) {
            ("PUT", ("player", _)) => self.claim(key, serde_json::from_str::<Naming>(body).unwrap().name)?,
            ("DELETE", ("player", _)) => {
                self.names.remove(key);
                self.entries.retain(|(owner, ..)| owner != key);
            }
            ("DELETE", ("entries", id)) => {
                self.entries.retain(|(owner, _, row)| owner != key || row.entry.to_string() != id)
            }
            ("POST", ("entries", _)) => {
                let Submission { name, entry } = Submission::from_json(body).unwrap();
                self.claim(key, name.clone())?;
                let (ending, entry) = level_of(&entry).judge(&entry).map_err(|_| Reason::Illegal)?;
                self.entries.retain(|(owner, old, _)| owner != key || old.contest != entry.contest);
                let row = Row { entry: self.requests.len() as i64, rank: 0, name, ending, late: false, copy: false };
                self.entries.push((key.to_owned(), entry.clone(), row));
                return Ok(serde_json::to_string(&self.standings(&entry.contest, key, now).placing).unwrap());
            }
            ("GET", ("entries", id)) if !id.ends_with("/ghost") => {
                let (_, entry, _) =
                    self.entries.iter().find(|(.., row)| row.entry.to_string() == id).ok_or(Reason::NotFound)?;
                return Ok(entry.clone().into_replay(level_of(entry).level.to_text()).to_json());
            }
            ("GET", ("player", route)) => {
                let is_wanted = |entry: &Entry| route.strip_prefix("entries/") == Some(&entry.contest);
                let own = self.entries.iter().find(|(owner, entry, _)| owner == key && is_wanted(entry));
                return Ok(own.ok_or(Reason::NotFound)?.1.to_json());
            }
            ("GET", ("contests", contest)) => {
                return Ok(serde_json::to_string(&self.standings(contest, key, now)).unwrap());
            }
            ("POST", ("circles", _)) => {
                self.claim(key, serde_json::from_str::<Naming>(body).unwrap().name)?;
                return self.online.join(key, body);
            }
            _ => return self.online.route(request, now, &self.names, &self.entries),
        }
        Ok(String::new())
    }

    fn claim(&mut self, key: &str, name: String) -> Result<(), Reason> {
        if self.names.iter().any(|(owner, taken)| owner != key && *taken == name) {
            return Err(Reason::NameTaken);
        }
        self.names.insert(key.to_owned(), name);
        Ok(())
    }

    fn standings(&self, contest: &str, asker: &str, now: Seconds) -> Standings {
        let entries = self.entries.iter().filter(|(_, entry, _)| entry.contest == contest).zip(1..);
        let rows: Vec<_> = entries
            .map(|((key, _, row), rank)| (key, Row { rank, name: self.names[key].clone(), ..row.clone() }))
            .collect();
        let own = rows.iter().find(|(key, _)| *key == asker).map(|(_, row)| row.clone());
        Standings {
            contest: contest.to_owned(),
            phase: Contest::parse(contest, GAMES).unwrap().phase(now),
            placing: Placing { players: rows.len() as i64, own },
            top: rows.into_iter().map(|(_, row)| row).collect(),
        }
    }
}

fn level_of(entry: &Entry) -> ContestLevel {
    ContestLevel::new(Contest::parse(&entry.contest, GAMES).unwrap(), GAMES)
}
