//! A chess clock. It subtracts readings of real time, so it is right however seldom it is asked.

use crate::chess::rules::Color;

/// Under this many milliseconds a clock shows tenths.
const LOW_MS: u32 = 10_000;
const HOUR_MS: u32 = 3_600_000;

/// The time that each side starts with, and gains with every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub base_ms: u32,
    pub increment_ms: u32,
}

impl TimeControl {
    /// Reads minutes and seconds as players write them: `5`, `3+2`, `0.5+1`.
    pub fn parse(text: &str) -> Option<TimeControl> {
        // A link's query turns the plus into a space.
        let (minutes, seconds) = text.trim().split_once(['+', '|', ' ']).unwrap_or((text, "0"));
        let base_ms = thousandths(minutes)?.checked_mul(60)?;
        let increment_ms = thousandths(seconds.trim_start_matches([' ', '+', '|']))?;
        ((1000..=10 * HOUR_MS).contains(&base_ms) && increment_ms <= 600_000)
            .then_some(TimeControl { base_ms, increment_ms })
    }

    /// The inverse of [`TimeControl::parse`].
    pub fn text(self) -> String {
        format!("{}+{}", decimal(self.base_ms / 60), decimal(self.increment_ms))
    }

    /// The value of PGN's `TimeControl` tag, which counts whole seconds.
    pub fn tag(self) -> String {
        format!("{}+{}", self.base_ms / 1000, self.increment_ms / 1000)
    }
}

fn thousandths(text: &str) -> Option<u32> {
    let text = text.trim();
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let fraction: u32 = [fraction, "000"].concat().get(..3)?.parse().ok()?;
    whole.parse::<u32>().ok()?.checked_mul(1000)?.checked_add(fraction)
}

fn decimal(thousandths: u32) -> String {
    let text = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// What one side's clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Face {
    pub left_ms: u32,
    pub running: bool,
}

impl Face {
    pub fn is_low(self) -> bool {
        self.left_ms < LOW_MS
    }

    /// `1:30:00`, `4:59`, or `0:09.4` when time is low.
    pub fn text(self) -> String {
        let seconds = self.left_ms / 1000;
        if self.left_ms >= HOUR_MS {
            hours_text(seconds)
        } else if self.is_low() {
            format!("0:{seconds:02}.{}", self.left_ms / 100 % 10)
        } else {
            format!("{}:{:02}", seconds / 60, seconds % 60)
        }
    }

    /// Milliseconds until the text changes.
    pub fn next_change_ms(self) -> Option<u32> {
        self.running.then(|| self.left_ms % if self.is_low() { 100 } else { 1000 } + 1)
    }
}

fn hours_text(seconds: u32) -> String {
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// The comment that records a clock after a move.
pub(crate) fn clock_comment(left_ms: u32) -> String {
    let tenths = decimal(left_ms % 1000 / 100 * 100);
    format!("[%clk {}{}]", hours_text(left_ms / 1000), &tenths[1..])
}

/// Reads the `0:05:00` or `0:00:09.4` of such a comment.
pub(crate) fn parse_reading(text: &str) -> Option<u32> {
    text.split(':').try_fold(0_u32, |total, part| total.checked_mul(60)?.checked_add(thousandths(part)?))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    pub control: TimeControl,
    left_ms: [u32; 2],
    /// Whose time runs, and since when.
    running: Option<(Color, f64)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, left_ms: [control.base_ms; 2], running: None }
    }

    pub fn face(&self, color: Color, now: f64) -> Face {
        let since = self.running.filter(|running| running.0 == color).map(|running| running.1);
        let spent = since.map_or(0, |since| (now - since) as u32);
        Face { left_ms: self.left_ms[color.index()].saturating_sub(spent), running: since.is_some() }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Runs one side's time, or with `None` stops both.
    pub fn run(&mut self, color: Option<Color>, now: f64) {
        if self.running.map(|running| running.0) != color {
            self.left_ms = Color::ALL.map(|color| self.face(color, now).left_ms);
            self.running = color.map(|color| (color, now));
        }
    }

    /// Ends a turn and gives the mover's time. A move made before the clock started earns nothing.
    pub fn press(&mut self, mover: Color, now: f64) -> u32 {
        let earned = if self.is_running() { self.control.increment_ms } else { 0 };
        self.run(Some(!mover), now);
        let left = &mut self.left_ms[mover.index()];
        *left = left.saturating_add(earned);
        *left
    }

    /// Stops the clock at these times, White's first.
    pub fn set(&mut self, left_ms: [u32; 2]) {
        (self.left_ms, self.running) = (left_ms, None);
    }

    /// The side whose time has run out.
    pub fn flagged(&self, now: f64) -> Option<Color> {
        self.running.map(|running| running.0).filter(|&color| self.face(color, now).left_ms == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_controls_read_as_people_write_them() {
        for (text, tidy) in [("5", "5+0"), ("3 + 2", "3+2"), ("15 10", "15+10"), ("0,5|1", "0.5+1")] {
            assert_eq!(TimeControl::parse(text).map(TimeControl::text).as_deref(), Some(tidy));
        }
        for text in ["", "0", "-5", "5+x", "601", "99999999999", "1.é"] {
            assert_eq!(TimeControl::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_move_costs_its_real_time_and_earns_the_increment() {
        let mut clock = Clock::new(TimeControl { base_ms: 60_000, increment_ms: 2000 });
        assert_eq!(clock.press(Color::White, 5000.0), 60_000);
        assert_eq!(clock.press(Color::Black, 12_000.0), 55_000);
        assert_eq!(clock.flagged(71_999.0), None);
        assert_eq!(clock.flagged(72_000.0), Some(Color::White));
    }

    #[test]
    fn a_low_clock_shows_tenths() {
        let text = |left_ms| Face { left_ms, running: false }.text();
        assert_eq!([text(5_400_000), text(299_999), text(9450)], ["1:30:00", "4:59", "0:09.4"]);
    }

    #[test]
    fn readings_are_written_and_read() {
        assert_eq!([clock_comment(300_000), clock_comment(9450)], ["[%clk 0:05:00]", "[%clk 0:00:09.4]"]);
        assert_eq!(parse_reading("1:00:09.4"), Some(3_609_400));
    }
}
