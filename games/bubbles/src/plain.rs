//! Bubbles on a grid of characters, with a flight in floating point from wall to wall. Colours are given to it.

const ROW_PITCH: f64 = 0.866;
const CONTACT: f64 = 0.82;
const FEWEST_ROWS: usize = 16;
const LAUNCHER_Y: f64 = 0.5 + 13.0 * ROW_PITCH;

/// A row and a column, counted from 0.
pub type Place = (usize, usize);

#[derive(Clone, Debug)]
pub struct PlainBubbles {
    width: usize,
    grid: Vec<Vec<char>>,
    /// The bubbles that have a cover, each with its character.
    covers: Vec<(Place, char)>,
    /// How many rows the ceiling has come down.
    pub depth: usize,
    /// How many rows are above the view.
    pub hidden: usize,
}

impl PlainBubbles {
    /// Reads rows whose top one is long.
    pub fn new(rows: &[String]) -> PlainBubbles {
        let width = rows.first().map_or(0, String::len);
        let row = |row: usize| rows.get(row).map_or(vec!['.'; width - row % 2], |text| text.chars().collect());
        let grid = (0..FEWEST_ROWS.max(rows.len() + 4)).map(row).collect();
        let hidden = if rows.len() > 12 { rows.len() - 9 } else { 0 };
        PlainBubbles { width, grid, covers: Vec::new(), depth: 0, hidden }
    }

    pub fn with_cover(mut self, rows: &[String]) -> PlainBubbles {
        for (row, text) in rows.iter().enumerate() {
            self.covers.extend(
                text.chars().enumerate().filter(|&(_, cover)| cover != '.').map(|(col, cover)| ((row, col), cover)),
            );
        }
        self
    }

    pub fn cover_rows(&self) -> Vec<String> {
        let height = self.covers.iter().map(|((row, _), _)| row + 1).max().unwrap_or(0);
        let cover = |wanted| self.covers.iter().find(|(place, _)| *place == wanted).map_or('.', |&(_, cover)| cover);
        (0..height).map(|row| (0..self.grid[row].len()).map(|col| cover((row, col))).collect()).collect()
    }

    pub fn fireflies(&self) -> usize {
        self.covers.iter().filter(|(_, cover)| "F&".contains(*cover)).count()
    }

    /// What follows every shot, whether or not it came to rest: chameleons turn, and the view rises.
    pub fn end_shot(&mut self) {
        for ((row, col), next) in self.covers.iter_mut().filter(|(_, cover)| !"FX&".contains(*cover)) {
            std::mem::swap(&mut self.grid[*row][*col], next);
        }
        self.raise_view();
    }

    fn raise_view(&mut self) {
        while self.hidden > 0 && self.rows().len() < self.hidden + 9 {
            self.hidden -= 1;
        }
    }

    pub fn rows(&self) -> Vec<String> {
        let height = self.bubbles().map(|(row, _)| row + 1).max().unwrap_or(0);
        self.grid[..height].iter().map(|row| row.iter().collect()).collect()
    }

    pub fn has_colour(&self) -> bool {
        self.bubbles().any(|place| self.at(place).is_alphabetic())
    }

    pub fn is_too_low(&self) -> bool {
        self.bubbles().any(|(row, _)| row + self.depth >= 12 + self.hidden)
    }

    pub fn push_row(&mut self, row: Vec<char>) {
        self.grid.insert(0, row);
        self.grid.pop();
        self.covers.iter_mut().for_each(|((row, _), _)| *row += 1);
    }

    /// Where a shot stops, in diameters from the left wall and from where the ceiling starts, unless it comes back down.
    pub fn stop(&self, degrees: f64) -> Option<(f64, f64)> {
        let (mut dx, mut dy) = (degrees.to_radians().sin(), -degrees.to_radians().cos());
        let (mut x, mut y) = (self.width as f64 / 2.0, LAUNCHER_Y);
        loop {
            let to_bubble = self.bubbles().filter(|&(row, _)| row >= self.hidden).filter_map(|place| {
                let (centre_x, centre_y) = self.centre(place);
                let along = (centre_x - x) * dx + (centre_y - y) * dy;
                let aside = (centre_x - x) * dy - (centre_y - y) * dx;
                (along > 0.0 && aside.abs() <= CONTACT).then(|| along - (CONTACT.powi(2) - aside.powi(2)).sqrt())
            });
            let to_bubble = to_bubble.fold(f64::INFINITY, f64::min);
            let to_end = (if dy < 0.0 { self.centre((self.hidden, 0)).1 } else { LAUNCHER_Y } - y) / dy;
            let to_wall = (if dx < 0.0 { x - 0.5 } else { self.width as f64 - 0.5 - x }) / dx.abs();
            let step = to_bubble.min(to_end).min(to_wall);
            (x, y) = (x + step * dx, y + step * dy);
            if step == to_bubble || step == to_end && self.hidden == 0 {
                return Some((x, y));
            } else if step == to_wall {
                dx = -dx;
            } else if dy < 0.0 {
                dy = -dy;
            } else {
                return None;
            }
        }
    }

