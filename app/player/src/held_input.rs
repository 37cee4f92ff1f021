//! A new player's board is painted before the code that plays it has arrived. What they do meanwhile is kept for it.

use tilefair_scene::Input;

use crate::context::Context;
use crate::message::{BoardMessage, Message};
use crate::needed_parts::parts_for_acting;
use crate::screens::Screen;

/// Far more than one move takes. Beyond it, each input takes the place of the last, so that a release is never lost.
const MOST_HELD: usize = 256;

/// Turns input that cannot be acted on yet into a message that waits for its parts. `None` if it is not worth keeping.
pub(crate) fn gather(context: &mut Context, screen: &Screen, message: Message) -> Option<Message> {
    let (&Message::Board(latest @ BoardMessage::Input(_, input)), Screen::Play(play)) = (&message, screen) else {
        return Some(message);
    };
    if parts_for_acting([play.game()]).into_iter().all(|part| context.parts.has(part)) {
        return Some(message);
    }
    let mut held = match (input, &mut context.parts.waiting) {
        (Input::Hover(_), _) => return None,
        (_, Some(Message::HeldInput(held))) => std::mem::take(held),
        (Input::Press { .. } | Input::KeyDown { .. } | Input::Tool(_), _) => Vec::new(),
        _ => return None,
    };
    held.truncate(MOST_HELD - 1);
    held.push(latest);
    Some(Message::HeldInput(held))
}
