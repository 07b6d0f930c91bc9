//! All that the page shows beside the canvas, as widgets for the elements of `index.html`.

use super::command::Command;
use super::controls::FULL_PAGE;
use super::layout::Arrangement;
use super::slot::Slot;
use super::{Arcade, result, text};
use crate::game::{Emphasis, Icon, Lang, Squares, TOOLBAR_BUTTONS, Theme, Widget, append, shared_text};

/// The page at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// The attributes and content of each element, by its id. Always the same ids in the same order.
    pub regions: Vec<(&'static str, Widget)>,
    /// The title of the dialog, if one is open.
    pub dialog: Option<String>,
    pub message: String,
    pub squares: Option<Squares>,
}

impl Page {
    /// Whether the same dialog is open in both, or none. A title may count what its dialog lists.
    pub fn has_dialog_of(&self, other: &Page) -> bool {
        let words = |title: &String| title.replace(|letter: char| letter.is_ascii_digit(), "");
        self.dialog.as_ref().map(words) == other.dialog.as_ref().map(words)
    }
}

impl Arcade {
    pub fn page(&self) -> Page {
        let mut view = self.view();
        let pad_side = self.settings.pad_side().filter(|_| view.pad && self.env.device.touch);
        let fills_a_column = self.current.is_none() || pad_side.is_some() || !view.panel.is_empty();
        let viewport = self.browser.viewport;
        let arrangement = Arrangement::of_game(viewport, view.emphasis, fills_a_column);
        let has_room_beside_result = arrangement.has_room_beside_result(viewport, view.emphasis);
        view.result.take_if(|card| card.makes_way && !has_room_beside_result);
        let (result, is_good_result) = self.result_card(&mut view);
        // A shortcut repeats a button of the panel that may be out of sight. It adds none to an author's choice.
        if self.chosen_controls().is_some() {
            for widgets in [&mut view.panel, &mut view.menu] {
                widgets.retain(|widget| !widget.has_class("shortcut"));
            }
        } else if has_room_beside_result {
            view.toolbar.retain(|button| !button.has_class("shortcut"));
        } else if view.toolbar.len() > TOOLBAR_BUTTONS {
            view.menu.splice(0..0, view.toolbar.drain(TOOLBAR_BUTTONS..));
        }
        let mut panel = Vec::new();
        for widget in std::mem::take(&mut view.panel) {
            let is_displaced = view.wants_height && arrangement == Arrangement::Tall
                || !result.is_empty() && !has_room_beside_result;
            if !is_displaced && arrangement.has_room_for(&widget, viewport, view.emphasis, pad_side.is_some())
            {
                panel.push(widget);
            } else if widget.has_class("or-in-hint") {
                append(&mut view.hint, "\n", &widget.text);
            } else if !widget.has_class("stand-in") {
                view.panel.push(widget);
            }
        }
        let shares_row =
            !view.starts.is_empty() && !arrangement.has_room_for_starts(viewport, pad_side.is_some());
        view.toolbar.retain(|button| !(shares_row && button.has_class("makes-way")));
        // A text in sight leaves the labels little to add.
        let has_text_in_sight = view.emphasis == Emphasis::Prose && arrangement != Arrangement::Small;
        if view.hint_quotes_panel && arrangement != Arrangement::Small {
            view.hint.clear();
        }
        let message = message_lines(&view.message, !result.is_empty() && !view.labels_over_board);
        if message.iter().any(|line| !line.has_class("on-card")) {
            view.hint.clear();
        }
        let dialog = self.open_dialog(&mut view);
        let game_name = self.current.map(|index| self.slots[index].game.name().get());

        // A change of these has the page laid out at once, so what changes with a move belongs elsewhere.
        let flags = [
            ("embed", self.env.embedded),
            ("framed", self.browser.framed),
            ("no-picker", !self.has_picker),
            ("over-board", view.labels_over_board),
            ("wants-height", view.wants_height),
            ("starts-by-toolbar", shares_row),
            ("one-start", view.starts.len() == 1),
            ("has-panel", !panel.is_empty()),
            // Such a button takes room from the moves, which are then scrolled to the present one.
            ("panel-leads-on", panel.iter().any(|widget| widget.has_class("primary"))),
            ("has-result", !result.is_empty()),
            ("has-moves", matches!(view.emphasis, Emphasis::Moves | Emphasis::Prose)),
            ("has-prose", view.emphasis == Emphasis::Prose),
            ("dialog-aside", dialog.as_ref().is_some_and(|dialog| dialog.is_beside_board)),
            ("can-share", self.browser.can_share),
        ];
        let mut root = Widget::default()
            .with("lang", Lang::current().code())
            .with("data-theme", if self.env.theme == Theme::Dark { "dark" } else { "light" })
            .with("data-layout", arrangement.name())
            .with("data-playing", self.game().unwrap_or("none"))
            .with("style", &self.settings.style)
            .with("data-pad", pad_side.unwrap_or("none"));
        for (class, _) in flags.into_iter().filter(|flag| flag.1) {
            root = root.class(class);
        }

        let title = game_name.map_or("Gridcade".into(), |name| [name, " · Gridcade"].concat());
        let (dialog_title, dialog_body, is_wide) = match dialog {
            Some(dialog) => (Some(dialog.title), dialog.body, dialog.wide),
            None => (None, Vec::new(), false),
        };
        // A notice takes room from the board, which must keep still while a round runs.
        let is_moot = self.notice.text == text::NO_SAVING.get()
            && (view.has_nothing_to_lose
                || self.browser.is_preview
                || self.screen().is_some_and(|screen| screen.runs_by_itself()));
        let [score, best, hint, message_class] =
            view.labels_in_the_way.map(|is_so| if is_so { "in-the-way" } else { "" });
        let close = Widget::default().named(text::CLOSE).with("data-command", "close");
        let board = Widget::default().named(text::BOARD.with(&[&game_name.unwrap_or_default()]));
        let regions = vec![
            ("root", root),
            ("app", self.landmark(Widget::default(), "")),
            ("title", saying(title.clone())),
            ("heading", saying(title)),
            ("home", Widget::default().named(["Gridcade: ", text::ALL_GAMES.get()].concat())),
            ("tagline", saying(text::TAGLINE.into())),
            ("picker", self.landmark(holding(self.picker()), text::GAMES.get())),
            ("today", self.landmark(holding(self.today()), text::TODAY.get())),
            ("score", saying(view.score).class(if has_text_in_sight { "unseen" } else { score })),
            ("best", saying(view.best).class(best)),
            ("message", holding(message).class(message_class)),
            ("hint", saying(view.hint).class(hint)),
            ("board", board.class(if view.holds_touch { "holds-touch" } else { "" })),
            (
                "result",
                self.landmark(holding(result), result::RESULT.get()).class(if is_good_result {
                    "good"
                } else {
                    ""
                }),
            ),
            ("panel", self.landmark(holding(panel), text::DETAILS.get())),
            ("starts", holding(view.starts)),
            ("toolbar", holding(self.toolbar(view.toolbar, arrangement, view.has_costly_link))),
            ("pad", Widget::default().named(text::PAD)),
            ("pad-up", Widget::default().named(text::UP)),
            ("pad-down", Widget::default().named(text::DOWN)),
            ("pad-left", Widget::default().named(text::LEFT)),
            ("pad-right", Widget::default().named(text::RIGHT)),
            ("notice", holding(if is_moot { Vec::new() } else { self.notice.widgets(self.reading()) })),
            ("dialog", Widget::default().class(if is_wide { "wide" } else { "" })),
            ("dialog-title", saying(dialog_title.clone().unwrap_or_default())),
            ("dialog-close", close),
            ("dialog-body", holding(dialog_body).named(dialog_title.as_deref().unwrap_or_default())),
        ];
        Page { regions, dialog: dialog_title, message: view.message, squares: view.squares }
    }

