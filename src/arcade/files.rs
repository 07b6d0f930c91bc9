//! A file on its way to a game: unpacking, progress, Cancel, warnings, and the choice of an encoding.

use std::rc::Rc;

use super::command::Command;
use super::notice::Remedy;
use super::state::{Errand, FrameDialog};
use super::{Arcade, Edition, Request, backup, text};
use crate::game::file::{Decoder, ENCODINGS, Encoding, File};
use crate::game::{Event, Icon, Options, Reading, Reply, Widget, decode, excerpt, start_of};

/// How much of a file a game sees, to tell whether it is one of its own.
const SAMPLE_CHARACTERS: usize = 20_000;
const MOST_WARNINGS: usize = 100;
/// How often progress is shown. Drawing it after every slice would slow the reading.
const REPORT_MILLIS: f64 = 150.0;

fn called(name: &str) -> &str {
    if name.is_empty() { text::PASTED_TEXT.get() } else { name }
}

impl Arcade {
    /// Opens a file or, with an empty name, a paste. A large one goes on in [`Self::read_on`].
    pub fn open_bytes(&mut self, name: &str, bytes: Vec<u8>) {
        self.unpack(File {
            name: name.into(),
            bytes: Rc::new(bytes),
            encoding: None,
            decoder: self.decoder(),
        });
    }

    pub(super) fn decoder(&self) -> Decoder {
        self.browser.decoder.unwrap_or(|_, _| None)
    }

    /// The game whose kind of file this is: that on screen, or else any.
    pub(super) fn owner_of(&self, text: &str) -> Option<usize> {
        let sample = start_of(text, SAMPLE_CHARACTERS);
        self.current
            .into_iter()
            .chain(0..self.slots.len())
            .find(|&index| self.slots[index].game.recognises(sample))
    }

    fn unpack(&mut self, file: File) {
        match self.slots.iter().find_map(|slot| slot.game.file_opener()) {
            Some(open) => {
                (self.files.unpacking, self.files.next_report) = (Some((open(file.clone()), file)), 0.0);
                self.read_on();
            }
            None => _ = self.handle(&Event::File { name: &file.name, text: &decode::text(&file.bytes) }),
        }
    }

    /// While a file is being read, the percentage that is done. [`Self::read_on`] is then due.
    pub fn reading(&self) -> Option<usize> {
        let unpacking = self.files.unpacking.as_ref().map(|(task, _)| task.percent());
        let in_game = || Some(10 + self.reader()?.2 * 9 / 10);
        unpacking.or(self.files.unpacked.as_ref().map(|_| 10)).or_else(in_game)
    }

    /// The game and the depth of the topmost screen that is reading, with its percentage.
    fn reader(&self) -> Option<(usize, usize, usize)> {
        let mut layers = self.slots[self.current?].layers.iter().enumerate().rev();
        layers.find_map(|(depth, layer)| Some((self.current?, depth, layer.screen.reading()?)))
    }

    /// Does the next slice of reading. The browser gets its turn between two.
    pub fn read_on(&mut self) {
        if let Some((mut task, file)) = self.files.unpacking.take() {
            match task.step() {
                None => self.files.unpacking = Some((task, file)),
                Some(Err(fault)) => self.notify(&fault),
                Some(Ok(opened)) => {
                    let is_small = opened.text.len() < crate::game::SLICE;
                    self.files.unpacked = Some((opened, file));
                    if is_small {
                        self.hand_over();
                    }
                }
            }
        } else if self.files.unpacked.is_some() {
            self.hand_over();
        } else if let Some((index, depth, _)) = self.reader() {
            self.tell_layer(index, depth, &Event::Reading(Reading::GoOn));
        }
        if self.reading().is_none() || self.env.now >= self.files.next_report {
            (self.damage, self.files.next_report) = (Reply::Changed, self.env.now + REPORT_MILLIS);
        }
    }

    fn hand_over(&mut self) {
        let Some((opened, file)) = self.files.unpacked.take() else { return };
        let is_chosen = file.encoding.is_some();
        if let Some(index) = self.current.filter(|_| is_chosen) {
            self.tell_layer(index, 0, &Event::Reading(Reading::Withdrawn));
        }
        // Bytes that won't be decoded again make room for the game's copy, which fresh memory would slow.
        let (name, file) = (file.name.clone(), opened.encoding.is_some().then_some(file));
        self.handle(&Event::File { name: &name, text: &opened.text });
        if let Some(encoding) = &opened.encoding
            && opened.warnings.is_empty()
        {
            self.requests.push(Request::Toast(text::READ_AS.with(&[&Encoding::describe(&encoding.label)])));
        }
        self.files.decoded = opened.encoding.zip(file);
        let later = std::mem::take(&mut self.files.warnings);
        self.warn([opened.warnings, later].concat());
        if is_chosen {
            self.show_dialog(Some(FrameDialog::File));
        }
    }

