//! The widgets beside the canvas. Each is a small tree of elements, which `web` keeps in step
//! with the page. Their texts are always text, never markup.

use super::{Command, Common, Icon, Painter, Rect, shared_text};

/// A modal dialog.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    pub(crate) title: String,
    pub(crate) body: Vec<Widget>,
    pub(crate) wide: bool,
    pub(crate) is_beside_board: bool,
}

impl Dialog {
    pub fn new(title: impl Into<String>, body: Vec<Widget>) -> Self {
        Self { title: title.into(), body, wide: false, is_beside_board: false }
    }

    /// For a browser of many things.
    pub fn wide(self) -> Self {
        Self { wide: true, ..self }
    }

    /// For writing about the board. It takes the place of the text, on a screen that has one.
    pub(crate) fn beside_board(self) -> Self {
        Self { is_beside_board: true, ..self }
    }

    /// Asks before a step that can't be undone. `action` is the button that takes it.
    pub fn confirm(title: impl Into<String>, question: impl Into<String>, action: Widget) -> Self {
        let buttons = Widget::row(vec![Widget::button(Common::Close, shared_text::CANCEL), action.danger()]);
        Self::new(title, vec![Widget::text(question), buttons])
    }
}

/// One widget. It is boxed because a view passes hundreds along by value, and the code that
/// copies them would cost kilobytes of download.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Widget(Box<Element>);

impl std::ops::Deref for Widget {
    type Target = Element;

    fn deref(&self) -> &Element {
        &self.0
    }
}

impl std::ops::DerefMut for Widget {
    fn deref_mut(&mut self) -> &mut Element {
        &mut self.0
    }
}

/// What a widget is made of: an element, with either a text or children.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Element {
    pub(crate) tag: &'static str,
    pub(crate) attributes: Vec<(&'static str, String)>,
    pub(crate) text: String,
    pub(crate) children: Vec<Widget>,
    pub(crate) picture: Option<(Rect, Painter)>,
}

impl Widget {
    /// A button that sends a command, `name` or `name:argument`. The command is its key, so it
    /// keeps the focus while its label changes.
    pub fn button(command: impl Command, label: impl Into<String>) -> Self {
        Self::labelled_button(&command, None, label.into())
    }

    /// A button with an icon.
    pub fn action(command: impl Command, icon: Icon, label: impl Into<String>) -> Self {
        Self::labelled_button(&command, Some(icon), label.into())
    }

    /// A link that looks like a button, and opens a new tab.
    pub(crate) fn outward(url: &str, label: impl Into<String>) -> Self {
        let parts = vec![Self::icon(Icon::OUTWARD), Self::element("span").saying(label.into())];
        Self::styled("a", "button", parts).with("href", url).with("target", "_blank").with("rel", "noopener")
    }

    /// A button that holds other widgets, such as a picture and two lines. In a [`Self::grid`]
    /// they are stacked; elsewhere it is a row of a list.
    pub fn card(command: impl Command, children: Vec<Self>) -> Self {
        Self::styled("button", "card", children).with("data-command", &command.text())
    }

    /// A small inline button in a [`Self::flow`], such as a move.
    pub(crate) fn chip(command: impl Command, label: impl Into<String>) -> Self {
        Self::element("button").class("chip").with("data-command", &command.text()).saying(label.into())
    }

    /// A paragraph. Line breaks are kept.
    pub fn text(text: impl Into<String>) -> Self {
        Self::element("span").class("text").saying(text.into())
    }

    pub fn heading(text: impl Into<String>) -> Self {
        Self::element("h3").saying(text.into())
    }

    /// A paragraph that says what is wrong.
    pub fn warning(text: impl Into<String>) -> Self {
        Self::text(text).class("warning").with("role", "alert")
    }

    /// A clock's face. [`Self::primary`] marks it as running, [`Self::danger`] as low.
    pub fn clock(time: impl Into<String>) -> Self {
        Self::element("span").class("clock").with("role", "timer").saying(time.into())
    }

    pub(crate) fn icon(icon: Icon) -> Self {
        let path = Self::element("path").with("d", icon.0);
        Self::element("svg").with("viewBox", "0 0 24 24").with("aria-hidden", "true").child(path)
    }

