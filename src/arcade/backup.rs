//! Everything that is saved, as one text file.

use super::state::Errand;
use super::{Arcade, Request, text};
use crate::game::{Away, Effect, Event};

const MARK: &str = "gridcade-backup ";
const VERSION: &str = "1";
/// Shows that the file was not cut short.
const LAST_LINE: &str = "end";

/// Whether a text starts as a backup does.
pub fn is_backup(text: &str) -> bool {
    text.trim_start().starts_with(MARK)
}

/// A backup of these keys and stored texts.
pub fn write<'a>(entries: &mut dyn Iterator<Item = (&'a str, &'a str)>) -> String {
    let mut text = [MARK, VERSION, "\n"].concat();
    for (key, raw) in entries {
        escape(key, &mut text);
        text.push('\t');
        escape(raw, &mut text);
        // The closing mark shows a line to be whole, and shields its spaces from editors.
        text += "\t;\n";
    }
    text + LAST_LINE + "\n"
}

/// Whether the value is the player's work, rather than a setting or where they were.
fn is_work(key: &str) -> bool {
    key.matches('/').count() > 1
        && !key.contains("/place/")
        && !key.contains("/listed/")
        && !key.contains("/unsent/")
}

impl Arcade {
    /// Both errands need all that is saved, so the archive is read first.
    pub(super) fn start_errand(&mut self, errand: Errand) {
        self.storage.unjoined.clear();
        self.storage.retry_old(&mut self.env);
        self.storage.fetch("", &mut self.env);
        self.saving.errand = Some(errand);
        if self.storage.is_reading() {
            self.requests.push(Request::Toast(text::READING.into()));
        }
    }

    pub(super) fn run_errand(&mut self, errand: Errand) {
        match errand {
            Errand::Export => self.export(),
            Errand::Import(backup) => self.import(&backup),
        }
    }

    fn export(&mut self) {
        let old = self.storage.untaken_old();
        let further = self.storage.unjoined.iter().map(|(key, raw)| (&**key, &**raw));
        let further = further.chain(old.iter().filter_map(|(key, raw)| Some((&**key, raw.as_deref()?))));
        let text = write(&mut self.env.store.raw_entries().chain(further));
        if !self.env.store.is_complete("") || old.iter().any(|old| old.1.is_none()) {
            self.notice.clear();
            self.notify(text::PARTIAL_EXPORT.get());
        }
        self.request(Effect::Download { name: "gridcade-backup.txt".into(), text });
    }

    /// Merges a backup into the store. A bad line costs only itself.
    fn import(&mut self, backup: &str) {
        let mut lines = backup.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        if lines.next().and_then(|(first, _)| first.trim().strip_prefix(MARK)) != Some(VERSION) {
            return self.notify(text::NEWER_BACKUP.get());
        }
        self.tell_current(&Event::Away(Away::Distracted));
        let (mut is_whole, mut first_bad_line) = (false, None::<u32>);
        let (mut changed, mut differing, mut foreign) = (0, 0, 0);
        for (line, number) in lines {
            is_whole = line.trim() == LAST_LINE;
            match read_line(line) {
                Some((key, _)) if !self.storage.can_import(&key) => foreign += usize::from(is_work(&key)),
                Some((key, raw)) => {
                    let taken = self.storage.import(&key, &raw, &mut self.env);
                    changed +=
                        usize::from(taken.keys.iter().any(|key| is_work(key) || key.starts_with("frame/")));
                    differing += usize::from(taken.is_left_out && is_work(&key));
                }
                None if !is_whole => first_bad_line = first_bad_line.or(Some(number)),
                None => {}
            }
        }
        if let Some(number) = first_bad_line {
            self.notify(&text::BAD_BACKUP_LINE.with(&[&number]));
        } else if !is_whole {
            self.notify(text::SHORT_BACKUP.get());
        }
        if differing > 0 {
            self.notify(&text::LEFT_OUT.with(&[&differing]));
        }
        if foreign > 0 {
            self.notify(&text::OTHER_GAMES_LEFT_OUT.with(&[&foreign]));
        }
        self.show_dialog(None);
        self.hear_news(false);
        self.confirm(text::IMPORTED.with(&[&changed]));
    }
}

fn read_line(line: &str) -> Option<(String, String)> {
    let (key, raw) = line.trim().strip_suffix("\t;")?.split_once('\t')?;
    Some((unescape(key)?, unescape(raw)?))
}

const ESCAPES: [(char, char); 4] = [('\\', '\\'), ('\n', 'n'), ('\r', 'r'), ('\t', 't')];

fn escape(text: &str, escaped: &mut String) {
    for character in text.chars() {
        match ESCAPES.iter().find(|escape| escape.0 == character) {
            Some(&(_, letter)) => escaped.extend(['\\', letter]),
            None => escaped.push(character),
        }
    }
}

fn unescape(escaped: &str) -> Option<String> {
    let (mut text, mut characters) = (String::new(), escaped.chars());
    while let Some(mut character) = characters.next() {
        if character == '\\' {
            let letter = characters.next()?;
            character = ESCAPES.iter().find(|escape| escape.1 == letter)?.0;
        }
        text.push(character);
    }
    Some(text)
}
