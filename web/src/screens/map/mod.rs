//! A campaign's map: a landscape that scrolls with its road, from the first level at the bottom to the trophy.

mod camera;
mod ceremonies;
mod chapters;
mod dock;
mod landscape;
mod screen;
mod stops;

pub(super) use screen::view;
