//! Plays notes through Web Audio.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::js;
use crate::game::{Note, Wave};

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
}

impl Speaker {
    /// Call on `pointerup` or a key: only there does iOS let audio start. Gives the promise of
    /// the start, unless audio runs already.
    pub fn unlock(&mut self) -> Option<JsValue> {
        if self.context.is_none() {
            self.context = AudioContext::new().ok();
        }
        let context = self.context.as_ref().filter(|context| js::text(context, "state") != "running")?;
        js::call(context, "resume", &[])
    }

    pub fn play(&self, notes: &[Note]) -> Result<(), JsValue> {
        // A suspended context would save the sounds up, and play them all at once.
        let Some(context) = self.context.as_ref().filter(|context| js::text(context, "state") == "running")
        else {
            return Ok(());
        };
        let mut start = context.current_time();
        for note in notes {
            let (wave, volume) = match note.wave {
                Wave::Sine => ("sine", 0.25),
                Wave::Triangle => ("triangle", 0.2),
                Wave::Square => ("square", 0.05),
            };
            let end = start + f64::from(note.millis) / 1000.0;
            let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
            js::set(&oscillator, "type", &wave.into());
            let pitches = [note.from_hertz, note.to_hertz].map(|hertz| f32::from(hertz.max(1)));
            for (parameter, [from, to]) in [(oscillator.frequency(), pitches), (gain.gain(), [volume, 0.002])]
            {
                parameter.set_value_at_time(from, start)?.exponential_ramp_to_value_at_time(to, end)?;
            }
            oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(&context.destination())?;
            oscillator.start_with_when(start)?;
            oscillator.stop_with_when(end)?;
            start = end;
        }
        Ok(())
    }
}
