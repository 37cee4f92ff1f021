//! The mixer: the nodes that last as long as the context.
//!
//! ```text
//! music ─ duck ─ volume ─┬──────────────┐
//!                        └─ send ─┐     │
//!                                 room ─ limiter ─ speakers
//!                        ┌─ send ─┘     │
//! effects ────── volume ─┴──────────────┘
//! ```

use std::f32::consts::SQRT_2;

use tilefair_sound::room_response;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, ConvolverNode, DynamicsCompressorNode, GainNode};

const MUSIC_SEND: f32 = 0.45;
const EFFECTS_SEND: f32 = 0.2;
/// The time constant of a change of volume: quick, but without a click.
const VOLUME_SECONDS: f64 = 0.03;
const DUCKED: f32 = 0.2;
const DUCK_SECONDS: f64 = 0.06;
const RECOVER_SECONDS: f64 = 0.5;
/// A compressor node adds make-up gain of its own, which would carry the worst pile-up to full scale.
const HEADROOM: f32 = 0.85;

pub struct Mixer {
    context: AudioContext,
    duck: GainNode,
    music: GainNode,
    effects: GainNode,
    /// The room until it is given its impulse response, which is too slow to make inside a gesture.
    bare_room: Option<ConvolverNode>,
}

impl Mixer {
    pub fn new(context: &AudioContext, music: f32, effects: f32) -> Result<Self, JsValue> {
        let limiter = limiter(context)?;
        let room = context.create_convolver()?;
        room.set_normalize(false);
        room.connect_with_audio_node(&limiter)?;
        let channel = |level, send| {
            let volume = gain(context, level, &limiter)?;
            volume.connect_with_audio_node(gain(context, send, &room)?.as_ref())?;
            Ok::<_, JsValue>(volume)
        };
        let (music, effects) = (channel(music_gain(music), MUSIC_SEND)?, channel(taper(effects), EFFECTS_SEND)?);
        let duck = gain(context, 1.0, &music)?;
        Ok(Self { context: context.clone(), duck, music, effects, bare_room: Some(room) })
    }

    pub fn music_input(&self) -> &AudioNode {
        &self.duck
    }

    pub fn effects_input(&self) -> &AudioNode {
        &self.effects
    }

    pub fn set_volumes(&self, music: f32, effects: f32) {
        let now = self.context.current_time();
        glide(&self.music, music_gain(music), now, VOLUME_SECONDS);
        glide(&self.effects, taper(effects), now, VOLUME_SECONDS);
    }

    pub fn duck_music_until(&self, time: f64) {
        glide(&self.duck, DUCKED, self.context.current_time(), DUCK_SECONDS);
        glide(&self.duck, 1.0, time, RECOVER_SECONDS);
    }

    /// Gives the room its echoes, once. Returns whether that was done now.
    pub fn build_room(&mut self) -> bool {
        self.bare_room.take().is_some_and(|room| self.set_response(&room).is_ok())
    }

    fn set_response(&self, room: &ConvolverNode) -> Result<(), JsValue> {
        let rate = self.context.sample_rate();
        let [left, right] = room_response(rate as u32);
        let response = self.context.create_buffer(2, left.len() as u32, rate)?;
        response.copy_to_channel(&left, 0)?;
        response.copy_to_channel(&right, 1)?;
        room.set_buffer(Some(&response));
        Ok(())
    }
}

/// A new gain node that feeds `output`.
pub fn gain(context: &AudioContext, level: f32, output: &AudioNode) -> Result<GainNode, JsValue> {
    let node = context.create_gain()?;
    node.gain().set_value(level);
    node.connect_with_audio_node(output)?;
    Ok(node)
}

/// From the time `from`, approaches `level` with the time constant `seconds`, in place of any later plans.
pub fn glide(node: &GainNode, level: f32, from: f64, seconds: f64) {
    let _ = node.gain().cancel_scheduled_values(from).and_then(|gain| gain.set_target_at_time(level, from, seconds));
}

fn limiter(context: &AudioContext) -> Result<DynamicsCompressorNode, JsValue> {
    let limiter = context.create_dynamics_compressor()?;
    limiter.threshold().set_value(-8.0);
    limiter.knee().set_value(0.0);
    limiter.ratio().set_value(20.0);
    limiter.attack().set_value(0.001);
    limiter.release().set_value(0.12);
    limiter.connect_with_audio_node(gain(context, HEADROOM, &context.destination())?.as_ref())?;
    Ok(limiter)
}

/// A squared slider sounds even along its length.
fn taper(position: f32) -> f32 {
    position * position
}

/// Panning a note costs it 3 dB in each speaker, which an effect does not pay.
fn music_gain(position: f32) -> f32 {
    SQRT_2 * taper(position)
}
