//! A player's card: name, clock, and the pieces taken.

use std::f32::consts::PI;

use super::Table;
use crate::chess::rules::clock::Face;
use crate::chess::rules::{Color, Piece};
use crate::chess::ui::board::{DARK, paint_piece};
use crate::chess::ui::text;
use crate::game::{self, Env, Painter, Point, Rect, Shape, excerpt};

/// How wide a letter is, for its height. Text can't be measured here.
const LETTER_WIDTH: f32 = 0.6;
/// A narrower place has room for a name alone.
const DISC_ROOM: f32 = 80.0;

/// Where the name, the clock and the pieces go, as left, top, width and height in percent:
/// on a card and on a bar, each without a clock and with one.
const PARTS: [[[[u8; 4]; 3]; 2]; 2] = [
    [[[0, 4, 100, 38], [0; 4], [0, 50, 100, 40]], [[0, 0, 100, 30], [0, 26, 100, 46], [0, 68, 100, 32]]],
    [[[0, 0, 50, 100], [0; 4], [50, 0, 50, 100]], [[0, 0, 42, 100], [72, 0, 28, 100], [42, 0, 30, 100]]],
];

impl Table {
    fn name(&self, color: Color) -> &str {
        match &self.seats[color.index()].name[..] {
            "" => self.record.tag(color.pick("White", "Black")).unwrap_or(text::side(color).get()),
            name => name,
        }
    }

    /// The name, with the rating where the record has one.
    fn title(&self, color: Color) -> String {
        match self.record.tag(color.pick("WhiteElo", "BlackElo")) {
            Some(rating) => format!("{} ({rating})", self.name(color)),
            None => self.name(color).into(),
        }
    }

    pub(super) fn face(&self, color: Color) -> Option<Face> {
        let recorded = || Some(Face { left_ms: self.recorded_time(color)?, running: false });
        self.seats[color.index()].face.or_else(recorded)
    }

    fn lead(&self, color: Color) -> Option<String> {
        let lead = self.position().material_lead() * color.pick(1, -1);
        (lead > 0).then(|| format!("+{lead}"))
    }

    /// The card in words.
    pub(super) fn describe_seat(&self, color: Color) -> String {
        let (mut description, mut trophies) = (self.title(color), String::new());
        if let Some(face) = self.face(color) {
            text::append(&mut description, "; ", &face.text());
        }
        for &role in &self.captures[color.index()] {
            text::append(&mut trophies, ", ", text::role(role).get());
        }
        if !trophies.is_empty() {
            text::append(&mut description, "; ", &text::HAS_TAKEN.with(&[&trophies]));
        }
        text::append(&mut description, "; ", &self.lead(color).unwrap_or_default());
        description
    }

    pub(super) fn paint_seat(&self, painter: &mut Painter, color: Color, place: Rect, env: &Env) {
        let Rect { width, height, .. } = place;
        let turn = if self.face_to_face && color != self.bottom { PI } else { 0.0 };
        let part = |percents: &[u8; 4], margin| {
            let share = |index: usize| f32::from(percents[index]) / 100.0;
            Rect::new(
                width * (share(0) - 0.5),
                height * (share(1) - 0.5),
                width * share(2),
                height * share(3),
            )
            .inset(margin)
        };
        let face = self.face(color);
        let [name, clock, trophies] = &PARTS[usize::from(width > height * 4.0)][usize::from(face.is_some())];
        painter.transformed(place.center(), turn, Point::new(1.0, 1.0), |painter| {
            let card = Shape::Rect(part(&[0, 0, 100, 100], 1.0), 8.0);
            painter.fill(card.clone(), env.theme.text().alpha(0.07));
            if self.ending.is_none() && self.position().turn() == color {
                painter.stroke(card, env.theme.accent(), 2.0);
            }
            self.paint_name(painter, color, part(name, 3.0), env);
            self.paint_trophies(painter, color, part(trophies, 4.0), env);
            if let Some(face) = face {
                paint_clock(painter, face, part(clock, (height * 0.05).max(3.0)), env);
            }
        });
    }

    /// As much of the name as fits, after a disc of the side's colour unless the card is narrow.
    fn paint_name(&self, painter: &mut Painter, color: Color, place: Rect, env: &Env) {
        let mut name = self.title(color);
        let indent = if place.width < DISC_ROOM { 0.2 } else { 1.7 };
        let size_for = |name: &str| place.width / (name.chars().count() as f32 * LETTER_WIDTH + indent + 0.5);
        if size_for(&name) < 12.0 {
            name = self.name(color).into();
        }
        let size = size_for(&name).min(place.height * 0.5).max(11.0);
        let room = ((place.width / size - indent) / LETTER_WIDTH) as usize;
        if name.chars().count() > room {
            name = excerpt(&name, room.saturating_sub(1));
        }
        let at = |letters: f32| Point::new(place.x + size * letters, place.center().y);
        if place.width >= DISC_ROOM {
            let disc = Shape::Circle(at(0.85), size * 0.38);
            painter.fill(disc.clone(), color.pick(game::Color::WHITE, game::Color::BLACK));
            painter.stroke(disc, game::Color::rgb(0x8a8f98), 1.5);
        }
        painter.fill(Shape::Caption(name, at(indent), size), env.theme.text());
    }

    /// The pieces taken, overlapping as far as they must, and the lead in material.
    fn paint_trophies(&self, painter: &mut Painter, color: Color, place: Rect, env: &Env) {
        let (trophies, lead) = (&self.captures[color.index()], self.lead(color));
        let size = place.height.min(place.width / 5.0).max(13.0);
        let lead_width = lead.as_ref().map_or(0.0, |lead| size * (0.15 + 0.38 * lead.len() as f32));
        let count = trophies.len() as f32;
        let row_width = if trophies.is_empty() {
            0.0
        } else {
            (size * (0.5 + count * 0.6)).min(place.width - lead_width)
        };
        let Point { x, y } = place.center();
        let row = Rect::new(x - (row_width + lead_width) / 2.0, y - size / 2.0, row_width, size);
        painter.fill(Shape::Rect(row, size * 0.2), DARK);
        let step = (row_width - size * 1.1) / (count - 1.0).max(1.0);
        for (index, &role) in trophies.iter().enumerate() {
            let square = Rect { x: row.x + size * 0.05 + step * index as f32, width: size, ..row };
            paint_piece(painter, Piece { color: !color, role }, square, 0.0);
        }
        if let Some(lead) = lead {
            painter.text(
                lead,
                Point::new(row.x + row_width + lead_width * 0.55, y),
                (size * 0.56).max(9.0),
                env.theme.text(),
            );
        }
    }
}

/// A running clock is lit, and red when time is low.
fn paint_clock(painter: &mut Painter, face: Face, place: Rect, env: &Env) {
    let mut ink = env.theme.text();
    if face.running || face.left_ms == 0 {
        painter
            .fill(Shape::Rect(place, 6.0), game::Color::rgb(if face.is_low() { 0xb3261e } else { 0x1d6b2a }));
        ink = game::Color::WHITE;
    }
    let time = face.text();
    let size = (place.height * 0.8).min(place.width / (time.len() as f32 * 0.62));
    painter.text(time, place.center(), size, ink);
}
