//! Sounds, as a few synthesised notes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
}

/// A tone that slides from one pitch to another as it fades. A sound's notes follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub wave: Wave,
    pub from_hertz: u16,
    pub to_hertz: u16,
    pub millis: u16,
}

impl Note {
    /// The tune of a win, in every game.
    pub const WIN: &[Self] =
        &[Self::tone(523, 90), Self::tone(659, 90), Self::tone(784, 90), Self::tone(1047, 280)];
    /// The tune of a loss, in every game.
    pub(crate) const LOSS: &[Self] = &[Self::tone(330, 120), Self::slide(Wave::Triangle, 262, 110, 360)];

    pub const fn tone(hertz: u16, millis: u16) -> Self {
        Self::slide(Wave::Triangle, hertz, hertz, millis)
    }

    pub(crate) const fn slide(wave: Wave, from_hertz: u16, to_hertz: u16, millis: u16) -> Self {
        Self { wave, from_hertz, to_hertz, millis }
    }
}
