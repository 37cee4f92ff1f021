//! A pack's levels in order, the worker's check of each, and the pack's ways out.

use std::collections::{BTreeMap, BTreeSet};

use tilefair_app::text::app as app_text;
use tilefair_core::{Seed, stable_hash};
use tilefair_levels::{Pack, Translations};

use super::drafting::Drafting;
use super::summary::{self, LevelSummary};
use crate::context::ScreenContext;
use crate::drafts::{DraftContent, DraftSlot, PackDraft, file_name};
use crate::effect::StudioEffect;
use crate::level::{EditableGames, LevelDocument};
use crate::own_game::OwnGame;
use crate::page::StudioPage;
use crate::study::{StudyDepth, StudyReply, StudyRequest, Wanted};
use crate::{publishing_text, text};

/// The usual setting of a system's double click.
const DOUBLE_CLICK_MILLIS: u64 = 500;

#[derive(Clone, Debug)]
pub enum PackMessage {
    SetTitle(String),
    SetAuthor(String),
    MoveLevel {
        from: usize,
        to: usize,
    },
    /// The level at this place becomes a draft of its own.
    TakeOut(usize),
    /// Has the worker draft another level in place of the one here.
    Redraw(usize, Seed),
    StopDrafting,
    /// Undoes a redrawing too.
    UndoTakeOut,
    Play,
    SaveFile,
    DownloadSite,
    SiteDownloaded(Result<(), String>),
}

pub struct PackState {
    /// One for each level, once the worker has reached it.
    pub summaries: Vec<Option<LevelSummary>>,
    /// Counts the changes to which levels there are, and in what order.
    pub rearrangements: u64,
    slot: DraftSlot,
    /// Whether the pack may be published, and in words why.
    status: Result<String, String>,
    is_downloading: bool,
    taken_out: Option<TakenOut>,
    /// The place of the row whose button last changed the list, and when.
    last_press: Option<(usize, u64)>,
    /// The place of the level that the worker has.
    studied: Option<usize>,
    /// By the hash of a level's text.
    known: BTreeMap<u64, LevelSummary>,
    drafting: Option<Drafting>,
    /// The hashes of the puzzles that the worker has drafted here, which are no work of the maker's.
    drafted: BTreeSet<u64>,
}

struct TakenOut {
    place: usize,
    text: String,
    notice: String,
    /// The number of the draft that it became, if it was worth keeping.
    draft: Option<u64>,
    /// Whether another level has its place.
    was_replaced: bool,
}

impl PackState {
    /// Drafting goes on from where it was when the pack was last on show.
    pub(crate) fn open(slot: DraftSlot, last: Option<PackState>, context: &mut ScreenContext<'_>) -> PackState {
        let mut state = PackState::new(slot);
        if let Some(last) = last {
            let is_same = last.number() == state.number();
            (state.known, state.drafted, state.drafting) =
                (last.known, last.drafted, last.drafting.filter(|_| is_same));
        }
        state.summarise_afresh(context);
        state
    }

    /// A pack that will begin to be drafted when it is opened.
    pub(crate) fn drafting(slot: DraftSlot, drafting: Drafting) -> PackState {
        PackState { drafting: Some(drafting), ..PackState::new(slot) }
    }

    fn new(slot: DraftSlot) -> PackState {
        PackState {
            summaries: Vec::new(),
            rearrangements: 0,
            slot,
            status: Err(String::new()),
            is_downloading: false,
            taken_out: None,
            last_press: None,
            studied: None,
            known: BTreeMap::new(),
            drafting: None,
            drafted: BTreeSet::new(),
        }
    }

    /// While the worker is drafting: how many levels it has done, and of how many.
    pub fn drafting_progress(&self) -> Option<(usize, usize)> {
        Some(match self.drafting.as_ref()?.wanted {
            Wanted::Planned { place, count, .. } => (place, count),
            Wanted::Like { .. } => (0, 1),
        })
    }

    pub fn number(&self) -> u64 {
        self.slot.number()
    }

    pub fn pack(&self) -> &PackDraft {
        static EMPTY: PackDraft = PackDraft {
            title: String::new(),
            author: String::new(),
            levels: Vec::new(),
            translations: Translations::NONE,
        };
        self.slot.content().as_pack().unwrap_or(&EMPTY)
    }

    pub fn status(&self) -> &str {
        match &self.status {
            _ if self.is_downloading => text::packing(),
            Ok(words) | Err(words) => words,
        }
    }

    pub fn can_download_site(&self) -> bool {
        self.status.is_ok() && !self.is_downloading
    }

    /// What is said of the level that was last taken out, while that can be undone.
    pub fn notice(&self) -> Option<&str> {
        Some(&self.taken_out.as_ref()?.notice)
    }

