//! Keys, such that one press does one thing on any layout.

use super::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Dir),
    Enter,
    Space,
    Escape,
    /// Backspace or Delete.
    Erase,
    Home,
    End,
    PageUp,
    PageDown,
    /// The character typed, in its case.
    Char(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoing {
    Undo,
    Redo,
}

/// A key going down. With Ctrl or Command only Z and Y come, and with Alt nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub key: Key,
    /// The direction of an arrow, or of the key where QWERTY has W, A, S or D.
    pub steer: Option<Dir>,
    /// The lower-case letter for a shortcut, unless the key steers. Where the Z key steers, as
    /// on AZERTY, the key in QWERTY's place of Z stands for it.
    pub shortcut: Option<char>,
    pub repeat: bool,
    pub shift: bool,
    pub ctrl: bool,
}

impl KeyPress {
    /// From a keyboard event's `key` and `code`; `None` for a key that is the browser's.
    pub fn new(name: &str, code: &str, ctrl: bool) -> Option<Self> {
        let key = match name {
            "ArrowUp" => Key::Arrow(Dir::Up),
            "ArrowRight" => Key::Arrow(Dir::Right),
            "ArrowDown" => Key::Arrow(Dir::Down),
            "ArrowLeft" => Key::Arrow(Dir::Left),
            "Enter" => Key::Enter,
            " " => Key::Space,
            "Escape" => Key::Escape,
            "Backspace" | "Delete" => Key::Erase,
            "Home" => Key::Home,
            "End" => Key::End,
            "PageUp" => Key::PageUp,
            "PageDown" => Key::PageDown,
            _ => Key::Char(name.parse().ok()?),
        };
        let steer = match (key, code) {
            _ if ctrl => None,
            (Key::Arrow(dir), _) => Some(dir),
            (_, "KeyW") => Some(Dir::Up),
            (_, "KeyD") => Some(Dir::Right),
            (_, "KeyS") => Some(Dir::Down),
            (_, "KeyA") => Some(Dir::Left),
            _ => None,
        };
        let shortcut = match (key, steer) {
            (Key::Char('w' | 'W'), None) if code == "KeyZ" && !ctrl => Some('z'),
            (Key::Char(typed), None) if typed.is_ascii() => Some(typed.to_ascii_lowercase()),
            // A layout without Latin letters has its shortcuts by position.
            (Key::Char(_), None) => {
                code.strip_prefix("Key").and_then(|letter| letter.to_ascii_lowercase().parse().ok())
            }
            _ => None,
        };
        let is_ours = !ctrl || matches!(shortcut, Some('z' | 'y'));
        is_ours.then_some(Self { key, steer, shortcut, repeat: false, shift: false, ctrl })
    }

    /// The meaning of Z, Shift+Z or Y, which is the same in every game.
    pub(crate) fn undo_or_redo(&self) -> Option<Undoing> {
        match self.shortcut? {
            'z' if !self.shift => Some(Undoing::Undo),
            'z' | 'y' => Some(Undoing::Redo),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(name: &str, code: &str, ctrl: bool) -> Option<(Option<Dir>, Option<char>)> {
        KeyPress::new(name, code, ctrl).map(|press| (press.steer, press.shortcut))
    }

    #[test]
    fn on_azerty_one_press_does_one_thing() {
        assert_eq!(meaning("z", "KeyW", false), Some((Some(Dir::Up), None)));
        assert_eq!(meaning("w", "KeyZ", false), Some((None, Some('z'))));
        assert_eq!(meaning("z", "KeyW", true), Some((None, Some('z'))));
    }

    #[test]
    fn a_cyrillic_layout_has_the_shortcuts_too() {
        assert_eq!(meaning("я", "KeyZ", false), Some((None, Some('z'))));
    }

    #[test]
    fn the_browser_keeps_its_keys() {
        for (name, code, ctrl) in
            [("Tab", "Tab", false), ("r", "KeyR", true), ("w", "KeyZ", true), ("F5", "F5", false)]
        {
            assert_eq!(meaning(name, code, ctrl), None);
        }
    }
}
