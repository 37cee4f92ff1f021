//! One wave, up to its settling.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::rules::{Booster, COLOURS, Move, Obstacle, Occupant, Power};
use tilefair_core::{Cell, Colour};

use super::obstacles::{breaks_beside_match, holds, on_top, peeled};
use super::reach::reaches;
use super::{PlainFruit, is_power, matchable};

type Run = Vec<Cell>;

impl PlainFruit {
    /// Says whether anything was hit. Only a move's first wave is given the move.
    pub(super) fn wave(&mut self, player: Option<Move>, number: i64) -> bool {
        let touched = match player {
            Some(Move::Swap(from, to)) => vec![from, to],
            Some(Move::Fire(cell)) => vec![cell],
            _ => Vec::new(),
        };
        let groups = self.groups();
        let mut hit = match player {
            Some(Move::Boost(booster)) => self.set_off(self.boosted(booster), Vec::new(), Vec::new()),
            _ => self.fire(&touched),
        };
        for coconut in self.coconuts() {
            if self.is_lowest(coconut) {
                hit.insert(coconut)
            } else {
                hit.remove(&coconut)
            };
        }
        for &cell in groups.iter().flatten().flatten() {
            let colour = matchable(self.tile(cell));
            hit.insert(cell);
            hit.extend(self.size.neighbours(cell).filter(|&next| breaks_beside_match(self.tile(next), colour)));
        }
        let mut made: Vec<_> = groups.iter().filter_map(|group| self.power_made(group, &touched)).collect();
        let (chests, others): (Vec<Cell>, _) = hit.iter().partition(|&&cell| holds(self.tile(cell), Obstacle::Chest));
        for cell in others {
            self.score += self.hit(cell, number);
        }
        for cell in chests {
            self.score += 20;
            made.extend(self.hit_chest(cell).map(|corner| (corner, self.rules.chest_power)));
        }
        self.cells_hit.extend(&hit);
        for (cell, power) in made {
            self.tile_mut(cell).occupant = Occupant::Power(power);
        }
        !hit.is_empty()
    }

    fn groups(&self) -> Vec<Vec<Run>> {
        let mut groups: Vec<Vec<Run>> = Vec::new();
        for (right, down) in [(1, 0), (0, 1)] {
            for cell in self.size.cells() {
                let starts_here = self.equal_fruit_from(cell, -right, -down).count() == 1;
                if starts_here && self.equal_fruit_from(cell, right, down).count() >= 3 {
                    let run: Run = self.equal_fruit_from(cell, right, down).collect();
                    let crossed = groups.extract_if(.., |group| group.iter().flatten().any(|cell| run.contains(cell)));
                    let mut group: Vec<Run> = crossed.flatten().collect();
                    group.push(run);
                    groups.push(group);
                }
            }
        }
        groups
    }

    fn power_made(&self, group: &[Run], swapped: &[Cell]) -> Option<(Cell, Power)> {
        let mut cells = group.concat();
        cells.sort();
        let (power, places, usual) = if let [run] = group {
            let power = match run.len() {
                3 => return None,
                4 if run[0].row == run[1].row => Power::Wind,
                4 => Power::Water,
                5 => Power::Solar,
                _ => Power::Earth,
            };
            (power, run.clone(), run[(run.len() - 1) / 2])
        } else {
            let junctions: Vec<Cell> = cells.windows(2).filter(|two| two[0] == two[1]).map(|two| two[0]).collect();
            (Power::Volcano, junctions.clone(), junctions[0])
        };
        let place = places.into_iter().find(|cell| swapped.contains(cell)).unwrap_or(usual);
        cells.retain(|&cell| self.tile(cell).cover.is_none());
        let place = cells.into_iter().min_by_key(|cell| cell.squared_distance(place))?;
        self.rules.powers.contains(power).then_some((place, power))
    }

