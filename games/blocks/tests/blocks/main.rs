//! All the tests of Blocks, in one binary because each binary takes time to link.

mod bots;
mod campaign;
mod conformance;
mod oracle;
mod rules;
mod view;
