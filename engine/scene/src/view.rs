//! One game's presentation, for code that has no game's types.

use std::marker::PhantomData;

use tilefair_core::Fault;
use tilefair_levels::Level;
use tilefair_session::{DecodeError, MoveLog, Save, Session};
use tilefair_sound::Soundtrack;

use crate::stage::GameStage;
use crate::{Choice, ComboTable, DisplayOptions, HelpPanel, Presentation, Stage, StaticPicture};

/// It puts the game's levels on a stage. The other methods are those of [`Presentation`].
pub trait View: Sync {
    /// A new game, about to play its opening.
    fn start(&self, level: Level, options: &DisplayOptions) -> Result<Box<dyn Stage>, Fault>;
    /// A saved game, just as it was left. `level` is that of the save's replay.
    fn resume(&self, level: Level, save: &Save, options: &DisplayOptions) -> Result<Box<dyn Stage>, DecodeError>;
    /// A game to be watched, wound to just after so many moves.
    fn watch(
        &self,
        level: Level,
        log: &MoveLog,
        from: usize,
        options: &DisplayOptions,
    ) -> Result<Box<dyn Stage>, DecodeError>;
    /// A level's opening position, laid out for an area of this width over height.
    fn picture(&self, level: &Level, options: &DisplayOptions, aspect: f32) -> Result<StaticPicture, Fault>;
    fn showcase(&self, options: &DisplayOptions) -> StaticPicture;
    fn choices(&self) -> Vec<Choice>;
    fn help(&self, options: &DisplayOptions) -> Vec<HelpPanel>;
    fn combo_table(&self) -> Option<ComboTable>;
    fn soundtrack(&self) -> Soundtrack;
    fn world(&self, options: &DisplayOptions) -> &'static str;
    fn nudges(&self) -> bool;
}

pub struct ViewOf<P>(PhantomData<fn() -> P>);

impl<P: Presentation> ViewOf<P> {
    pub const VIEW: &dyn View = &ViewOf::<P>(PhantomData);
}

impl<P: Presentation> View for ViewOf<P> {
    fn start(&self, level: Level, options: &DisplayOptions) -> Result<Box<dyn Stage>, Fault> {
        Ok(Box::new(GameStage::<P>::opening(Session::start(level)?, options)))
    }

    fn resume(&self, level: Level, save: &Save, options: &DisplayOptions) -> Result<Box<dyn Stage>, DecodeError> {
        Ok(Box::new(GameStage::<P>::new(Session::resume(level, save)?, options)))
    }

    fn watch(
        &self,
        level: Level,
        log: &MoveLog,
        from: usize,
        options: &DisplayOptions,
    ) -> Result<Box<dyn Stage>, DecodeError> {
        Ok(Box::new(GameStage::<P>::watching(Session::replay(level, log)?, from, options)))
    }

    fn picture(&self, level: &Level, options: &DisplayOptions, aspect: f32) -> Result<StaticPicture, Fault> {
        StaticPicture::of::<P>(level, options, aspect)
    }

    fn showcase(&self, options: &DisplayOptions) -> StaticPicture {
        P::showcase(options)
    }

    fn choices(&self) -> Vec<Choice> {
        P::choices()
    }

    fn help(&self, options: &DisplayOptions) -> Vec<HelpPanel> {
        P::help(options)
    }

    fn combo_table(&self) -> Option<ComboTable> {
        P::combo_table()
    }

    fn soundtrack(&self) -> Soundtrack {
        P::SOUNDTRACK
    }

    fn world(&self, options: &DisplayOptions) -> &'static str {
        P::world(options)
    }

    fn nudges(&self) -> bool {
        P::NUDGES
    }
}
