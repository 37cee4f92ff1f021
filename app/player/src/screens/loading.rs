//! What stands in for a screen until its parts have arrived.

use crate::context::Navigation;
use crate::effect::Ticket;
use crate::load_error::LoadError;

pub struct LoadingScreen {
    pub error: Option<LoadError>,
    /// `None` once it has been resumed.
    pub(crate) navigation: Option<Navigation>,
    /// The worker's job that is making the daily that a short link names, and whether by the recipe in force.
    pub(crate) dealing: Option<(Ticket, bool)>,
}
