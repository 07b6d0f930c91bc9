//! The one way in. All that lies behind [`enter`] is left out of the first download.

use super::Verdicts;
use crate::chess::record::{NodeId, Record};
use crate::chess::rules::Move;
use crate::chess::table::{Advice, Table};
use crate::chess::think;
use crate::game::{Context, Env, Event, Painter, Reply, View, in_extras};

/// A review, which takes over the table's buttons and labels.
pub trait Review {
    /// The last move of the game under review.
    fn end(&self) -> NodeId;

    /// The latest position that the engine has yet to judge.
    fn last_unjudged(&self) -> Option<NodeId>;

    fn learn(&mut self, reply: &think::Reply, record: &Record, cx: &mut Context);

    /// As [`Table::update`], with the graph and the review's own buttons.
    fn update(&mut self, event: &Event, table: &mut Table, cx: &mut Context) -> (Reply, Option<Move>);

    fn advice(&self, shown: NodeId) -> Advice;

    fn paint(&self, painter: &mut Painter, table: &Table, env: &Env);

    fn view(&self, table: &Table, env: &Env) -> View;
}

/// Starts the review of a record's main line. It needs the page's extras.
pub fn enter(record: &Record) -> Box<dyn Review> {
    in_extras(|| Box::new(Verdicts::new(record)) as _)
}
