//! The contract that `tilefair check` holds levels to, and our own campaigns.

mod campaigns;
mod contract;