    /// Everything reached by the powers that the player touched, and by those that they strike.
    fn fire(&self, touched: &[Cell]) -> BTreeSet<Cell> {
        let spent: Vec<Cell> = touched.iter().copied().filter(|&cell| is_power(self.tile(cell))).collect();
        if spent.is_empty() {
            return BTreeSet::new();
        }
        let swapped_with = touched.iter().find_map(|&cell| matchable(self.tile(cell)));
        let mut taken = Vec::new();
        let hit = self.reach(&spent, swapped_with, &mut taken);
        self.set_off(hit, spent, taken)
    }

    fn boosted(&self, booster: Booster) -> BTreeSet<Cell> {
        let is_hit = |cell: &Cell| match booster {
            Booster::Hammer(aim) => *cell == aim,
            Booster::Rake(aim) => cell.row == aim.row,
            Booster::Shuffle => false,
        };
        self.cells_where(|tile| tile.occupant != Occupant::Missing).into_iter().filter(is_hit).collect()
    }

    /// Adds all that the unspent powers on hit cells reach.
    fn set_off(&self, mut hit: BTreeSet<Cell>, mut spent: Vec<Cell>, mut taken: Vec<Colour>) -> BTreeSet<Cell> {
        while let Some(&struck) = hit.iter().find(|&&cell| is_power(self.tile(cell)) && !spent.contains(&cell)) {
            spent.push(struck);
            hit.extend(self.reach(&[struck], None, &mut taken));
        }
        hit
    }

    fn reach(&self, from: &[Cell], swapped_with: Option<Colour>, taken: &mut Vec<Colour>) -> BTreeSet<Cell> {
        let holds = |cell: Cell, power: Power| self.tile(cell).occupant == Occupant::Power(power);
        let kinds = |power| from.iter().filter(move |&&cell| holds(cell, power)).map(move |_| power);
        let powers: Vec<Power> = Power::ALL.into_iter().flat_map(kinds).collect();
        let colour = swapped_with.or_else(|| self.commonest(taken)).filter(|_| powers.contains(&Power::Solar));
        taken.extend(colour);
        let targets = self.cells_where(|tile| Some(tile.occupant) == colour.map(Occupant::Fruit));
        let mut cells = self.cells_where(|tile| tile.occupant != Occupant::Missing);
        cells.retain(|&cell| from.contains(&cell) || reaches(&powers, from[0], &targets, cell));
        cells.into_iter().collect()
    }

    fn commonest(&self, taken: &[Colour]) -> Option<Colour> {
        let count = |colour| self.tiles.iter().filter(|&&tile| matchable(tile) == Some(colour)).count();
        let free = COLOURS.into_iter().filter(|&colour| !taken.contains(&colour) && count(colour) > 0);
        free.min_by_key(|&colour| Reverse(count(colour)))
    }

    /// Gives the chest's top left cell if this hit opens it.
    fn hit_chest(&mut self, cell: Cell) -> Option<Cell> {
        let chest = on_top(self.tile(cell))?;
        let corner = Cell::new(cell.col - chest.variant % 2, cell.row - chest.variant / 2);
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let tile = self.tile_mut(Cell::new(corner.col + right, corner.row + down));
            tile.occupant = on_top(*tile).and_then(peeled).map_or(Occupant::Empty, Occupant::Obstacle);
        }
        (chest.layers == 1).then_some(corner)
    }

    /// Gives the points.
    fn hit(&mut self, cell: Cell, wave: i64) -> i64 {
        let tile = &mut self.tiles[self.size.index(cell)];
        if let Some(stack) = on_top(*tile) {
            match tile.cover {
                None if stack.obstacle == Obstacle::Clam => self.pearls += 1,
                Some(_) => tile.cover = peeled(stack),
                None => tile.occupant = peeled(stack).map_or(Occupant::Empty, Occupant::Obstacle),
            }
            self.obstacles_hit.insert(stack.obstacle);
            return 20;
        }
        let (piece, floor) = (tile.occupant, if tile.floor.is_some() { 20 } else { 0 });
        (tile.occupant, tile.floor) = (Occupant::Empty, tile.floor.and_then(peeled));
        let Occupant::Fruit(colour) = piece else { return floor };
        *self.collected.entry(colour).or_default() += 1;
        floor + 10 * wave
    }
}
