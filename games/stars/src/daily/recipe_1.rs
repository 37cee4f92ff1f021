//! Stars' dailies: boards to empty, and a target to reach on Tuesday and Friday.
//!
//! **Frozen:** recorded hashes pin every level that it makes.

use crate::rules::board::{Board, Cells, Task};
use crate::rules::{Mode, Move, Stars};
use tilefair_core::{Chance, Game};

use tilefair_analysis::daily::{DailyDraft, verify};
use tilefair_levels::Level;

/// The name, width, height and colours of each weekday, and the pops of a challenge.
const DAYS: [(&str, u8, u8, u8, Option<u32>); 7] = [
    ("Small sky", 6, 7, 3, None),
    ("Star harvest", 8, 10, 3, Some(10)),
    ("Tall sky", 6, 11, 3, None),
    ("Four lights", 6, 7, 4, None),
    ("Meteor night", 9, 12, 4, Some(16)),
    ("Wide sky", 10, 11, 3, None),
    ("Deep sky", 8, 9, 4, None),
];

/// How many pops the player weighs at each turn.
const LOOKS: u32 = 5;

pub(super) fn make(mut draft: DailyDraft) -> Option<Level> {
    let (name, width, height, colours, pops) = DAYS[draft.day as usize];
    draft.keys.put("name", name);
    draft.keys.put("mode", if pops.is_some() { "challenge" } else { "clear" });
    draft.keys.put("width", width);
    draft.keys.put("height", height);
    draft.keys.put("colours", colours);
    draft.keys.put_some("moves", pops);
    if pops.is_some() { verify::with_target(draft, choose) } else { verify::as_drafted(&draft, choose) }
}

/// Power-ups are kept for when there is no group.
fn choose(game: &Stars, dice: &mut Chance) -> Option<Move> {
    BestPop { game, dice }.run_fastest(game.size()).or_else(|| {
        let mut moves = Vec::new();
        game.legal_moves(&mut moves);
        dice.pick(&moves)
    })
}

struct BestPop<'a> {
    game: &'a Stars,
    dice: &'a mut Chance,
}

impl Task for BestPop<'_> {
    type Output = Option<Move>;

    fn run<C: Cells>(self) -> Option<Move> {
        let (board, is_clear) = (self.game.board::<C>(), self.game.mode() == Mode::Clear);
        let links = board.links();
        let heads = links.heads().spots();
        let worth = |group: C| if is_clear { tidiness(board, group) } else { group.count().into() };
        let seen = (0..if is_clear { LOOKS } else { 3 * LOOKS }).filter_map(|_| self.dice.pick(&heads));
        seen.max_by_key(|&head| worth(links.group_at(head))).map(|head| Move::Pop(head.cell(self.game.size())))
    }
}

/// The fewer stars a pop leaves standing alone the better, and it must never leave a colour only one.
fn tidiness<C: Cells>(mut board: Board<C>, group: C) -> i64 {
    board.remove(group);
    let alone = board.stars().count() - board.links().grouped().count();
    -i64::from(alone) - 100 * i64::from(board.counts().contains(&1))
}