    pub(super) fn cancel_reading(&mut self) {
        let was_unpacking = self.files.unpacking.take().is_some() | self.files.unpacked.take().is_some();
        if let Some((index, depth, _)) = self.reader().filter(|_| !was_unpacking) {
            self.tell_layer(index, depth, &Event::Reading(Reading::Cancel));
        }
    }

    /// Imports a backup, follows a link, or gives the file to the game that knows its kind.
    pub(super) fn open_file(&mut self, name: &str, text: &str) -> Reply {
        self.notice.clear();
        self.forget_file();
        if backup::is_backup(text) {
            self.start_errand(Errand::Import(text.into()));
            return Reply::Changed;
        }
        if Options::of_link(text).is_some_and(|link| self.visit(&link)) {
            return Reply::Changed;
        }
        self.go_to(self.owner_of(text).filter(|_| self.has_picker).or(self.current));
        let mut reply = self.tell_current(&Event::File { name, text });
        // A screen that has no use for a file makes way for the game below it.
        while let Some(index) =
            self.current.filter(|&index| reply == Reply::Ignored && self.slots[index].layers.len() > 1)
        {
            self.pop(index, "");
            reply = self.tell(index, &Event::File { name, text });
        }
        if reply == Reply::Ignored && self.notice.text.is_empty() {
            self.notify(&text::UNKNOWN_FILE.with(&[&called(name)]));
        }
        Reply::Changed
    }

    pub(super) fn forget_file(&mut self) {
        (self.files.warnings, self.files.decoded) = Default::default();
    }

    /// Opens a pasted link's game here, whatever site it names. Returns whether it is a link to a game.
    pub(super) fn visit(&mut self, link: &Options) -> bool {
        let id = link.get("game").unwrap_or_default();
        let index = self.index_of(id).filter(|&index| self.has_picker || self.current == Some(index));
        let Some(index) = index else {
            let is_elsewhere = self.index_of(id).is_some()
                || self.browser.edition == Edition::Post && text::IDS.contains(&id);
            if let Some(current) = self.current.filter(|_| is_elsewhere) {
                let (name, full_page) = (self.slots[current].game.name(), &self.env.device.page_url);
                self.notify(&text::ONE_GAME.with(&[&name, full_page]));
            }
            return is_elsewhere;
        };
        self.follow_link(index, link);
        self.go_to(Some(index));
        link.take_faults().iter().for_each(|fault| self.notify(fault));
        true
    }

    /// Tells the player that a file is over the limit, or could not be read.
    pub fn refuse_file(&mut self, name: &str, is_too_large: bool) {
        let name = called(name);
        self.notify(&if is_too_large { decode::too_large(name) } else { text::UNREADABLE.with(&[&name]) });
    }

    /// Adds to what is known of the last file, and has the notice lead there.
    pub(super) fn warn(&mut self, warnings: Vec<String>) {
        if warnings.is_empty() {
            return;
        }
        let all = &mut self.files.warnings;
        all.extend(warnings.into_iter().take(MOST_WARNINGS.saturating_sub(all.len())));
        let (mut first, more) = (excerpt(&all[0], 200), all.len() - 1);
        if more > 0 {
            first += &text::MORE_WARNINGS.with(&[&more]);
        }
        let has_details = more > 0 || self.files.decoded.is_some();
        self.notice.warn(first, has_details.then_some(Remedy::Details), self.env.now);
        self.damage = Reply::Changed;
    }

    /// The menu's way to the dialog below.
    pub(super) fn file_button(&self) -> Option<Widget> {
        (!self.files.warnings.is_empty() || self.files.decoded.is_some())
            .then(|| Widget::action(Command::AboutFile, Icon::OPEN, text::ABOUT_FILE))
    }

    pub(super) fn file_dialog(&self) -> Vec<Widget> {
        let mut body = Vec::new();
        if let Some((encoding, _)) = &self.files.decoded {
            let mut names: Vec<_> = ENCODINGS.iter().map(|known| Encoding::describe(known.0)).collect();
            let own = Encoding::describe(&encoding.label);
            let chosen = names.iter().position(|name| *name == own).unwrap_or(names.len());
            names.extend((chosen == names.len()).then_some(own));
            body.push(Widget::select("file-encoding", text::ENCODING, names, chosen));
            body.push(Widget::text(text::READS_SO).quiet());
            body.push(Widget::text(&*encoding.sample).strong().with("role", "status"));
        }
        if !self.files.warnings.is_empty() {
            body.push(Widget::heading(text::WARNINGS));
            body.extend(self.files.warnings.iter().map(Widget::text));
        }
        body
    }

    /// Reads the last file again in the encoding with this index.
    pub(super) fn choose_encoding(&mut self, index: &str) -> Reply {
        let label = index.parse().ok().and_then(|index: usize| ENCODINGS.get(index));
        let Some((&(label, _), (_, file))) = label.zip(self.files.decoded.clone()) else {
            return Reply::Ignored;
        };
        self.unpack(File { encoding: Some(label.into()), ..file });
        Reply::Changed
    }
}
