//! What to draw, on the board and round it.

use tilefair_core::Game;

use super::game_stage::{GameStage, Role};
use crate::common::flourish;
use crate::{DisplayOptions, Draw, FrameTime, Hud, Layout, Presentation, ToolState};

pub trait Picture {
    fn lay_out(&mut self, aspect: f32) -> Layout;
    fn restyle(&mut self, options: &DisplayOptions);
    fn backdrop(&self) -> Vec<Draw>;
    /// The board as it will be at rest, from the back.
    fn pieces(&self) -> Vec<Draw>;
    /// Replaces `frame` with the present picture, from the back, and says whether another frame is wanted.
    fn paint(&mut self, frame: &mut Vec<Draw>) -> bool;
    fn hud(&self) -> Hud;
    /// How long the chain has left, counting the wait for the board to settle, and how long a whole lapse is.
    fn chain(&self) -> Option<(u32, u32)>;
    fn is_at_rest(&self) -> bool;
}

impl<P: Presentation> Picture for GameStage<P> {
    fn lay_out(&mut self, aspect: f32) -> Layout {
        let layout = self.scene.lay_out(self.session.game(), aspect);
        if std::mem::replace(&mut self.layout, layout) != layout && self.last_tick.is_some() {
            self.rearrange();
        }
        layout
    }

    fn restyle(&mut self, options: &DisplayOptions) {
        let before = std::mem::replace(&mut self.options, options.clone());
        self.scene.restyle(options);
        if before.is_left_handed() != options.is_left_handed() && self.last_tick.is_some() {
            self.rearrange();
        }
    }

    fn backdrop(&self) -> Vec<Draw> {
        self.scene.backdrop(self.session.game())
    }

    fn pieces(&self) -> Vec<Draw> {
        let mut pieces = self.scene.pieces(self.session.game());
        Draw::stack(&mut pieces);
        pieces
    }

    fn paint(&mut self, frame: &mut Vec<Draw>) -> bool {
        let game = self.session.game();
        frame.clear();
        match self.player.pieces(self.shown) {
            Some(pieces) => frame.extend(pieces),
            None => frame.extend(self.scene.pieces(game)),
        }
        let moment = FrameTime { now: self.real, at_rest: self.player.is_at_rest() };
        let mut moving = self.scene.decorate(game, moment, frame) || self.is_rolling();
        if let Some(hand) = self.hand.as_ref().filter(|_| moment.at_rest) {
            moving |= hand.paint(self.real, flourish::lettering(self.layout.bounds), frame);
        }
        frame.extend_from_slice(&self.aim);
        moving |= self.player.paint_effects(self.shown, frame);
        frame.retain(Draw::is_visible);
        Draw::stack(frame);
        moving && !self.paused
    }

    fn hud(&self) -> Hud {
        let game = self.session.game();
        let (mut counters, mut tools) = (self.scene.counters(game), self.scene.tools(game));
        if let Some(counted) = &self.counted {
            counted.hold_back(&mut counters);
        }
        if let Some(tool) = self.hand.as_ref().and_then(|hand| tools.get_mut(hand.gesture.tool?)) {
            tool.state = if tool.state == ToolState::Ready { ToolState::Suggested } else { tool.state };
        }
        Hud {
            score: self.counted.as_ref().map_or(game.score(), |counted| counted.score),
            counters,
            aims: P::aims(game),
            tools,
            seconds_left: self.session.time_left().map(|left| left.div_ceil(1000)),
            chain_ends: self.chain().map(|(left, _)| self.session.now().saturating_add(left)),
            can_undo: self.session.can_undo(),
            can_redo: self.session.can_redo(),
            assisted: self.session.is_assisted(),
        }
    }

    fn chain(&self) -> Option<(u32, u32)> {
        let live =
            !self.session.status().has_ended() && !self.is_insisting() && !matches!(self.role, Role::Watching { .. });
        self.session.chain_left().zip(self.session.game().lapse_millis()).filter(|_| live)
    }

    fn is_at_rest(&self) -> bool {
        self.player.is_at_rest() && self.queued.is_empty()
    }
}

impl<P: Presentation> GameStage<P> {
    /// Drops whatever was held, pointed at or moving where things used to be.
    fn rearrange(&mut self) {
        self.let_go();
        if let Some(hand) = self.hand.take() {
            self.point(&hand.shown, hand.insists);
        }
        self.run(self.rest_timeline(self.session.game()), None);
    }
}
