//! All the tests of Snow, in one binary because each binary takes time to link.

mod bots;
mod conformance;
mod dailies;
mod oracle;
mod rules;
