//! Which buttons show: none that leads a reader away from an embed, and those that its author asks for.

use super::Arcade;
use super::command::FOR_SCRIPTS;
use crate::game::{Options, View, Widget, excerpt};

crate::texts! {
    NO_SUCH_CONTROL = "There is no command “{0}” here." | "Não existe o comando “{0}” aqui." | "Aquí no existe el comando “{0}”.";
}

const NONE: &str = "none";
/// The link to the full page.
pub const FULL_PAGE: &str = "full-page";
/// The frame's buttons that no script can press.
const FURTHER: [&str; 4] = [FULL_PAGE, "full-screen", "mute", NONE];

fn names(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ' ']).filter(|name| !name.is_empty())
}

/// Takes the buttons out of the widgets. Moves, and the way to a text that has no room, are no controls.
fn take_buttons(widgets: &mut Vec<Widget>) -> Vec<Widget> {
    let is_button = |widget: &Widget| {
        widget.attribute("data-command").is_some_and(|command| !command.contains(':'))
            && !widget.has_class("stand-in")
    };
    Widget::extract(widgets, &is_button)
}

impl Arcade {
    pub(super) fn check_controls(&self, options: &Options) {
        let is_known = |name: &&str| {
            FOR_SCRIPTS.contains(name)
                || FURTHER.contains(name)
                || self.slots.iter().any(|slot| slot.game.script_commands().contains(name))
        };
        if let Some(name) = names(options.get("controls").unwrap_or_default()).find(|name| !is_known(name)) {
            options.refuse("controls", &NO_SUCH_CONTROL.with(&[&excerpt(name, 40)]));
        }
    }

    pub(super) fn chosen_controls(&self) -> Option<&str> {
        self.page_options
            .get("controls")
            .filter(|list| names(list).next().is_some() && self.current.is_some())
    }

    pub(super) fn shows_control(&self, name: &str) -> bool {
        self.chosen_controls().is_none_or(|list| names(list).any(|chosen| chosen == name))
    }

    /// Takes from an embed's view what leads away from it.
    pub(super) fn confine(&self, view: &mut View) {
        let has_start = self.authors_start().is_some();
        let leads_away = |widget: &Widget| {
            widget.has_class("for-full-page") || has_start && widget.has_class("leaves-start")
        };
        let parts = [&mut view.toolbar, &mut view.panel, &mut view.menu, &mut view.choices, &mut view.starts];
        for widgets in parts.into_iter().chain(view.dialog.as_mut().map(|dialog| &mut dialog.body)) {
            Widget::extract(widgets, &leads_away);
        }
    }

    /// Fills the toolbar with the author's choice, in their order. The other buttons go to the menu.
    pub(super) fn choose_controls(&self, view: &mut View) {
        let Some(list) = self.chosen_controls() else { return };
        let mut buttons = [take_buttons(&mut view.toolbar), take_buttons(&mut view.panel)].concat();
        buttons.append(&mut view.menu);
        Widget::extract(&mut view.panel, &|widget| widget.has_class("slider"));
        buttons.iter_mut().for_each(|button| button.drop_class("icon-only"));
        let own = self.frame_buttons().concat();
        for name in names(list) {
            let is_it = |button: &Widget| button.attribute("data-command") == Some(name);
            let found = Widget::extract(&mut buttons, &is_it).into_iter().next();
            if !view.toolbar.iter().any(is_it) {
                view.toolbar.extend(found.or_else(|| own.iter().find(|button| is_it(button)).cloned()));
            }
        }
        view.menu = buttons;
        view.starts.clear();
        view.pad &= list.trim() != NONE;
    }
}
