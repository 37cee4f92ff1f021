//! All the tests of Fruit, in one binary because each binary takes time to link.

mod bots;
mod conformance;
mod oracle;
mod rules;
mod view;
