//! All the tests of Lights.

mod conformance;
mod revisions;
