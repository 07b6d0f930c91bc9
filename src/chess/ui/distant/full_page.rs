//! What a page for posts has in place of games with a friend: the way to the full page.

use super::contract::{DistantPlay, PARAMETERS, Start};
use super::shared::Command;
use super::text;
use crate::game::{
    Common, Context, Cover, Dialog, Effect, Env, Event, Options, Painter, Reply, Screen, State, View, Widget,
    shared_text,
};

pub struct OnFullPage;

impl DistantPlay for OnFullPage {
    fn enter(&self, link: &Options, _: Option<Start>, _: &mut Context) -> Option<Box<dyn Screen>> {
        Some(Box::new(Signpost { link: link.only(&PARAMETERS) }))
    }

    fn catch_up(&self, _: &str, _: &str, _: &str, _: &Env) -> Option<String> {
        None
    }
}

/// A dialog that leads to the same game on the full page.
struct Signpost {
    link: Options,
}

impl Screen for Signpost {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let is_closed =
            Common::of(event) == Some(Common::Close) || Command::of(event) == Some(Command::Leave);
        if is_closed {
            cx.request(Effect::Pop(String::new()));
        }
        Reply::changed_if(is_closed)
    }

    fn covers(&self) -> Cover {
        Cover::Dialog
    }

    fn paint(&self, _: &mut Painter, _: &Env) {}

    fn view(&self, env: &Env) -> View {
        let way = Widget::outward(&env.url("chess", &self.link), shared_text::FULL_PAGE).primary();
        let mut body = vec![Widget::text(text::ONLY_ON_FULL_PAGE)];
        body.extend((!env.device.page_url.is_empty()).then_some(way));
        View { dialog: Some(Dialog::new(text::FAR_AWAY, body)), ..View::default() }
    }

    fn state(&self, _: &Env) -> State {
        State::default()
    }
}
