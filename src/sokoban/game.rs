//! Sokoban as the frame sees it.

use super::format;
use super::rules::level::Level;
use super::saves::bests::Bests;
use super::saves::drawing::Drawing;
use super::saves::kept::{self, LevelInPlay};
use super::saves::library::{Set, built_in_count};
use super::saves::old;
use super::ui::editor::Editor;
use super::ui::screen::SokobanScreen;
use super::ui::{link, paint, statistics, text};
use crate::game::{
    Context, Env, Game, Options, Painter, Rect, Screen, Store, Text, Upgrade, Widget, daily, file,
};

const CARD_BOARD: &str = "######|#  . #|#@$ *#|#    #|######";

pub struct Sokoban;

impl Game for Sokoban {
    fn id(&self) -> &'static str {
        "sokoban"
    }

    fn name(&self) -> Text {
        text::NAME
    }

    fn parameters(&self) -> &'static [&'static str] {
        link::PARAMETERS
    }

    fn sets_up(&self, options: &Options, env: &Env) -> bool {
        daily::day_of(options, env).is_some() || link::read(options).is_some()
    }

    fn open(&self, options: &Options, cx: &mut Context) -> Box<dyn Screen> {
        link::keep_set(options, cx);
        Box::new(SokobanScreen::open(options, cx))
    }

    fn resume(&self, record: &str, link: Option<&Options>, cx: &mut Context) -> Option<Box<dyn Screen>> {
        link.into_iter().for_each(|link| link::keep_set(link, cx));
        if let Some(drawing) = Drawing::read(record) {
            return Some(Box::new(Editor::new(drawing, cx)));
        }
        let game = LevelInPlay::read(record, cx)?;
        let is_another_days =
            |link: &&Options| daily::day_of(link, cx).is_some_and(|day| game.set.day() != Some(day));
        let Some(link) = link.filter(is_another_days) else {
            return Some(Box::new(SokobanScreen::new(game, cx)));
        };
        cx.begin();
        Some(self.open(link, cx))
    }

    fn continues(&self, later: &str, earlier: &str) -> bool {
        kept::continues(later, earlier)
    }

    fn script_commands(&self) -> &'static [&'static str] {
        &[
            "next",
            "previous",
            "levels",
            "daily",
            "edit",
            "edit-level",
            "go-back",
            "replay",
            "improve",
            "solutions",
            "paste",
            "reverse",
            "snapshots",
            "marks",
            "turn",
        ]
    }

    fn paint_card(&self, painter: &mut Painter, area: Rect) {
        if let Ok(level) = Level::parse(CARD_BOARD) {
            painter.rect(area, super::ui::art::INK);
            paint::thumbnail(painter, area.inset(area.height * 0.06), &level);
        }
    }

    fn progress(&self, store: &Store) -> String {
        match Set::built_in().iter().map(|set| set.solved_count(store)).sum() {
            0_usize => text::PITCH.into(),
            solved => text::PROGRESS.with(&[&solved, &built_in_count()]),
        }
    }

    fn daily_name(&self) -> Option<Text> {
        Some(text::DAILY_NAME)
    }

    fn statistics(&self, env: &Env) -> Vec<Widget> {
        statistics::widgets(&env.store)
    }

    fn help(&self, env: &Env) -> Vec<Text> {
        let mut paragraphs = if env.device.touch {
            vec![text::HELP_AIM, text::HELP_TOUCH]
        } else {
            vec![text::HELP_AIM, text::HELP_KEYS, text::HELP_MOUSE]
        };
        paragraphs.push(text::HELP_REVERSE);
        paragraphs.extend((!env.embedded).then_some(text::HELP_FILES));
        paragraphs
    }

    fn merge(&self, key: &str, kept: &str, incoming: &str) -> Option<String> {
        Bests::merge(key, kept, incoming).or_else(|| old::merge(key, kept, incoming))
    }

    fn upgrade(&self, key: &str, value: &str) -> Option<Vec<Upgrade>> {
        old::upgrade(key, value)
    }

    fn file_opener(&self) -> Option<file::Opener> {
        Some(file::open)
    }

    fn split_off_file(&self, link: Options) -> (Options, String) {
        let levels = link.get("set").unwrap_or_default().into();
        (link.without("set"), levels)
    }

    fn recognises(&self, text: &str) -> bool {
        format::has_board(text)
    }
}