    /// The nearest free cell that is in the top row or touches a bubble; of equals, the first in reading order.
    pub fn snap(&self, point: (f64, f64)) -> Option<Place> {
        let near = self.places().filter(|&place| self.at(place) == '.' && self.distance(place, point) < 2.0);
        let held = near.filter(|&place| place.0 == 0 || self.neighbours(place).any(|other| self.at(other) != '.'));
        held.min_by(|&one, &other| self.distance(one, point).total_cmp(&self.distance(other, point)))
    }

    pub fn distance(&self, place: Place, (x, y): (f64, f64)) -> f64 {
        let (centre_x, centre_y) = self.centre(place);
        ((centre_x - x).powi(2) + (centre_y - y).powi(2)).sqrt()
    }

    /// Rests a shot, written as in `shots`, in a free cell. Gives how many bubbles pop and how many drop.
    pub fn land(&mut self, place: Place, shot: char) -> (usize, usize) {
        let matched = if shot == '*' {
            let touched = self.neighbours(place).filter(|&other| self.at(other).is_alphabetic()).collect();
            self.grow(touched, |from, to| self.at(from) == self.at(to))
        } else {
            self.grid[place.0][place.1] = shot;
            Some(self.grow(vec![place], |_, to| self.at(to) == shot))
                .filter(|group| group.len() >= 3)
                .unwrap_or_default()
        };
        let uncaged = matched.into_iter().filter(|&place| !self.open_cage(place)).collect();
        let popped = self.remove(uncaged);
        self.blast_and_drop(popped, self.neighbours(place).filter(|&other| self.at(other) == '@').collect())
    }

    /// Hits one bubble with a pin. Gives how many bubbles pop and how many drop.
    pub fn prick(&mut self, place: Place) -> (usize, usize) {
        let is_bomb = self.at(place) == '@';
        let popped = if is_bomb || self.open_cage(place) { 0 } else { self.remove(vec![place]) };
        let removed = self.blast_and_drop(popped, if is_bomb { vec![place] } else { Vec::new() });
        self.raise_view();
        removed
    }

    fn blast_and_drop(&mut self, mut popped: usize, bombs: Vec<Place>) -> (usize, usize) {
        popped += self.remove(self.grow(bombs, |from, to| self.at(from) == '@' && self.at(to) != '.'));
        let hanging = self.grow(self.bubbles().filter(|&(row, _)| row == 0).collect(), |_, to| self.at(to) != '.');
        (popped, self.remove(self.bubbles().filter(|place| !hanging.contains(place)).collect()))
    }

    /// Says whether there was one.
    fn open_cage(&mut self, place: Place) -> bool {
        let Some(index) = self.covers.iter().position(|&(at, cover)| at == place && "X&".contains(cover)) else {
            return false;
        };
        if self.covers.remove(index).1 == '&' {
            self.covers.push((place, 'F'));
        }
        true
    }

    fn grow(&self, mut found: Vec<Place>, spreads: impl Fn(Place, Place) -> bool) -> Vec<Place> {
        let mut visited = 0;
        while let Some(&from) = found.get(visited) {
            for to in self.neighbours(from) {
                if spreads(from, to) && !found.contains(&to) {
                    found.push(to);
                }
            }
            visited += 1;
        }
        found
    }

    fn remove(&mut self, places: Vec<Place>) -> usize {
        places.iter().for_each(|&(row, col)| self.grid[row][col] = '.');
        self.covers.retain(|(place, _)| !places.contains(place));
        places.len()
    }

    fn at(&self, (row, col): Place) -> char {
        self.grid[row][col]
    }

    fn centre(&self, (row, col): Place) -> (f64, f64) {
        let inset = (self.width - self.grid[row].len()) as f64 / 2.0;
        (0.5 + inset + col as f64, 0.5 + ((row + self.depth) as f64 - self.hidden as f64) * ROW_PITCH)
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        self.grid.iter().enumerate().flat_map(|(row, cells)| (0..cells.len()).map(move |col| (row, col)))
    }

    fn bubbles(&self) -> impl Iterator<Item = Place> {
        self.places().filter(|&place| self.at(place) != '.')
    }

    fn neighbours(&self, place: Place) -> impl Iterator<Item = Place> {
        let around = |middle: usize, count: usize| middle.saturating_sub(1)..count.min(middle + 2);
        let near = around(place.0, self.grid.len())
            .flat_map(move |row| around(place.1, self.grid[row].len()).map(move |col| (row, col)));
        near.filter(move |&other| other != place && self.distance(other, self.centre(place)) < 1.1)
    }
}
