//! A stage on show, whether it is played, watched or tested.

use tilefair_scene::common::words::sentences;
use tilefair_scene::{DisplayOptions, Hud, Stage, StageEvent};
use tilefair_session::{GameResult, StatEvent};

use crate::device::Device;
use crate::effect::{BoardEffect, Effect, Ticket};
use crate::message::BoardMessage;
use crate::settings::Settings;

/// What a board tells the screen that holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoardEvent {
    /// The player made a move, which did these things. `Changed` follows.
    Moved(Vec<StatEvent>),
    /// The game has changed. It is dealt with before any of the move is seen or heard.
    Changed,
    /// The picture has caught up with the game.
    Settled,
    /// A counter, a clock or a tool shows something else.
    HudChanged,
}

pub struct Board {
    id: Ticket,
    stage: Box<dyn Stage>,
    hud: Hud,
    is_shown: bool,
    is_paused: bool,
    needs_redraw: bool,
    /// The rows as last seen at rest, and whether the game is still as it was then.
    settled: Option<(Vec<String>, bool)>,
}

impl Board {
    pub(crate) fn new(device: &mut Device, stage: Box<dyn Stage>) -> Board {
        let (id, hud) = (device.ticket(), stage.hud());
        Board { id, stage, hud, is_shown: false, is_paused: false, needs_redraw: false, settled: None }
    }

    /// Tells it from the board before it.
    pub fn id(&self) -> Ticket {
        self.id
    }

    pub fn stage(&self) -> &dyn Stage {
        self.stage.as_ref()
    }

    /// For a shell to lay out and paint. Everything else is done by a message.
    pub fn picture(&mut self) -> &mut dyn Stage {
        self.stage.as_mut()
    }

    pub fn hud(&self) -> &Hud {
        &self.hud
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The board as last seen at rest.
    pub fn settled_rows(&self) -> Option<&[String]> {
        self.settled.as_ref().map(|(rows, _)| rows.as_slice())
    }

    /// The result of a game that has ended, once its last move has been seen.
    pub fn final_result(&self) -> Option<GameResult> {
        Some(self.stage.result()).filter(|result| result.status.has_ended() && matches!(self.settled, Some((_, true))))
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.stage.result().status.has_ended()
    }

    pub(crate) fn stage_mut(&mut self) -> &mut dyn Stage {
        self.needs_redraw = true;
        self.stage.as_mut()
    }

    /// No time passes for a game until it can be seen.
    pub(crate) fn tick(&mut self, device: &Device) {
        if self.is_shown {
            let was_at_rest = self.stage.is_at_rest();
            self.stage.tick(device.now.steady_millis);
            self.needs_redraw |= was_at_rest && !self.stage.is_at_rest();
        }
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub(crate) fn show(&mut self, device: &Device) {
        self.is_shown = true;
        self.tick(device);
    }

    pub(crate) fn handle(&mut self, message: BoardMessage) {
        match message {
            BoardMessage::Input(pointer, input) if self.is_shown => self.stage_mut().input(pointer, input),
            BoardMessage::Shown | BoardMessage::Tick | BoardMessage::Input(..) => {}
            BoardMessage::Undo => self.stage_mut().undo(),
            BoardMessage::Redo => self.stage_mut().redo(),
        }
    }

    /// Says whether that changed anything.
    pub(crate) fn set_paused(&mut self, is_paused: bool) -> bool {
        let is_change = std::mem::replace(&mut self.is_paused, is_paused) != is_paused;
        if is_change {
            self.stage_mut().set_paused(is_paused);
        }
        is_change
    }

    /// Shows another line of the same level, on the same canvas.
    pub(crate) fn replace_stage(&mut self, device: &mut Device, stage: Box<dyn Stage>) {
        (self.stage, self.needs_redraw) = (stage, true);
        self.stage.set_paused(self.is_paused);
        self.tick(device);
        device.emit(Effect::Board(BoardEffect::Refit));
    }

    pub(crate) fn restyle(&mut self, device: &mut Device, options: &DisplayOptions) {
        self.stage_mut().restyle(options);
        device.emit(Effect::Board(BoardEffect::Refit));
    }

    /// Passes on to the shell what the stage wants heard and felt, and gives the rest.
    pub(crate) fn take_events(&mut self, device: &mut Device, settings: &Settings) -> Vec<BoardEvent> {
        let (mut events, mut words) = (Vec::new(), Vec::new());
        for event in self.stage.take_events() {
            match event {
                StageEvent::Sound(sound, step) => device.emit(Effect::PlaySound(sound, step)),
                StageEvent::Vibrate(vibration) if settings.vibration => device.emit(Effect::Vibrate(vibration)),
                StageEvent::Vibrate(_) => {}
                StageEvent::Shake(cells) => device.emit(Effect::Board(BoardEffect::Shake(cells))),
                StageEvent::Fly(flight) => device.emit(Effect::Board(BoardEffect::Fly(flight))),
                StageEvent::Say(said) => words.push(said),
                StageEvent::Stats(stats) => events.push(BoardEvent::Moved(stats)),
                StageEvent::Changed => {
                    self.settled.iter_mut().for_each(|(_, is_current)| *is_current = false);
                    device.emit(Effect::Board(BoardEffect::Moved));
                    events.push(BoardEvent::Changed);
                }
                StageEvent::Settled => {
                    self.settled = Some((self.stage.rows(), true));
                    events.push(BoardEvent::Settled);
                }
            }
        }
        if !words.is_empty() {
            device.emit(Effect::Announce(sentences(&words)));
        }
        if std::mem::take(&mut self.needs_redraw) {
            device.emit(Effect::Board(BoardEffect::Redraw));
        }
        let hud = self.stage.hud();
        if hud != self.hud {
            self.hud = hud;
            events.push(BoardEvent::HudChanged);
        }
        events
    }
}
