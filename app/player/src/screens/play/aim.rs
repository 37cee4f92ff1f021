//! Pointing a booster at the board, by pointer or by keys.

use tilefair_scene::common::boosters::Target;
use tilefair_scene::{Draw, Input, Key, Layer, Layout, Point, PointerId, Rgba, Sprite};

/// How far from a target's centre a pointer is still on it: just past the corners of a square cell.
const REACH: f32 = 0.72;

pub(super) struct Aim {
    targets: Vec<Target>,
    pointed: Option<usize>,
    /// The one that is down.
    pointer: Option<PointerId>,
    /// The one that its marks were last drawn for.
    pub layout: Option<Layout>,
}

/// What an input asks for.
pub(super) enum Step {
    Nothing,
    /// Another place is pointed at, which keys have chosen if there are words for it.
    Moved(Option<String>),
    Play(String),
    Miss,
    Cancel,
}

impl Aim {
    /// `None` if there is nowhere to use it.
    pub fn new(targets: Vec<Target>) -> Option<Aim> {
        let mut aim = Aim { targets, pointed: None, pointer: None, layout: None };
        aim.pointed = (!aim.needs_a_place()).then_some(0);
        aim.targets.iter().any(|target| target.legal.is_some()).then_some(aim)
    }

    /// If not, a press anywhere on the board uses it.
    pub fn needs_a_place(&self) -> bool {
        self.targets.len() > 1
    }

    pub fn input(&mut self, layout: Layout, pointer: Option<PointerId>, input: Input) -> Step {
        let owns = self.pointer.is_some() && self.pointer == pointer;
        match input {
            Input::Press { at, .. } if self.pointer.is_none() || owns => {
                self.pointer = pointer;
                self.point(self.under(at))
            }
            Input::Drag(at) if owns => self.point(self.under(at)),
            Input::Hover(at) if self.pointer.is_none() => self.point(self.under(at)),
            Input::Leave if self.pointer.is_none() && self.needs_a_place() => self.point(None),
            Input::Release(at) if owns => {
                self.pointer = None;
                if layout.bounds.nearest(at) == at { self.use_on(self.under(at)) } else { Step::Cancel }
            }
            Input::Cancel if owns || pointer.is_none() => {
                self.pointer = None;
                Step::Nothing
            }
            Input::KeyDown { key: Key::Act, repeated: false } if self.pointed.is_some() => self.use_on(self.pointed),
            Input::KeyDown { key, .. } if self.needs_a_place() && !matches!(key, Key::Character(_)) => {
                self.pointed = self.next(layout, key).or(self.pointed);
                Step::Moved(self.pointed.map(|place| self.targets[place].words.clone()))
            }
            _ => Step::Nothing,
        }
    }

    fn point(&mut self, place: Option<usize>) -> Step {
        if std::mem::replace(&mut self.pointed, place) == place { Step::Nothing } else { Step::Moved(None) }
    }

    fn use_on(&self, place: Option<usize>) -> Step {
        place.and_then(|place| self.targets[place].legal.clone()).map_or(Step::Miss, Step::Play)
    }

    fn under(&self, at: Point) -> Option<usize> {
        self.cheapest(|target| Some((target.at - at).length()).filter(|&far| far < REACH || !self.needs_a_place()))
    }

    /// The first key only shows where the keys point, so that nothing is done blind.
    fn next(&self, layout: Layout, key: Key) -> Option<usize> {
        let Some(from) = self.pointed.map(|place| self.targets[place].at) else {
            return self.cheapest(|target| target.legal.as_ref().map(|_| (target.at - layout.well.centre()).length()));
        };
        let (right, down) = key.step().map(|(right, down)| (f32::from(right), f32::from(down)))?;
        self.cheapest(|target| {
            let Point { x, y } = target.at - from;
            let (ahead, aside) = (x * right + y * down, (x * down + y * right).abs());
            // The next row of a honeycomb is half a cell aside, and must come before the one beyond it.
            (ahead > 0.25).then_some(ahead + 1.2 * aside)
        })
    }

    fn cheapest(&self, cost: impl Fn(&Target) -> Option<f32>) -> Option<usize> {
        let costs = self.targets.iter().enumerate().filter_map(|(place, target)| Some((place, cost(target)?)));
        Some(costs.min_by(|one, other| one.1.total_cmp(&other.1))?.0)
    }

    /// A gold rim round the board, and whatever is pointed at.
    pub fn marks(&self, layout: Layout) -> Vec<Draw> {
        let rim = |grow, tone| Draw::shaded(layout.bounds.grown(grow), 0.36 + grow, [Rgba::CLEAR; 2], Rgba(tone));
        let rims = [rim(0.1, 0xffd5_2e60), rim(0.05, 0xffd5_2eff), rim(0.0, 0xfff6_c8ff)];
        let mut marks: Vec<Draw> = rims.into_iter().map(|rim| rim.on(Layer::Top)).collect();
        if let Some(target) = self.pointed.map(|place| &self.targets[place]) {
            marks.extend_from_slice(&target.marks);
            let cursor = Draw::sprite(Sprite::new("fx-cursor"), target.at).on(Layer::Top);
            marks.extend(self.needs_a_place().then_some(cursor));
        }
        marks
    }
}
