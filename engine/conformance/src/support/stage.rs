//! Drives a game through the interface that the shell uses.

use tilefair_levels::Level;
use tilefair_module::GameModule;
use tilefair_scene::{Choice, DisplayOptions, Draw, Gesture, Input, PointerId, Rect, Stage};

const FINGER: Option<PointerId> = Some(PointerId(1));

/// A stage whose opening has been shown, with a clock of its own.
pub struct TestStage {
    pub stage: Box<dyn Stage>,
    pub bounds: Rect,
    now: f64,
}

impl TestStage {
    pub fn new(module: &GameModule, level: Level, aspect: f32) -> TestStage {
        let mut stage = module.view().start(level, &DisplayOptions::default()).unwrap();
        let bounds = stage.lay_out(aspect).bounds;
        let mut player = TestStage { stage, bounds, now: 0.0 };
        player.wait(0.0);
        player.wait(5000.0);
        player.stage.take_events();
        player
    }

    /// Changes to the left-handed layout, as a player would in the middle of a game.
    pub fn turn_left_handed(&mut self, aspect: f32) {
        let choices = [(Choice::LEFT_HANDED.to_owned(), "on".to_owned())].into();
        self.stage.restyle(&DisplayOptions { choices, ..DisplayOptions::default() });
        self.bounds = self.stage.lay_out(aspect).bounds;
    }

    pub fn wait(&mut self, millis: f64) {
        self.now += millis;
        self.stage.tick(self.now);
    }

    pub fn send(&mut self, input: Input) {
        self.stage.input(FINGER, input);
    }

    /// The picture, and whether another frame is wanted.
    pub fn frame(&mut self) -> (Vec<Draw>, bool) {
        let mut frame = Vec::new();
        let moving = self.stage.paint(&mut frame);
        (frame, moving)
    }

    pub fn moves(&self) -> Vec<String> {
        self.stage.log().moves.into_iter().map(|(_, written)| written).collect()
    }

    pub fn perform(&mut self, gesture: &Gesture, by_touch: bool) {
        if let Some(tool) = gesture.tool {
            self.stage.input(None, Input::Tool(tool));
        }
        if let Some((from, to)) = gesture.stroke {
            [Input::Press { at: from, by_touch }, Input::Drag(to), Input::Release(to), Input::Leave]
                .into_iter()
                .for_each(|input| self.send(input));
        }
    }

    pub fn run_to_rest(&mut self) {
        let stopped = (0..2000).any(|_| {
            self.wait(50.0);
            !self.frame().1
        });
        assert!(stopped, "the board never stopped asking for frames");
    }
}
