//! Where a shot goes.
//!
//! A shot that mirrors off the walls is a straight line through mirror images of the field, laid side by side. An
//! image of a bubble is never nearer to the shot than the bubble itself, so the first image that the line touches is
//! a true contact. The line always leans right here; a shot to the left flies through the field's reflection.
//! The top of a tall board's view is one more mirror, so a shot's climb goes on growing as it comes back down.

use tilefair_core::Cell;

use super::{Angle, Board, Layout, Point, Top, UNIT};

/// A shot stops when its centre comes this near to another's.
const CONTACT: i64 = 820_000;
/// Every centre lies on a whole number of these units. Contact is solved in them, so that its squares fit 64 bits.
const GRAIN: i64 = 1_000;
/// The nominal speed of a shot, in units a millisecond.
const SPEED: i64 = 25_000;

/// The whole flight of a shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flight {
    /// The corners that its centre passes: the launcher, each bounce, and the point where it stops.
    pub path: Vec<Point>,
    /// The cell that it snaps to from there. A shot that bounces back down to the launcher has none.
    pub cell: Option<Cell>,
}

impl Flight {
    pub fn bounces(&self) -> usize {
        self.path.len() - 2
    }

    /// The time that it takes at the nominal speed of 25 diameters a second.
    pub fn millis(&self) -> u32 {
        let length: i64 = self.path.windows(2).map(|leg| leg[0].squared_distance(leg[1]).isqrt()).sum();
        (length / SPEED) as u32
    }
}

impl Board {
    /// The cell where a shot comes to rest: the nearest free one that is in the top row or touches a bubble.
    ///
    /// That is simply the nearest cell. It is within 0.58 of the stop, so it is free, and it is within 1.4 of the
    /// bubble that was hit, so it touches it.
    #[inline]
    pub fn landing(&self, angle: Angle) -> Option<Cell> {
        let line = Line::new(self.layout(), angle);
        self.climb(&line).map(|climb| self.layout().nearest_cell(line.point_at(climb)))
    }

    pub fn flight(&self, angle: Angle) -> Flight {
        let line = Line::new(self.layout(), angle);
        let (contact, top) = (self.climb(&line), line.height_of(0));
        let climb = contact.unwrap_or(2 * top);
        let stop = line.point_at(climb);
        let mut path = vec![self.layout().launcher()];
        path.extend(line.bounces(climb));
        if climb > top {
            path.insert(1 + line.bounces(top).count(), line.point_at(top));
        }
        path.push(stop);
        Flight { path, cell: contact.map(|_| self.layout().nearest_cell(stop)) }
    }

    /// How far a shot has climbed when it first touches a bubble or the ceiling, if it does.
    #[inline]
    fn climb(&self, line: &Line) -> Option<i64> {
        let occupied = self.occupied();
        let mut climb = line.height_of(0);
        for row in (0..occupied.height()).rev() {
            if line.height_of(row) - CONTACT >= climb {
                break;
            }
            let contact = line.first_contact(row, occupied.row(row.into()), 0, line.height_of(row));
            climb = contact.map_or(climb, |contact| contact.min(climb));
        }
        if self.layout().top == Top::Wall && climb == line.height_of(0) {
            return self.climb_after_top(line);
        }
        Some(climb.max(0))
    }

    /// The same for a shot that has bounced off the top of the view.
    #[cold]
    fn climb_after_top(&self, line: &Line) -> Option<i64> {
        let (occupied, top) = (self.occupied(), line.height_of(0));
        let contact = |row: u8| line.first_contact(row, occupied.row(row.into()), top, 2 * top - line.height_of(row));
        (0..occupied.height()).filter_map(contact).min()
    }
}

/// A shot's path with its bounces unfolded.
struct Line {
    layout: Layout,
    reflected: bool,
    across: i64,
    up: i64,
}

impl Line {
    #[inline]
    fn new(layout: Layout, angle: Angle) -> Line {
        let (across, up) = angle.direction();
        Line { layout, reflected: angle.is_left(), across, up }
    }

