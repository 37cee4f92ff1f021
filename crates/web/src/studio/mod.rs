//! The level studio's screens. What they edit and measure is in `tilefair-studio`.

mod page;

pub use page::Page;
use sycamore::prelude::*;

use crate::route::Route;
use crate::screens;

pub fn view(_: Page) -> View {
    screens::leave_for(Route::Home)
}