    /// What the buttons of a level's row call it.
    pub fn level_name(document: &LevelDocument, place: usize) -> String {
        document.name().unwrap_or_else(|| app_text::level(place + 1))
    }

    pub(crate) fn update(&mut self, message: PackMessage, context: &mut ScreenContext<'_>) {
        match message {
            PackMessage::SetTitle(title) => self.change(context, |pack| pack.title = title),
            PackMessage::SetAuthor(author) => self.change(context, |pack| pack.author = author),
            PackMessage::MoveLevel { from: place, .. } | PackMessage::TakeOut(place)
                if self.is_double_click(place, context.now) => {}
            PackMessage::MoveLevel { from, to } => {
                self.last_press = Some((from, context.now));
                self.rearrange(context, |pack| pack.shift(from, to));
            }
            PackMessage::TakeOut(place) => self.take_out(place, context),
            PackMessage::UndoTakeOut => self.undo_take_out(context),
            PackMessage::Play => {
                let way_back = StudioPage::of_draft(self.number());
                self.finish(context, |_, pack| StudioEffect::PlayPack { pack, way_back });
            }
            PackMessage::SaveFile => {
                self.finish(context, |text, pack| StudioEffect::SaveFile { name: name_for(&pack, "toml"), text });
            }
            PackMessage::DownloadSite => self.download_site(None, context),
            PackMessage::Redraw(place, seed) if self.drafting.is_none() && place < self.summaries.len() => {
                let percent = self.summaries[place].as_ref().and_then(|summary| summary.percent);
                self.drafting = Some(Drafting::of_level(place, percent, seed));
                self.summarise_afresh(context);
            }
            PackMessage::Redraw(..) => {}
            PackMessage::StopDrafting => {
                self.drafting = None;
                self.summarise_afresh(context);
            }
            PackMessage::SiteDownloaded(outcome) => {
                self.is_downloading = false;
                outcome.unwrap_or_else(|why| context.alert(text::could_not_save(), why));
            }
        }
    }

    pub(crate) fn download_site(&mut self, own: Option<OwnGame>, context: &mut ScreenContext<'_>) {
        if self.can_download_site() {
            let title = own.as_ref().and_then(|own| own.theme.title.clone());
            self.is_downloading = self.finish(context, |_, pack| {
                let name = title.map_or_else(|| name_for(&pack, "zip"), |title| file_name(&title, "game", "zip"));
                StudioEffect::DownloadSite { name, pack, own: own.map(Box::new) }
            });
        }
    }

    fn take_drafted(&mut self, drafting: Drafting, text: String, context: &mut ScreenContext<'_>) {
        let (games, level) = (context.games, LevelDocument::new(&text, context.games));
        let hash_of = |level: &LevelDocument| level.level().ok().map(|level| level.hash());
        self.drafted.extend(hash_of(&level));
        let Wanted::Like { place, .. } = drafting.wanted else {
            self.drafting = drafting.rest();
            return self.add(&DraftContent::Level(text), context);
        };
        let old = LevelDocument::new(&self.pack().levels[place], games);
        let is_makers = hash_of(&old).is_none_or(|hash| !self.drafted.contains(&hash));
        let (text, name) = (old.text().to_owned(), PackState::level_name(&old, place));
        let draft = is_makers.then(|| context.add_draft(DraftContent::Level(text.clone())));
        self.rearrange(context, |pack| pack.replace(place, &level, games));
        let notice = if is_makers { publishing_text::redrawn_and_kept(name) } else { publishing_text::redrawn(name) };
        self.taken_out = Some(TakenOut { place, text, notice, draft, was_replaced: true });
    }

    pub(crate) fn add(&mut self, content: &DraftContent, context: &mut ScreenContext<'_>) {
        let (games, mut added) = (context.games, Ok(()));
        self.rearrange(context, |pack| {
            added = pack.add(content.levels(), games);
            if let Some(theirs) = content.as_pack().filter(|_| added.is_ok()) {
                pack.translations = Translations::merged(vec![pack.translations.clone(), theirs.translations.clone()]);
            }
        });
        added.unwrap_or_else(|fault| context.alert(text::could_not_save(), fault.cause));
    }

    /// The first click brings another level into the row, which the second was not meant for.
    fn is_double_click(&self, place: usize, now: u64) -> bool {
        self.last_press.is_some_and(|(pressed, at)| pressed == place && now.abs_diff(at) < DOUBLE_CLICK_MILLIS)
    }

    fn take_out(&mut self, place: usize, context: &mut ScreenContext<'_>) {
        let Some(text) = self.pack().levels.get(place).cloned() else { return };
        let draft = context.add_draft(DraftContent::Level(text.clone()));
        self.rearrange(context, |pack| drop(pack.levels.remove(place)));
        let notice = text::taken_out(PackState::level_name(&LevelDocument::new(&text, context.games), place));
        (self.taken_out, self.last_press) = (
            Some(TakenOut { place, text, notice, draft: Some(draft), was_replaced: false }),
            Some((place, context.now)),
        );
    }