    /// A picture of `width` by `height` CSS pixels, which shrinks to fit. An empty `label` marks
    /// it as decoration.
    pub fn picture(label: &str, width: u16, height: u16, paint: impl FnOnce(&mut Painter, Rect)) -> Self {
        let (area, mut painter) = (Rect::new(0.0, 0.0, width.into(), height.into()), Painter::default());
        paint(&mut painter, area);
        Self::painted(label, area, painter)
    }

    /// A one-line text field.
    pub fn field(key: &str, label: impl Into<String>, value: &str) -> Self {
        Self::labelled("field", label.into(), Self::text_control("input", key, value))
    }

    /// A text field of several lines, in a fixed-width font.
    pub(crate) fn text_area(key: &str, label: impl Into<String>, value: &str) -> Self {
        Self::labelled("field", label.into(), Self::text_control("textarea", key, value).with("rows", "5"))
    }

    /// A field for sentences, which wraps them and checks their spelling.
    pub(crate) fn prose_area(key: &str, label: impl Into<String>, value: &str) -> Self {
        let control = Self::control("textarea", key).with("value", value).with("rows", "3");
        Self::labelled("field prose", label.into(), control)
    }

    /// Several lines to be copied, which can't be edited.
    pub(crate) fn fixed_text(id: &str, label: impl Into<String>, value: &str) -> Self {
        let control = Self::text_control("textarea", id, value).with("id", id).with("readonly", "");
        Self::labelled("field", label.into(), control.with("rows", "6"))
    }

    /// A link to pass on, as `input#link`, with buttons that copy it and share it.
    pub fn link(url: &str) -> Self {
        let field = Self::text_control("input", "link", url).with("id", "link").with("readonly", "");
        let buttons = vec![
            Self::action(Common::CopyText(url.into()), Icon::COPY, shared_text::COPY).primary(),
            Self::action(Common::SendLink(url.into()), Icon::SHARE, shared_text::SHARE).class("share-sheet"),
        ];
        Self::column(vec![Self::labelled("field", shared_text::LINK.into(), field), Self::row(buttons)])
    }

    pub(crate) fn switch(key: &str, label: impl Into<String>, on: bool) -> Self {
        let control = Self::control("input", key).with("type", "checkbox").with("role", "switch");
        Self::labelled("switch", label.into(), control.flag("checked", on))
    }

    /// A whole number from 0 to `most`.
    pub(crate) fn slider(key: &str, label: impl Into<String>, value: usize, most: usize) -> Self {
        let control = Self::control("input", key).with("type", "range").with("max", &most.to_string());
        Self::labelled("field slider", label.into(), control.with("value", &value.to_string()))
    }

    /// One of a few options, all in sight.
    pub fn choice(key: &str, label: impl Into<String>, options: Vec<String>, chosen: usize) -> Self {
        let mut radios = Self::styled("div", "options", Vec::new());
        for (index, option) in options.into_iter().enumerate() {
            let radio = Self::control("input", key).with("type", "radio").with("name", key);
            let radio = radio.with("value", &index.to_string()).flag("checked", index == chosen);
            radios.children.push(Self::labelled("option", option, radio));
        }
        Self::element("fieldset").child(Self::element("legend").saying(label.into())).child(radios)
    }

    /// One of many options, in a drop-down list.
    pub(crate) fn select(key: &str, label: impl Into<String>, options: Vec<String>, chosen: usize) -> Self {
        let mut list = Self::control("select", key).with("value", &chosen.to_string());
        for (index, option) in options.into_iter().enumerate() {
            list.children.push(Self::element("option").with("value", &index.to_string()).saying(option));
        }
        Self::labelled("field", label.into(), list)
    }

    /// Side by side, wrapping where they must. Buttons and fields share the width.
    pub fn row(children: Vec<Self>) -> Self {
        Self::styled("span", "row", children)
    }

    /// On one line: the first takes the room that the others leave, and is cut short if it must be.
    pub fn bar(children: Vec<Self>) -> Self {
        Self::styled("span", "bar", children)
    }

