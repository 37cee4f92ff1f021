//! The contract that `tilefair check` holds levels to, our own campaigns, and stopping a search.

mod campaigns;
mod contract;
mod stopping;
