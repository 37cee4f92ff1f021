//! Fruit as its rules read: a map of tiles, looked at one cell at a time.

mod actions;
mod obstacles;
mod reach;
mod settle;
mod wave;

use std::collections::{BTreeMap, BTreeSet};

use self::obstacles::{holds, is_loose};
use crate::rules::{Booster, Goal, Move, Obstacle, Occupant, Refill, Rules, Setup, Stack, Tile};
use tilefair_core::{Cell, Chance, Colour, Size, Status};

#[derive(Clone, Debug)]
pub struct PlainFruit {
    size: Size,
    /// In reading order.
    tiles: Vec<Tile>,
    /// The `current` grid, in reading order.
    arrows: Vec<char>,
    rules: Rules,
    pearls: u32,
    coconuts_at_start: usize,
    coconuts_waiting: u8,
    /// The present move's waves so far, the cells that they hit, and whether it is to bring a coconut.
    waves: i64,
    cells_hit: BTreeSet<Cell>,
    coconut_is_due: bool,
    collected: BTreeMap<Colour, u32>,
    moves_made: u32,
    /// The obstacles that the present move has hit.
    obstacles_hit: BTreeSet<Obstacle>,
    pub score: i64,
    pub status: Status,
    /// Whether the game was lost because stirring gave no move. The real engine goes on to search for one.
    pub stirred_in_vain: bool,
}

