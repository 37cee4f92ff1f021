//! Downloading the program's parts. A screen or a message that needs one waits for it.

use tilefair_module::Part;

use crate::device::Device;
use crate::effect::Effect;
use crate::load_error::LoadError;
use crate::message::Message;

#[derive(Default)]
pub struct Parts {
    loaded: Vec<Part>,
    on_their_way: Vec<Part>,
    /// Only the latest, so that a button pressed again in impatience acts once.
    pub(crate) waiting: Option<Message>,
}

impl Parts {
    pub fn has(&self, part: Part) -> bool {
        self.loaded.contains(&part)
    }

    /// Whether something that the player asked for on this screen waits for a part.
    pub fn is_holding_a_message(&self) -> bool {
        self.waiting.is_some()
    }

    /// Asks for those that are missing, and says whether none is.
    pub(crate) fn require(&mut self, device: &mut Device, parts: &[Part]) -> bool {
        for &part in parts {
            if !self.has(part) && !self.on_their_way.contains(&part) {
                self.on_their_way.push(part);
                device.emit(Effect::LoadPart(part));
            }
        }
        parts.iter().all(|&part| self.has(part))
    }

    pub(crate) fn receive(&mut self, part: Part, result: Result<(), LoadError>) {
        self.on_their_way.retain(|&other| other != part);
        self.loaded.extend(result.ok().map(|()| part));
    }
}
