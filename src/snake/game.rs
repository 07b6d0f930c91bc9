//! Snake as the frame sees it.

use super::saves;
use super::ui::{paint, screen, session, statistics, text};
use crate::game::{Context, Env, Game, Options, Painter, Rect, Screen, Store, Text, Upgrade, Widget};

pub struct Snake;

impl Game for Snake {
    fn id(&self) -> &'static str {
        "snake"
    }

    fn name(&self) -> Text {
        text::NAME
    }

    fn parameters(&self) -> &'static [&'static str] {
        session::PARAMETERS
    }

    fn open(&self, options: &Options, cx: &mut Context) -> Box<dyn Screen> {
        Box::new(screen::SnakeScreen::new(session::Session::open(options, cx)))
    }

    fn resume(&self, record: &str, link: Option<&Options>, cx: &mut Context) -> Option<Box<dyn Screen>> {
        Some(Box::new(screen::SnakeScreen::new(session::Session::resume(record, link, cx)?)))
    }

    fn continues(&self, later: &str, earlier: &str) -> bool {
        saves::kept::continues(later, earlier)
    }

    fn script_commands(&self) -> &'static [&'static str] {
        &["replay", "faster", "race", "race-best", "daily", "usual", "next"]
    }

    fn upgrade(&self, key: &str, value: &str) -> Option<Vec<Upgrade>> {
        saves::kept::upgrade(key, value)
    }

    fn old_place(&self, link: &Options) -> Option<String> {
        Some(saves::kept::old_place(link))
    }

    fn paint_card(&self, painter: &mut Painter, area: Rect) {
        paint::card(painter, area);
    }

    fn progress(&self, store: &Store) -> String {
        saves::best_of_all(store).map_or(text::PITCH.into(), |best| text::BEST.with(&[&best]))
    }

    fn daily_name(&self) -> Option<Text> {
        Some(text::DAILY_NAME)
    }

    fn statistics(&self, env: &Env) -> Vec<Widget> {
        statistics::widgets(env)
    }

    fn help(&self, env: &Env) -> Vec<Text> {
        let controls = if env.device.touch { text::HELP_TOUCH } else { text::HELP_KEYS };
        vec![text::HELP_AIM, controls, text::HELP_MORE]
    }

    fn merge(&self, key: &str, kept: &str, incoming: &str) -> Option<String> {
        saves::merge(key, kept, incoming)
    }
}
