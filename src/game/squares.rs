//! The board as a table that only screen readers meet.

use std::borrow::Cow;

use super::Widget;

/// It is plain data, as a move changes two or three of its squares, and only those become widgets.
#[derive(Clone, Debug, PartialEq)]
#[allow(unpredictable_function_pointer_comparisons, reason = "a false difference only makes the table anew")]
pub struct Squares {
    pub label: String,
    pub columns: usize,
    /// Row by row. Keep to about 1,000.
    pub cells: Vec<Spoken>,
    /// The command that a press on the square of this number sends.
    pub command: fn(usize) -> String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spoken {
    /// What is on the square.
    pub words: Cow<'static, str>,
    /// `None` where it can't be pressed.
    pub number: Option<usize>,
}

impl Squares {
    pub fn table(&self) -> Widget {
        let row =
            |cells: &[Spoken]| Widget::element("tr").holding(cells.iter().map(|it| self.cell(it)).collect());
        Widget::element("table")
            .holding(self.cells.chunks(self.columns).map(row).collect())
            .named(&self.label)
    }

    pub fn cell(&self, Spoken { words, number }: &Spoken) -> Widget {
        Widget::element("td").child(match *number {
            Some(number) => Widget::element("button")
                .with("data-command", &(self.command)(number))
                .with("tabindex", "-1")
                .saying(words.to_string()),
            None => Widget::element("span").saying(words.to_string()),
        })
    }
}