impl PlainFruit {
    pub fn new(setup: &Setup) -> PlainFruit {
        let size = setup.board().size();
        PlainFruit {
            size,
            tiles: size.cells().map(|cell| setup.board().tile(cell)).collect(),
            arrows: setup.board().current_rows().concat().chars().collect(),
            rules: *setup.rules(),
            pearls: 0,
            coconuts_at_start: setup.board().rows().concat().matches('N').count(),
            coconuts_waiting: setup.rules().more_coconuts,
            waves: 0,
            cells_hit: BTreeSet::new(),
            coconut_is_due: false,
            collected: BTreeMap::new(),
            moves_made: 0,
            obstacles_hit: BTreeSet::new(),
            score: 0,
            status: Status::Playing,
            stirred_in_vain: false,
        }
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size.index(cell)]
    }

    /// Tries every swap and takes it back.
    pub fn legal_moves(&mut self) -> Vec<Move> {
        if self.status.has_ended() {
            return Vec::new();
        }
        let mut moves: Vec<Move> = self.cells_where(is_power).into_iter().map(Move::Fire).collect();
        for (right, down) in [(1, 0), (0, 1)] {
            for from in self.size.cells() {
                if let Some(to) = self.size.step(from, right, down).filter(|&to| self.can_swap(from, to)) {
                    moves.push(Move::Swap(from, to));
                }
            }
        }
        moves
    }

    /// Makes a move that [`Fruit::legal_moves`] listed, or a booster's that the rules accept.
    pub fn play(&mut self, legal: Move, chance: &mut Chance) {
        if legal == Move::Boost(Booster::Shuffle) {
            self.stir(chance);
            return;
        }
        let takes_turn = !matches!(legal, Move::Boost(_));
        self.obstacles_hit.clear();
        if let Move::Swap(from, to) = legal {
            self.exchange(from, to);
        }
        (self.waves, self.cells_hit) = (0, BTreeSet::new());
        self.coconut_is_due = self.coconuts_waiting > 0 && self.coconuts().len() < self.coconuts_at_start;
        self.cascade(Some(legal), chance);
        for act in [PlainFruit::carry, PlainFruit::walk] {
            let before = self.tiles.clone();
            if takes_turn && !self.has_won() {
                act(self);
            }
            if self.tiles != before {
                self.cascade(None, chance);
            }
        }
        self.moves_made += u32::from(takes_turn);
        self.status = self.judge(takes_turn, chance);
    }

    /// A board that was stirred with no match is settled all the same, once.
    fn cascade(&mut self, mut player: Option<Move>, chance: &mut Chance) {
        for round in 0.. {
            let was_hit = self.wave(player.take(), self.waves + 1);
            if !was_hit && round > 0 {
                return;
            }
            self.waves += i64::from(was_hit);
            let mut new_fruit = self.settle();
            self.coconut_is_due = self.coconut_is_due && !self.bring_coconut(&mut new_fruit, chance);
            self.colour(&new_fruit, self.waves > 100, chance);
        }
    }

    fn has_won(&self) -> bool {
        !self.rules.goals.is_empty() && self.rules.goals.iter().all(|goal| self.has_met(goal))
    }

    fn judge(&mut self, takes_turn: bool, chance: &mut Chance) -> Status {
        let has_goals = !self.rules.goals.is_empty();
        let spare = self.rules.limit.moves().map(|limit| limit - self.moves_made);
        if self.has_won() {
            self.score += 250 * i64::from(spare.unwrap_or(0));
            return Status::Won;
        }
        for obstacle in Obstacle::ALL {
            if takes_turn && obstacles::spreads(obstacle) && !self.obstacles_hit.contains(&obstacle) {
                self.spread(obstacle, chance);
            }
        }
        if spare == Some(0) {
            return if has_goals { Status::Lost } else { Status::Over };
        }
        let goes_on = !self.legal_moves().is_empty() || self.rules.refill == Refill::Random && self.stir(chance);
        if goes_on { Status::Playing } else { Status::Lost }
    }

    fn has_met(&self, goal: Goal) -> bool {
        let goals = &self.rules.goals;
        match goal {
            Goal::Collect(colour) => self.collected.get(&colour).copied().unwrap_or(0) >= goals.collect[colour.index()],
            Goal::Score => Some(self.score) >= goals.score,
            Goal::Pearls => self.pearls >= goals.pearls,
            Goal::Clear(Obstacle::Coconut) if self.coconuts_waiting > 0 => false,
            Goal::Clear(obstacle) => !self.tiles.iter().any(|&tile| holds(tile, obstacle)),
        }
    }

    fn spread(&mut self, obstacle: Obstacle, chance: &mut Chance) {
        let mut prey = self.cells_where(is_loose_fruit);
        prey.retain(|&cell| self.size.neighbours(cell).any(|next| holds(self.tile(next), obstacle)));
        if !prey.is_empty() {
            self.tile_mut(prey[chance.below(prey.len() as u32) as usize]).occupant =
                Occupant::Obstacle(Stack::thin(obstacle));
        }
    }

    fn stir(&mut self, chance: &mut Chance) -> bool {
        let (fruit, stuck) = (self.cells_where(is_loose_fruit), self.tiles.clone());
        for _ in 0..20 {
            for _ in 0..3 * fruit.len() {
                let [one, other] = [(); 2].map(|()| fruit[chance.below(fruit.len() as u32) as usize]);
                self.exchange(one, other);
                if self.is_in_run(one) || self.is_in_run(other) {
                    self.exchange(one, other);
                }
            }
            if !self.legal_moves().is_empty() {
                return true;
            }
        }
        (self.tiles, self.stirred_in_vain) = (stuck, true);
        false
    }

    fn can_swap(&mut self, from: Cell, to: Cell) -> bool {
        if !is_loose(self.tile(from)) || !is_loose(self.tile(to)) {
            return false;
        }
        self.exchange(from, to);
        let legal = [from, to].into_iter().any(|cell| is_power(self.tile(cell)) || self.is_in_run(cell));
        self.exchange(from, to);
        legal
    }

    fn is_in_run(&self, cell: Cell) -> bool {
        [(1, 0), (0, 1)].into_iter().any(|(right, down)| {
            self.equal_fruit_from(cell, right, down).count() + self.equal_fruit_from(cell, -right, -down).count() > 3
        })
    }

    /// This fruit and the equal ones that follow it in one direction.
    fn equal_fruit_from(&self, cell: Cell, right: i8, down: i8) -> impl Iterator<Item = Cell> {
        let colour = matchable(self.tile(cell));
        std::iter::successors(Some(cell), move |&cell| self.size.step(cell, right, down))
            .take_while(move |&next| colour.is_some() && matchable(self.tile(next)) == colour)
    }

    fn cells_where(&self, test: impl Fn(Tile) -> bool) -> Vec<Cell> {
        self.size.cells().filter(|&cell| test(self.tile(cell))).collect()
    }

    fn tile_mut(&mut self, cell: Cell) -> &mut Tile {
        &mut self.tiles[self.size.index(cell)]
    }

    fn exchange(&mut self, one: Cell, other: Cell) {
        let moved = self.tile(one).occupant;
        self.tile_mut(one).occupant = self.tile(other).occupant;
        self.tile_mut(other).occupant = moved;
    }
}

fn matchable(tile: Tile) -> Option<Colour> {
    match tile.occupant {
        Occupant::Fruit(colour) if colour != settle::NO_COLOUR_YET && !obstacles::stops_fruit_matching(tile) => {
            Some(colour)
        }
        _ => None,
    }
}

fn is_power(tile: Tile) -> bool {
    matches!(tile.occupant, Occupant::Power(_))
}

fn is_loose_fruit(tile: Tile) -> bool {
    is_loose(tile) && matches!(tile.occupant, Occupant::Fruit(_))
}
