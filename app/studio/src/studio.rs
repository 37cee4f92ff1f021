//! The studio's state, and which screen takes each message.

use tilefair_app::text::app as app_text;
use tilefair_core::{GameId, Seed};

use crate::context::{Environment, ScreenContext};
use crate::drafts::{Draft, DraftContent, DraftSlot, LevelSource, OpenedSource, PackDraft};
use crate::effect::StudioEffect;
use crate::level::EditableGames;
use crate::page::StudioPage;
use crate::screens::editor::{EditorMessage, EditorState};
use crate::screens::own_game::{self, OwnGameMessage, OwnGameState};
use crate::screens::pack::{Drafting, PackMessage, PackState};
use crate::worker_queue::{WorkerEvent, WorkerQueue};

#[derive(Clone, Debug)]
pub enum StudioMessage {
    /// The address is now this one.
    Open(StudioPage),
    /// No screen of the studio's is on show any more.
    Leave,
    /// Begins a draft or, on a pack's screen, adds to the pack.
    Take(LevelSource),
    /// Begins a pack, and has the worker draft so many levels for it.
    DraftPack {
        game: GameId,
        count: usize,
        seed: Seed,
    },
    DeleteDraft(u64),
    /// Another tab has changed what is stored.
    StorageChanged,
    Editor(EditorMessage),
    Pack(PackMessage),
    OwnGame(OwnGameMessage),
    Worker(WorkerEvent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudioScreen {
    Start,
    Editor,
    Playtest,
    Pack,
    OwnGame,
}

pub struct Studio {
    games: EditableGames,
    worker: WorkerQueue,
    screens: Screens,
}

#[derive(Default)]
struct Screens {
    shown: Option<StudioScreen>,
    drafts: Vec<(u64, Draft)>,
    /// It outlives its screen, so that a playtest or a watched line costs none of its history, figures or tools.
    editor: Option<EditorState>,
    /// It outlives its screen, so that only levels that have changed are studied again.
    pack: Option<PackState>,
    own_game: Option<OwnGameState>,
}

impl Studio {
    pub fn new(games: EditableGames) -> Studio {
        Studio { games, worker: WorkerQueue::default(), screens: Screens::default() }
    }

    pub fn update(
        &mut self,
        message: StudioMessage,
        Environment { storage, now }: Environment<'_>,
    ) -> Vec<StudioEffect> {
        let mut context =
            ScreenContext { storage, now, games: self.games, worker: &mut self.worker, effects: Vec::new() };
        self.screens.update(message, &mut context);
        context.effects
    }

    pub fn games(&self) -> EditableGames {
        self.games
    }

    pub fn screen(&self) -> Option<StudioScreen> {
        self.screens.shown
    }

    /// What the start screen lists: each draft with its number, the last changed first.
    pub fn drafts(&self) -> &[(u64, Draft)] {
        &self.screens.drafts
    }

    /// The level that was last opened. Once there has been one, there always is.
    pub fn editor(&self) -> Option<&EditorState> {
        self.screens.editor.as_ref()
    }

    /// The pack that was last opened. Once there has been one, there always is.
    pub fn pack(&self) -> Option<&PackState> {
        self.screens.pack.as_ref()
    }

    /// The theme that was last opened. Once there has been one, there always is.
    pub fn own_game(&self) -> Option<&OwnGameState> {
        self.screens.own_game.as_ref()
    }
}

impl Screens {
    fn update(&mut self, message: StudioMessage, context: &mut ScreenContext<'_>) {
        let shown = self.shown;
        let editor =
            self.editor.as_mut().filter(|_| matches!(shown, Some(StudioScreen::Editor | StudioScreen::Playtest)));
        match message {
            StudioMessage::Open(page) => {
                self.leave(context);
                self.shown = self.open(page, context).map_err(|page| context.emit(StudioEffect::Redirect(page))).ok();
            }
            StudioMessage::Leave => self.leave(context),
            StudioMessage::Take(source) => self.take(source, context),
            StudioMessage::DraftPack { game, count, seed } => {
                let number = context.add_draft(DraftContent::Pack(PackDraft::default()));
                let drafting = |slot| PackState::drafting(slot, Drafting::of_pack(game, count, seed));
                self.pack = DraftSlot::open(context.storage, number).map(drafting).or(self.pack.take());
                context.effects.extend([StudioEffect::CloseDialogs, StudioEffect::Go(StudioPage::of_draft(number))]);
            }
            StudioMessage::OwnGame(message) => {
                if let (Some(StudioScreen::OwnGame), Some(own_game), Some(pack)) =
                    (shown, &mut self.own_game, &mut self.pack)
                {
                    own_game.update(message, pack, context);
                }
            }
            StudioMessage::DeleteDraft(number) => {
                own_game::forget(context.storage, number);
                DraftSlot::remove(context.storage, number);
                self.drafts.retain(|(listed, _)| *listed != number);
            }
            StudioMessage::StorageChanged if shown == Some(StudioScreen::Start) => {
                self.drafts = DraftSlot::all(context.storage);
            }
            StudioMessage::StorageChanged => {}
            StudioMessage::Editor(message) => editor.map_or((), |editor| editor.update(message, context)),
            StudioMessage::Pack(message) => self.shown_pack().map_or((), |pack| pack.update(message, context)),
            StudioMessage::Worker(event) => {
                let Some(reply) = context.worker.receive(event, &mut context.effects) else { return };
                match editor {
                    Some(editor) => editor.take_reply(reply, context),
                    None => self.shown_pack().map_or((), |pack| pack.take_reply(reply, context)),
                }
            }
        }
    }

    fn shown_pack(&mut self) -> Option<&mut PackState> {
        self.pack.as_mut().filter(|_| matches!(self.shown, Some(StudioScreen::Pack | StudioScreen::OwnGame)))
    }

    /// Fails with the page to go to instead.
    fn open(&mut self, page: StudioPage, context: &mut ScreenContext<'_>) -> Result<StudioScreen, StudioPage> {
        if let StudioPage::OwnGame(draft) = page {
            let has_levels = |slot: &DraftSlot| slot.content().as_pack().is_some_and(|pack| !pack.levels.is_empty());
            let slot = DraftSlot::open(context.storage, draft).filter(has_levels).ok_or(StudioPage::of_draft(draft))?;
            self.pack = Some(PackState::open(slot, self.pack.take(), context));
            self.own_game = Some(OwnGameState::open(draft, self.own_game.take(), context));
            return Ok(StudioScreen::OwnGame);
        }
        let (StudioPage::Edit(address) | StudioPage::Playtest(address)) = page else {
            context.worker.warm_up(&mut context.effects);
            self.drafts = DraftSlot::all(context.storage);
            return Ok(StudioScreen::Start);
        };
        let slot = DraftSlot::open(context.storage, address.draft).ok_or(StudioPage::Start)?;
        if page == StudioPage::of_draft(address.draft) && slot.content().as_pack().is_some() {
            self.pack = Some(PackState::open(slot, self.pack.take(), context));
            return Ok(StudioScreen::Pack);
        }
        let editor = EditorState::open(&mut self.editor, address, slot, context).ok_or(StudioPage::Start)?;
        if page == StudioPage::Edit(address) {
            editor.show(context);
            return Ok(StudioScreen::Editor);
        }
        editor.document().level().map(|_| StudioScreen::Playtest).map_err(|_| StudioPage::Edit(address))
    }

    fn leave(&mut self, context: &mut ScreenContext<'_>) {
        if let (Some(StudioScreen::Editor), Some(editor)) = (self.shown.take(), &mut self.editor) {
            editor.hide(context);
        }
        context.cancel_worker();
    }

    fn take(&mut self, source: LevelSource, context: &mut ScreenContext<'_>) {
        let OpenedSource { content, notes } = match source.open(context.games) {
            Ok(Some(opened)) => opened,
            Ok(None) => return,
            Err(refusal) => return context.alert(app_text::could_not_open(), refusal.to_string()),
        };
        context.emit(StudioEffect::CloseDialogs);
        if let Some(pack) = self.shown_pack() {
            pack.add(&content, context);
        } else {
            let number = context.add_draft(content);
            // A file may finish being read after the maker has left. It is then kept, but not shown.
            context.effects.extend(self.shown.map(|_| StudioEffect::Go(StudioPage::of_draft(number))));
        }
        if !notes.is_empty() {
            context.alert(app_text::import_notes(), notes.join("\n"));
        }
    }
}
