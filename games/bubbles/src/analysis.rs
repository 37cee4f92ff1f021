//! What the tools for level makers need to know of Bubbles.

use tilefair_analysis::LevelDesign;

use crate::bots::BubblesBots;

impl LevelDesign for BubblesBots {}