    /// How far a centre can go from one wall to the other.
    #[inline]
    fn span(&self) -> i64 {
        i64::from(self.layout.width - 1) * i64::from(UNIT)
    }

    /// How high a row's centres are above the launcher.
    #[inline]
    fn height_of(&self, row: u8) -> i64 {
        (self.layout.launcher().y - self.layout.centre(Cell::new(0, row)).y).into()
    }

    /// The least climb at which the shot touches one of a row's bubbles, given as bits, whose image is at this
    /// height. The shot is known to climb to `floor`.
    #[inline(always)]
    fn first_contact(&self, row: u8, bubbles: u16, floor: i64, height: i64) -> Option<i64> {
        const PITCH: i64 = UNIT as i64 / GRAIN;
        // No direction is longer than this, so no centre further to the side of the line can be touched.
        const WIDEST_MISS: i64 = CONTACT / GRAIN * ((1 << 20) + 1);
        let height = height / GRAIN;
        let first_centre = i64::from(self.layout.centre(Cell::new(0, row)).x - self.layout.launcher().x) / GRAIN;
        let miss_of_first = first_centre * self.up - height * self.across;
        let (mut image, mut least) = (((-WIDEST_MISS - miss_of_first) / (PITCH * self.up)).max(0), i64::MAX);
        while miss_of_first + image * PITCH * self.up <= WIDEST_MISS {
            if bubbles >> self.column_of(image as u32, row) & 1 == 1
                && let Some(contact) = self.contact(first_centre + image * PITCH, height, floor)
            {
                least = least.min(contact);
            }
            image += 1;
        }
        (least < i64::MAX).then_some(least)
    }

    /// The real column of a cell that is counted on from a row's start, through the mirror images.
    #[inline]
    fn column_of(&self, image: u32, row: u8) -> u32 {
        let (period, last) = (2 * u32::from(self.layout.width - 1), u32::from(self.layout.row_length(row)) - 1);
        let place = image % period;
        let column = if place <= last { place } else { period - u32::from(self.layout.is_short(row)) - place };
        if self.reflected { last - column } else { column }
    }

    /// The climb at which the shot touches a bubble so many grains right of the launcher and above it, if it does.
    #[inline(always)]
    fn contact(&self, right: i64, height: i64, floor: i64) -> Option<i64> {
        let squared_step = self.across.pow(2) + self.up.pow(2);
        let miss = right * self.up - height * self.across;
        let half_chord = ((CONTACT / GRAIN).pow(2) * squared_step - miss.pow(2)).checked_isqrt()?;
        let along = (right * self.across + height * self.up - half_chord).max(0);
        // Counted from the launcher, a climb past the top of the view would not fit 64 bits.
        let past_floor = (along * self.up - floor / GRAIN * squared_step).max(0);
        Some(floor + (past_floor as u64 * GRAIN as u64 / squared_step as u64) as i64)
    }

    /// Where the shot really is after this climb.
    #[inline]
    fn point_at(&self, climb: i64) -> Point {
        let from_wall = (self.span() / 2 + climb * self.across / self.up) % (2 * self.span());
        self.place(from_wall.min(2 * self.span() - from_wall), climb)
    }

    /// Where the shot meets a wall before it has climbed this high.
    fn bounces(&self, climb: i64) -> impl Iterator<Item = Point> {
        let sideways = move |bounce: i64| self.span() / 2 + bounce * self.span();
        (0..).take_while(move |&bounce| sideways(bounce) * self.up < climb * self.across).map(move |bounce| {
            self.place(if bounce % 2 == 0 { self.span() } else { 0 }, sideways(bounce) * self.up / self.across)
        })
    }

    /// The point at a distance from the wall that the shot first flies away from.
    #[inline]
    fn place(&self, from_wall: i64, climb: i64) -> Point {
        let from_left = if self.reflected { self.span() - from_wall } else { from_wall };
        let height = if self.layout.top == Top::Wall { climb.min(2 * self.height_of(0) - climb) } else { climb };
        Point { x: UNIT / 2 + from_left as i32, y: self.layout.launcher().y - height as i32 }
    }
}
