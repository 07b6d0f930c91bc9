//! Shows a long list a page at a time, so that it stays quick at any length.

use std::ops::Range;

use super::{Event, Icon, Widget, shared_text};

crate::commands! {
    enum Command { Page(usize) = "page" }
}

const PAGE_LENGTH: usize = 60;

/// The page of a list that is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pager {
    page: usize,
}

impl Pager {
    /// At the page that holds this item.
    pub fn at(item: usize) -> Self {
        Self { page: item / PAGE_LENGTH }
    }

    /// The items to show, of `count`.
    pub fn range(self, count: usize) -> Range<usize> {
        let start = self.page.min(last_page(count)) * PAGE_LENGTH;
        start..count.min(start + PAGE_LENGTH)
    }

    /// The controls that turn the pages, where there is more than one.
    pub fn controls(self, count: usize) -> Option<Widget> {
        let last = last_page(count);
        let page = self.page.min(last);
        let turn = |to: usize, icon, label| Widget::action(Command::Page(to), icon, label).icon_only();
        (last > 0).then(|| {
            Widget::bar(vec![
                Widget::slider("page", shared_text::PAGE.with(&[&(page + 1), &(last + 1)]), page, last),
                turn(page.saturating_sub(1), Icon::PREVIOUS, shared_text::PREVIOUS).disabled(page == 0),
                turn(page + 1, Icon::NEXT, shared_text::NEXT).disabled(page == last),
            ])
        })
    }

    /// Returns whether the event came from its controls.
    pub fn update(&mut self, event: &Event) -> bool {
        let page = match (Command::of(event), event) {
            (Some(Command::Page(page)), _) => Some(page),
            (_, Event::Input("page", page)) => page.parse().ok(),
            _ => None,
        };
        page.map(|page| self.page = page).is_some()
    }
}

fn last_page(count: usize) -> usize {
    count.saturating_sub(1) / PAGE_LENGTH
}
