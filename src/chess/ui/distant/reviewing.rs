//! The review of a live game, on its own screen, so that the friend stays connected.

use crate::chess::ui::engine_request::request;
use crate::chess::ui::play::review::Review;
use crate::chess::ui::table::{Advice, Table};
use crate::chess::worker::{Analysis, Task};
use crate::game::{Context, Effect, Event, Reply};

pub fn begin(table: &mut Table, cx: &mut Context) -> Review {
    let review = Review::new(table.record());
    if let Some(last) = review.last_unjudged() {
        cx.think(request(table.record(), last, Task::Review).encode());
    }
    table.advice = review.advice(table.shown());
    review
}

pub fn end(review: &mut Option<Review>, table: &mut Table, cx: &mut Context) {
    if review.take().is_some() {
        table.advice = Advice::default();
        cx.request(Effect::StopThinking);
    }
}

/// A move that comes of it is only a variation on this table.
pub fn update(review: &mut Review, event: &Event, table: &mut Table, cx: &mut Context) -> Reply {
    let (reply, better) = match *event {
        Event::Thought { text, .. } => {
            Analysis::decode(text)
                .iter()
                .for_each(|analysis| review.note_aloud(analysis, table.record(), cx));
            (Reply::Changed, None)
        }
        _ => review.update(event, table, cx),
    };
    better.into_iter().for_each(|mv| table.play(mv, cx));
    table.advice = review.advice(table.shown());
    reply
}
