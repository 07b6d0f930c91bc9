//! The studio's choices of colour. They are kept as the parameters that they stand for.

use super::text;
use crate::arcade::looks::TRANSPARENT;
use crate::game::{Color, Colors, Options, Rect, Text, Theme, Widget};

crate::commands! {
    pub enum Pick {
        Squares(usize) = "studio-squares",
        Reset = "studio-reset",
    }
}

pub const NAMES: [&str; 3] = ["accent", "background", "squares"];
/// The first are the usual ones.
const SQUARES: [[u32; 2]; 4] =
    [[0xf0d9b5, 0xb58863], [0xebecd0, 0x779556], [0xdee3e6, 0x8ca2ad], [0xe6e6e6, 0x9a9a9a]];
/// By theme, a usual post's background. An author's own starts there.
pub const PAGES: [&str; 2] = ["222222", "ffffff"];

fn squares(chosen: &Options) -> [Color; 2] {
    let own = chosen.get("squares").and_then(Color::parse_pair);
    own.unwrap_or(SQUARES[0].map(Color::rgb))
}

fn with_squares(chosen: Options, pair: [Color; 2]) -> Options {
    let is_usual = pair == SQUARES[0].map(Color::rgb);
    if is_usual {
        chosen.without("squares")
    } else {
        chosen.with("squares", &pair.map(Color::digits).join(","))
    }
}

fn swatch(key: &str, label: Text, color: Color) -> Widget {
    let input = Widget::element("input").with("type", "color").with("data-key", key).class("swatch");
    input.with("title", label.get()).named(label).with("value", &format!("#{}", color.digits()))
}

fn field(key: &str, label: Text, color: Color) -> Widget {
    let name = Widget::element("span").saying(label.into());
    Widget::element("label").class("colour").child(name).child(swatch(key, label, color))
}

pub fn widgets(chosen: &Options, theme: Theme, has_squares: bool) -> Vec<Widget> {
    let color = |name| chosen.get(name).and_then(Color::parse);
    let kinds = [text::USUAL, text::NONE, text::OWN].map(String::from).into();
    let kind = usize::from(chosen.get("background").is_some()) + usize::from(color("background").is_some());
    let mut fields =
        vec![field("studio-accent", text::ACCENT, color("accent").unwrap_or(Colors::of(theme).accent))];
    fields.extend(color("background").map(|page| field("studio-page", text::BACKGROUND, page)));
    let mut widgets =
        vec![Widget::choice("studio-background", text::BACKGROUND, kinds, kind), Widget::row(fields)];
    if color("background").is_none() {
        let themes = [crate::arcade::text::DARK, crate::arcade::text::LIGHT].map(String::from).into();
        widgets.insert(0, Widget::choice("studio-theme", text::POST, themes, theme as usize));
    }
    if has_squares {
        let pair = squares(chosen);
        let mut row: Vec<_> = (0..SQUARES.len()).map(|index| sample(index, pair)).collect();
        row.extend([
            swatch("studio-light", text::LIGHT_SQUARES, pair[0]),
            swatch("studio-dark", text::DARK_SQUARES, pair[1]),
        ]);
        widgets.push(Widget::row(row).class("squares").with("role", "group").named(text::SQUARES));
    }
    widgets
        .extend((!chosen.only(&NAMES).is_empty()).then(|| Widget::button(Pick::Reset, text::USUAL_COLORS)));
    widgets
}

fn sample(index: usize, chosen: [Color; 2]) -> Widget {
    let pair = SQUARES[index].map(Color::rgb);
    let picture = Widget::picture("", 28, 28, |painter, area| {
        painter.rect(area, pair[0]);
        painter.rect(Rect::new(14.0, 0.0, 14.0, 14.0), pair[1]);
        painter.rect(Rect::new(0.0, 14.0, 14.0, 14.0), pair[1]);
    });
    let name = [text::BROWN, text::GREEN, text::BLUE, text::GREY][index];
    Widget::card(Pick::Squares(index), vec![picture]).named(name).pressed(pair == chosen)
}

pub fn pick(chosen: Options, pick: &Pick) -> Options {
    match *pick {
        Pick::Squares(index) => with_squares(chosen, SQUARES[index % SQUARES.len()].map(Color::rgb)),
        Pick::Reset => NAMES.into_iter().fold(chosen, Options::without),
    }
}

/// Takes the new value of one of the fields.
pub fn change(chosen: Options, field: &str, value: &str, theme: Theme) -> Options {
    let [light, dark] = squares(&chosen);
    match (field, value, Color::parse(value)) {
        ("background", "0", _) => chosen.without(field),
        ("background", "1", _) => chosen.with(field, TRANSPARENT),
        ("background", ..) => chosen.with(field, PAGES[theme as usize]),
        ("accent", _, Some(color)) => chosen.with(field, &color.digits()),
        ("page", _, Some(color)) => chosen.with("background", &color.digits()),
        ("light", _, Some(color)) => with_squares(chosen, [color, dark]),
        ("dark", _, Some(color)) => with_squares(chosen, [light, color]),
        _ => chosen,
    }
}