    /// Cards at the picker, tabs during play.
    fn picker(&self) -> Vec<Widget> {
        let link = |(index, slot): (usize, &Slot)| {
            let game = slot.game;
            let name = Widget::text(game.name()).class("name");
            let link = Widget::element("a")
                .with("href", &["#game=", game.id()].concat())
                .with("data-game", game.id());
            if self.current.is_some() {
                return link.current(self.current == Some(index)).child(name);
            }
            let (width, height) =
                if Arrangement::of(self.browser.viewport).has_wide_cards() { (320, 240) } else { (160, 160) };
            link.child(Widget::picture("", width, height, |painter, area| game.paint_card(painter, area)))
                .child(Widget::column(vec![name, Widget::text(game.progress(&self.env.store)).quiet()]))
        };
        self.slots.iter().enumerate().map(link).collect()
    }

    /// Whether there is a full page for links to lead to. A CDN has none.
    pub(super) fn has_site(&self) -> bool {
        !self.env.device.page_url.is_empty() || !self.env.embedded
    }

    /// The full page, looking as this one does.
    pub fn full_page_link(&self) -> String {
        let link = self.address_of(|screen| screen.onward_link());
        let looks = self.page_options.only(&["lang", "theme"]);
        let (page, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
        if looks.is_empty() { link } else { [page, "?", &looks.write(), fragment].concat() }
    }

    fn toolbar(
        &self,
        mut buttons: Vec<Widget>,
        arrangement: Arrangement,
        has_costly_link: bool,
    ) -> Vec<Widget> {
        buttons.extend(
            self.shows_control("menu").then(|| Widget::action(Command::Menu, Icon::MENU, text::MENU)),
        );
        if arrangement == Arrangement::Bare {
            buttons = buttons.into_iter().map(Widget::icon_only).collect();
        }
        if self.env.embedded && self.has_site() && self.shows_control(FULL_PAGE) {
            // The browser's side fills a costly one in when the player reaches for it.
            let url = if has_costly_link { self.env.device.page_url.clone() } else { self.full_page_link() };
            let link = Widget::outward(&url, shared_text::FULL_PAGE);
            buttons.push(link.icon_only().with("id", FULL_PAGE));
        }
        buttons
    }
}

fn saying(text: String) -> Widget {
    Widget::default().saying(text)
}

fn holding(children: Vec<Widget>) -> Widget {
    Widget::default().holding(children)
}

/// A result card says the first line in its own way.
fn message_lines(message: &str, has_card: bool) -> Vec<Widget> {
    // Each line keeps its end, so that the label's text reads as separate sentences.
    let line = |(index, line): (usize, &str)| {
        Widget::element("span").class(if has_card && index == 0 { "on-card" } else { "" }).saying(line.into())
    };
    message.split_inclusive('\n').enumerate().map(line).collect()
}