    pub fn column(children: Vec<Self>) -> Self {
        Self::styled("span", "column", children)
    }

    /// Cards or buttons in columns of about 100 pixels. For many, see [`Pager`](super::Pager).
    pub fn grid(children: Vec<Self>) -> Self {
        Self::styled("div", "grid", children)
    }

    /// A [`Self::grid`] of cards with large pictures, which makes the dialog of choices wide.
    pub(crate) fn gallery(children: Vec<Self>) -> Self {
        Self::grid(children).class("gallery")
    }

    /// A few cards that are pictures alone, on one line under a label.
    pub(crate) fn swatches(label: impl Into<String>, children: Vec<Self>) -> Self {
        Self::element("fieldset")
            .child(Self::element("legend").saying(label.into()))
            .child(Self::styled("div", "swatches", children))
    }

    /// Chips and texts that run on like words. It takes the room left in the panel, scrolls, and
    /// keeps its [`Self::current`] child in sight.
    pub(crate) fn flow(label: impl Into<String>, children: Vec<Self>) -> Self {
        Self::styled("div", "flow", children).with("role", "group").with("tabindex", "0").named(label)
    }

    /// The button that most players want next.
    pub(crate) fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn danger(self) -> Self {
        self.class("danger")
    }

    /// Smaller and fainter: a detail, a comment, a variation.
    pub fn quiet(self) -> Self {
        self.class("quiet")
    }

    pub(crate) fn strong(self) -> Self {
        self.class("strong")
    }

    /// A button whose label is only read out, and shown as a tooltip.
    pub(crate) fn icon_only(self) -> Self {
        let label = self.children.last().map(|label| label.text.clone()).unwrap_or_default();
        self.class("icon-only").with("title", &label)
    }

    /// A part of the panel that goes to the menu on a phone.
    pub(crate) fn roomy(self) -> Self {
        self.class("roomy")
    }

    /// The one part of the panel that stays in sight where there is room for just a row.
    pub(crate) fn foremost(self) -> Self {
        self.class("foremost")
    }

    /// A part of the panel that few need, and that is in the menu at any size.
    pub(crate) fn tucked_away(self) -> Self {
        self.class("tucked-away")
    }

    /// In the menu, this part of the panel follows the buttons.
    pub(crate) fn last_in_menu(self) -> Self {
        self.class("last-in-menu")
    }

    /// Where the panel has no room for this text, it follows the hint.
    pub(crate) fn or_in_hint(self) -> Self {
        self.class("or-in-hint")
    }

    /// A part of the panel that shows only where its [`Self::flow`] has no room, over the labels.
    pub(crate) fn stand_in(self) -> Self {
        self.class("stand-in")
    }

    /// An editor, an import or an invitation, which no embed offers.
    pub(crate) fn for_full_page(self) -> Self {
        self.class("for-full-page")
    }

    /// It leads to another game or set, so an embed that was given its own doesn't offer it.
    pub(crate) fn leaves_start(self) -> Self {
        self.class("leaves-start")
    }

    /// The game's own way to its [choices](super::View::choices), whose dialog takes its name.
    pub(crate) fn opens_choices(self) -> Self {
        self.class("opens-choices")
    }

    /// A button of the toolbar that gives its place to the [starts](super::View::starts), where they have no other.
    pub(crate) fn makes_way(self) -> Self {
        self.class("makes-way")
    }

    /// A part of the panel that is of no use yet. It is unseen, but keeps its room, so that the board stays still.
    pub fn vacant(self, is_vacant: bool) -> Self {
        if is_vacant { self.class("vacant") } else { self }
    }

    /// A button that stays in place, and in the tab order, but does nothing for now.
    pub fn disabled(self, disabled: bool) -> Self {
        if disabled { self.with("aria-disabled", "true") } else { self }
    }

    /// A button that is on or off, such as an editor's tool.
    pub(crate) fn pressed(self, pressed: bool) -> Self {
        self.with("aria-pressed", if pressed { "true" } else { "false" })
    }

