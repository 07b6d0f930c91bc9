//! The ways to play a distant friend, and the saved games with whose turn it is in each.

use super::contract::{Entry, LIVE};
use super::shared::{Command, PREFIX};
use super::text;
use super::{live, post};
use crate::chess::remote::History;
use crate::chess::remote::live::Client;
use crate::chess::remote::post::PostGame;
use crate::chess::rules::Color;
use crate::chess::ui::board::paint_diagram;
use crate::chess::ui::text::side;
use crate::game::{Context, Dialog, Env, Icon, Text, Widget, shared_text};

/// The list's order.
const TURNS: [Text; 4] = [text::YOUR_TURN, text::THEIR_TURN, text::NOT_BEGUN, text::FINISHED];
const DIAGRAM_PIXELS: u16 = 80;

pub struct Row {
    /// Without the [`PREFIX`].
    key: String,
    kind: Text,
    side: Color,
    turn: Text,
    history: History,
}

/// The game under this key, played on as far as an imported copy of it.
pub fn catch_up(key: &str, kept: &str, imported: &str, env: &Env) -> Option<String> {
    if key.strip_prefix(PREFIX)?.starts_with(LIVE) {
        live::catch_up(kept, imported, env)
    } else {
        post::catch_up(kept, imported)
    }
}

pub fn rows(cx: &mut Context) -> Vec<Row> {
    let keys: Vec<String> = cx.store.under(PREFIX).map(|(key, _)| key.into()).collect();
    keys.into_iter().filter_map(|key| read_row(key, cx)).collect()
}

fn read_row(key: String, cx: &mut Context) -> Option<Row> {
    let full_key = [PREFIX, &key].concat();
    let (kind, side, history, is_over, has_begun) = if key.starts_with(LIVE) {
        let Client { peer, .. } = live::load(&full_key, cx)?;
        let round = peer.round()?;
        (text::LIVE, peer.color()?, round.history().clone(), round.ending().is_some(), peer.has_begun())
    } else {
        let game: PostGame = post::load(&full_key, cx)?;
        (text::BY_LINK, game.side(), game.history().clone(), game.is_over(), true)
    };
    let turn = match (is_over, has_begun) {
        (true, _) => text::FINISHED,
        (_, false) => text::NOT_BEGUN,
        _ if history.turn() == side => text::YOUR_TURN,
        _ => text::THEIR_TURN,
    };
    Some(Row { key, kind, side, turn, history })
}

/// `open_key` is the key of the game on the board, which can't be deleted from under it.
pub fn dialog(rows: &[Row], open_key: Option<&str>, env: &Env) -> Dialog {
    let way = |entry, icon, name: Text, about: Text| {
        let words = Widget::column(vec![Widget::text(name).strong(), Widget::text(about).quiet()]);
        Widget::card(entry, vec![Widget::icon(icon), words])
    };
    let mut body = Vec::from_iter(
        env.device
            .relay
            .is_some()
            .then(|| way(Entry::Invite, Icon::PERSON, text::INVITE_FRIEND, text::ABOUT_LIVE)),
    );
    body.push(way(Entry::Post, Icon::SEND, text::PLAY_BY_LINK, text::ABOUT_POST));
    body.extend((!rows.is_empty()).then(|| Widget::heading(text::GAMES)));
    for turn in TURNS {
        for row in rows.iter().filter(|row| row.turn == turn) {
            body.push(row.widget(open_key.is_some_and(|open| open.ends_with(&row.key))));
        }
    }
    Dialog::new(text::FAR_AWAY, body)
}

impl Row {
    fn widget(&self, is_open: bool) -> Widget {
        let number = text::MOVE_NUMBER.with(&[&self.history.position().move_number()]);
        let details = format!("{} · {} · {number}", self.kind, side(self.side));
        let lines = Widget::column(vec![Widget::text(self.turn).strong(), Widget::text(details).quiet()]);
        let diagram = Widget::picture("", DIAGRAM_PIXELS, DIAGRAM_PIXELS, |painter, area| {
            paint_diagram(painter, area, self.side, &|square| self.history.position().piece_at(square))
        });
        let delete = Widget::action(Command::Delete(self.key.clone()), Icon::DELETE, shared_text::DELETE);
        Widget::bar(vec![
            Widget::card(Command::Resume(self.key.clone()), vec![diagram, lines]).current(is_open),
            delete.icon_only().disabled(is_open),
        ])
    }
}
