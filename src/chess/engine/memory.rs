//! What outlives a search.

use super::evaluation::Evaluator;
use super::history::History;
use super::table::Table;

pub(super) struct Memory {
    pub table: Table,
    pub history: History,
    pub evaluator: Evaluator,
}
