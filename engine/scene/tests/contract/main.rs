//! What every scene promises: that its pictures follow the rules, and that its controls make the moves they show.

mod blocks;
mod bubbles;
mod controls;
mod film;
mod fruit;
mod levels;
mod stars;
mod timelines;