    /// The present move or level among its like. It is scrolled into sight.
    pub fn current(self, current: bool) -> Self {
        if current { self.with("aria-current", "true") } else { self }
    }

    /// What screen readers call it, where its content doesn't say.
    pub fn named(self, name: impl Into<String>) -> Self {
        self.with("aria-label", &name.into())
    }

    /// This widget or the first within it that sends this command: for tests.
    pub fn find(&self, command: &str) -> Option<&Self> {
        let is_it = self.attribute("data-command") == Some(command);
        if is_it { Some(self) } else { self.children.iter().find_map(|child| child.find(command)) }
    }

    /// The commands of this widget and of all within it: for tests.
    pub fn commands(&self) -> Vec<&str> {
        self.attribute("data-command")
            .into_iter()
            .chain(self.children.iter().flat_map(Self::commands))
            .collect()
    }

    /// Takes out those that match, at any depth but within a flow, with any group that this leaves empty.
    pub(crate) fn extract(widgets: &mut Vec<Self>, matches: &dyn Fn(&Self) -> bool) -> Vec<Self> {
        let mut taken = Vec::new();
        for mut widget in std::mem::take(widgets) {
            if matches(&widget) {
                taken.push(widget);
                continue;
            }
            let is_group = !widget.children.is_empty() && !widget.has_class("flow");
            if is_group {
                taken.append(&mut Self::extract(&mut widget.children, matches));
            }
            if !is_group || !widget.children.is_empty() {
                widgets.push(widget);
            }
        }
        taken
    }

    pub(crate) fn drop_class(&mut self, class: &str) {
        for (_, classes) in self.attributes.iter_mut().filter(|attribute| attribute.0 == "class") {
            *classes = classes.replace(class, "");
        }
    }

    pub(crate) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| attribute.1.as_str())
    }

    /// Has a field take no more than so many characters.
    pub(crate) fn limited_to(mut self, length: usize) -> Self {
        let control = self.children.pop().map(|control| control.with("maxlength", &length.to_string()));
        self.children.extend(control);
        self
    }

    pub(crate) fn has_class(&self, class: &str) -> bool {
        self.attribute("class").is_some_and(|classes| classes.split(' ').any(|own| own == class))
    }

    pub(crate) fn element(tag: &'static str) -> Self {
        Self(Box::new(Element { tag, ..Element::default() }))
    }

    pub(crate) fn with(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    pub(crate) fn class(mut self, class: &str) -> Self {
        match self.attributes.iter_mut().find(|attribute| attribute.0 == "class") {
            Some((_, classes)) => classes.extend([" ", class]),
            None => return self.with("class", class),
        }
        self
    }

    pub(crate) fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub(crate) fn saying(mut self, text: String) -> Self {
        self.text = text;
        self
    }

    pub(crate) fn holding(mut self, children: Vec<Self>) -> Self {
        self.children = children;
        self
    }

    fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.with(name, "") } else { self }
    }

    fn styled(tag: &'static str, class: &str, children: Vec<Self>) -> Self {
        Self::element(tag).class(class).holding(children)
    }

    pub(crate) fn painted(label: &str, area: Rect, painter: Painter) -> Self {
        let mut canvas = Self::element("canvas");
        canvas.picture = Some((area, painter));
        if label.is_empty() {
            canvas.with("aria-hidden", "true")
        } else {
            canvas.with("role", "img").named(label)
        }
    }

    fn labelled_button(command: &dyn Command, icon: Option<Icon>, label: String) -> Self {
        let mut button = Self::element("button").with("data-command", &command.text());
        button.children.extend(icon.map(Self::icon));
        button.child(Self::element("span").saying(label))
    }

    fn control(tag: &'static str, key: &str) -> Self {
        Self::element(tag).with("data-key", key)
    }

    fn text_control(tag: &'static str, key: &str, value: &str) -> Self {
        let control = Self::control(tag, key).with("value", value).with("spellcheck", "false");
        control.with("autocomplete", "off").with("autocapitalize", "off")
    }

    fn labelled(class: &str, label: String, control: Self) -> Self {
        Self::styled("label", class, vec![Self::element("span").saying(label), control])
    }
}
