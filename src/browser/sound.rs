//! Quiet table sounds, synthesised with Web Audio.

use std::cell::LazyCell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioNode, AudioScheduledSourceNode, BiquadFilterType,
};

use crate::state::Sound;

/// One burst in a sound.
#[derive(Clone, Copy)]
struct Burst {
    /// Whether it is a band of noise, as against a pure tone.
    noisy: bool,
    /// Its pitch in hertz.
    pitch: f32,
    /// Its loudness at the start, from 0 to 1.
    volume: f32,
    /// How many seconds it takes to die away.
    length: f64,
}

/// A card sliding over felt.
const SWISH: Burst = Burst { noisy: true, pitch: 2600.0, volume: 0.22, length: 0.11 };
/// One chip striking another.
const CLICK: Burst = Burst { noisy: false, pitch: 3100.0, volume: 0.06, length: 0.05 };
/// A soft bell.
const BELL: Burst = Burst { noisy: false, pitch: 523.0, volume: 0.06, length: 0.45 };

/// A sound's burst, the seconds between its repeats, and the pitch of each repeat relative to it.
fn score(sound: Sound) -> (Burst, f64, &'static [f32]) {
    match sound {
        Sound::Card => (SWISH, 0.0, &[1.0]),
        Sound::Shuffle => (SWISH, 0.045, &[1.0, 1.2, 0.9, 1.3, 1.0, 1.4, 1.1, 1.5]),
        Sound::Chips => (CLICK, 0.05, &[1.0, 1.25]),
        Sound::Win => (BELL, 0.1, &[1.25, 1.5]),
        Sound::Blackjack => (BELL, 0.09, &[1.0, 1.25, 1.5, 2.0]),
    }
}

/// How long after start-up the context is made: after the first paint, and before most first taps.
const WARM_UP_MILLIS: u32 = 250;

/// Plays sounds.
pub struct Speaker(Rc<LazyCell<Option<Audio>>>);

impl Speaker {
    /// A speaker that readies itself soon. That is slow, and would hold up the first tap.
    pub fn new() -> Self {
        let audio: Rc<LazyCell<_>> = Rc::new(LazyCell::new(|| Audio::new().ok()));
        let early = Rc::clone(&audio);
        super::clock::after(WARM_UP_MILLIS, move || _ = LazyCell::force(&early));
        Self(audio)
    }

    /// Plays a sound. Sound is never the only signal, so a failure passes in silence.
    pub fn play(&self, sound: Sound) {
        let Some(audio) = LazyCell::force(&self.0) else { return };
        // A context stays suspended until the player has touched the page.
        if audio.context.state() != AudioContextState::Running {
            audio.context.resume().ok();
        }
        let (burst, gap, pitches) = score(sound);
        let mut at = audio.context.current_time();
        for ratio in pitches {
            audio.strike(Burst { pitch: burst.pitch * ratio, ..burst }, at).ok();
            at += gap;
        }
    }
}

/// What sounds are made with.
struct Audio {
    /// The browser's mixer.
    context: AudioContext,
    /// White noise.
    noise: AudioBuffer,
}

impl Audio {
    /// Starts the mixer, and makes the noise.
    fn new() -> Result<Self, JsValue> {
        /// Enough for the longest noisy burst at any usual sample rate.
        const SAMPLES: u16 = 8192;
        let context = AudioContext::new()?;
        let noise = context.create_buffer(1, SAMPLES.into(), context.sample_rate())?;
        let mut bytes = [0; SAMPLES as usize];
        getrandom::fill(&mut bytes).ok();
        noise.copy_to_channel(
            &bytes.iter().map(|&byte| f32::from(byte) / 128.0 - 1.0).collect::<Vec<_>>(),
            0,
        )?;
        Ok(Self { context, noise })
    }

    /// Schedules one burst.
    fn strike(&self, burst: Burst, at: f64) -> Result<(), JsValue> {
        let (envelope, end) = (self.context.create_gain()?, at + burst.length);
        envelope.gain().set_value_at_time(burst.volume, at)?.exponential_ramp_to_value_at_time(0.001, end)?;
        envelope.connect_with_audio_node(&self.context.destination())?;
        let source =
            if burst.noisy { self.hiss(burst.pitch, &envelope) } else { self.tone(burst.pitch, &envelope) }?;
        source.start_with_when(at)?;
        source.stop_with_when(end)
    }

    /// A sine wave, connected to `output`.
    fn tone(&self, pitch: f32, output: &AudioNode) -> Result<AudioScheduledSourceNode, JsValue> {
        let source = self.context.create_oscillator()?;
        source.frequency().set_value(pitch);
        source.connect_with_audio_node(output)?;
        Ok(source.into())
    }

    /// A band of noise around `pitch`, connected to `output`.
    fn hiss(&self, pitch: f32, output: &AudioNode) -> Result<AudioScheduledSourceNode, JsValue> {
        let (source, filter) = (self.context.create_buffer_source()?, self.context.create_biquad_filter()?);
        source.set_buffer(Some(&self.noise));
        filter.set_type(BiquadFilterType::Bandpass);
        filter.frequency().set_value(pitch);
        source.connect_with_audio_node(&filter)?.connect_with_audio_node(output)?;
        Ok(source.into())
    }
}