    fn undo_take_out(&mut self, context: &mut ScreenContext<'_>) {
        let Some(TakenOut { place, text, draft, was_replaced, .. }) = self.taken_out.take() else { return };
        // Another tab may have begun to work on it.
        let kept = draft.and_then(|draft| DraftSlot::open(context.storage, draft));
        if let Some(slot) = kept.filter(|slot| slot.content().levels() == [text.as_str()]) {
            DraftSlot::remove(context.storage, slot.number());
        }
        self.last_press = None;
        self.rearrange(context, |pack| drop(pack.levels.splice(place..place + usize::from(was_replaced), [text])));
    }

    /// Says whether the pack could be made.
    fn finish(&self, context: &mut ScreenContext<'_>, then: impl FnOnce(String, Pack) -> StudioEffect) -> bool {
        let finished = self.pack().finish(context.games);
        let is_finished = finished.is_ok();
        match finished {
            Ok((file, pack)) => context.emit(then(file, pack)),
            Err(why) => context.alert(text::needs_mending(), why),
        }
        is_finished
    }

    fn change(&mut self, context: &ScreenContext<'_>, change: impl FnOnce(&mut PackDraft)) {
        self.slot.change(context.storage, context.now, |content| {
            if let DraftContent::Pack(pack) = content {
                change(pack);
            }
        });
    }

    fn rearrange(&mut self, context: &mut ScreenContext<'_>, change: impl FnOnce(&mut PackDraft)) {
        self.change(context, change);
        // The level to be redrawn may have another place now.
        self.drafting.take_if(|drafting| matches!(drafting.wanted, Wanted::Like { .. }));
        (self.rearrangements, self.taken_out) = (self.rearrangements + 1, None);
        self.summarise_afresh(context);
    }

    fn summarise_afresh(&mut self, context: &mut ScreenContext<'_>) {
        let known = |level: &String| self.known.get(&stable_hash(level.bytes())).cloned();
        self.summaries = self.pack().levels.iter().map(known).collect();
        context.cancel_worker();
        self.summarise_next(context);
    }

    fn summarise_next(&mut self, context: &mut ScreenContext<'_>) {
        self.studied = None;
        if let Some(drafting) = self.drafting.take() {
            match drafting.request(self.pack(), context.games) {
                Some(request) => {
                    (self.status, self.drafting) = (Err(drafting.status()), Some(drafting));
                    return context.ask_worker(StudyRequest::Draft(request));
                }
                None => context.alert(publishing_text::could_not_draft(), publishing_text::mend_first().to_owned()),
            }
        }
        for place in 0..self.summaries.len() {
            if self.summaries[place].is_some() {
                continue;
            }
            match LevelDocument::new(&self.pack().levels[place], context.games).level() {
                Err(fault) => self.summaries[place] = Some(LevelSummary::of_fault(fault.cause.clone())),
                Ok(level) => {
                    context
                        .ask_worker(StudyRequest::Study { level: level.written().clone(), depth: StudyDepth::Brief });
                    self.studied = Some(place);
                    break;
                }
            }
        }
        self.status = self.find_status(context.games);
    }

    /// Levels that pass one by one may still make no pack, as when two have one id.
    fn find_status(&self, games: EditableGames) -> Result<String, String> {
        let words = summary::status(&self.summaries)?;
        self.pack().finish(games).map(|_| words)
    }

    pub(crate) fn take_reply(&mut self, reply: StudyReply, context: &mut ScreenContext<'_>) {
        match (self.drafting.take(), &reply) {
            (Some(drafting), StudyReply::Drafted(text)) => return self.take_drafted(drafting, text.clone(), context),
            (Some(_), StudyReply::Refused(why)) => {
                context.alert(publishing_text::could_not_draft(), why.clone());
                return self.summarise_next(context);
            }
            (drafting, _) => self.drafting = drafting,
        }
        let Some(place) = self.studied else { return };
        self.summaries[place] = Some(match reply {
            StudyReply::Report(report) if report.is_done => {
                let summary = LevelSummary::of(&report);
                let amended = LevelDocument::new(&self.pack().levels[place], context.games).with(report.changes);
                self.slot.amend(context.storage, place, amended.text());
                self.known.insert(stable_hash(amended.text().bytes()), summary.clone());
                summary
            }
            StudyReply::Refused(why) => LevelSummary::of_fault(why),
            StudyReply::Report(_) | StudyReply::Tuned(_) | StudyReply::Drafted(_) => return,
        });
        self.summarise_next(context);
    }
}

fn name_for(pack: &Pack, extension: &str) -> String {
    file_name(pack.title.as_deref().unwrap_or_default(), "pack", extension)
}
