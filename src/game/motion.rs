//! The progress of a movement in time.

use super::{Env, Millis};

/// How far a movement has come, from 0 to 1. With reduced motion it is over at once.
pub(crate) fn glide(env: &Env, start: Millis, duration: Millis) -> f32 {
    if env.device.reduced_motion || env.now >= start + duration {
        1.0
    } else {
        ((env.now - start) / duration).max(0.0) as f32
    }
}
