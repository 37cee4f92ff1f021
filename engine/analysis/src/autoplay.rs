//! Bots at the referee's table. Whoever chooses the moves is shown the game and nothing else.

use tilefair_bots::{Bot, Strategy};
use tilefair_core::{Game, Quiet};

use crate::Referee;

/// What a bot spends on a move in a level with a time limit.
pub const BOT_SECONDS_A_MOVE: u32 = 2;

impl<G: Game> Referee<G> {
    /// Plays until the game ends, `cap` more moves are made or `choose` gives no legal move, and gives the line.
    ///
    /// Every move of the game so far counts as [`BOT_SECONDS_A_MOVE`], and the line has `timeup` where that falls.
    pub fn play_out(&mut self, cap: u32, mut choose: impl FnMut(&G) -> Option<G::Move>) -> Vec<G::Move> {
        let mut line = Vec::new();
        while !self.status().has_ended() {
            let has_room = line.len() < cap as usize;
            let next = self.time_up().or_else(|| has_room.then(|| choose(self.game())).flatten());
            match next {
                Some(next) if self.play(next, &mut Quiet).is_ok() => line.push(next),
                _ => break,
            }
        }
        line
    }

    fn time_up(&self) -> Option<G::Move> {
        let limit = self.game().limit_seconds()?;
        G::TIME_UP.filter(|_| self.moves_made() * BOT_SECONDS_A_MOVE >= limit)
    }
}

impl<G: Strategy> Referee<G> {
    /// Lets a bot play at most `cap` more moves.
    pub fn play_bot(&mut self, bot: &mut Bot<G>, cap: u32) -> Vec<G::Move> {
        self.play_out(cap, |game| bot.choose(game))
    }
}
