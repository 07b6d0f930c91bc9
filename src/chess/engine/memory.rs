//! What outlives a search.

use super::evaluation::Evaluator;
use super::history::History;
use super::transposition::TranspositionTable;

pub(super) struct Memory {
    pub table: TranspositionTable,
    pub history: History,
    pub evaluator: Evaluator,
}
