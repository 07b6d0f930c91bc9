//! A player's line: name, the pieces taken, and the clock.

use std::f32::consts::PI;

use super::Table;
use crate::chess::rules::clock::Face;
use crate::chess::rules::{Color, Piece};
use crate::chess::ui::board::{DARK, paint_piece, paint_side_disc};
use crate::chess::ui::text;
use crate::game::{self, Env, Painter, Point, Rect, Shape, excerpt, is_invisible};

/// How wide a letter is, for its height. Text can't be measured here.
const LETTER_WIDTH: f32 = 0.64;
const LONGEST_NAME: usize = 80;

impl Table {
    fn name(&self, color: Color) -> String {
        let name = match &self.seats[color.index()].name[..] {
            "" => self.record.tag(color.pick("White", "Black")).unwrap_or(text::side(color).get()),
            name => name,
        };
        excerpt(name, LONGEST_NAME).replace(is_invisible, "")
    }

    /// The name, with the rating where the record has one.
    fn title(&self, color: Color) -> String {
        match self.record.tag(color.pick("WhiteElo", "BlackElo")) {
            Some(rating) => format!("{} ({})", self.name(color), excerpt(rating, 5)),
            None => self.name(color),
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

    /// The line in words.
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
        let size = (height * 0.52).min(width / 26.0).clamp(12.0, 28.0);
        painter.transformed(place.center(), turn, Point::new(1.0, 1.0), |painter| {
            let (left, mut right) = (size * 1.65 - width / 2.0, width / 2.0);
            let disc = Point::new(size * 0.75 - width / 2.0, 0.0);
            paint_side_disc(painter, color, disc, size * 0.36);
            if self.ending.is_none() && self.position().turn() == color {
                painter.stroke(Shape::Circle(disc, size * 0.58), env.theme.accent(), 2.0);
            }
            if let Some(face) = self.face(color) {
                let clock_width = (height * 2.7).min(width * 0.4);
                right -= clock_width;
                paint_clock(
                    painter,
                    face,
                    Rect::new(right, 2.0 - height / 2.0, clock_width, height - 4.0),
                    env,
                );
                right -= size * 0.4;
            }
            // The name comes first, but leaves the pieces a third of the room, unless that is tiny.
            let name_width = self.title(color).chars().count() as f32 * size * LETTER_WIDTH;
            let room = (right - left - name_width).max((right - left) / 3.0);
            let piece = size * 1.3;
            if room > piece * 1.5 {
                right -= self.paint_trophies(
                    painter,
                    color,
                    Rect::new(right - room, -piece / 2.0, room, piece),
                    env,
                );
            }
            let name = self.fitting_name(color, ((right - left) / (size * LETTER_WIDTH)) as usize);
            painter.fill(Shape::Caption(name, Point::new(left, size * 0.05), size), env.theme.text());
        });
    }

    /// With the rating, or without, or as much of the surname as fits in so many letters.
    fn fitting_name(&self, color: Color, room: usize) -> String {
        let name = self.name(color);
        let surname = String::from(name.split(',').next().unwrap_or_default());
        let start = excerpt(&surname, room.saturating_sub(1));
        [self.title(color), name, surname]
            .into_iter()
            .find(|name| name.chars().count() <= room)
            .unwrap_or(start)
    }

    /// The pieces taken, overlapping as far as they must, and the lead in material, at the right of
    /// `place`. Returns the width that they take.
    fn paint_trophies(&self, painter: &mut Painter, color: Color, place: Rect, env: &Env) -> f32 {
        let (trophies, size) = (&self.captures[color.index()], place.height);
        let (mut left, right) = (place.x + place.width, place.x + place.width);
        if let Some(lead) = self.lead(color) {
            let width = size * (0.2 + 0.45 * lead.len() as f32);
            left -= width;
            painter.text(lead, Point::new(left + width * 0.55, size * 0.04), size * 0.68, env.theme.text());
        }
        let gaps = trophies.len() as f32 - 1.0;
        let step = ((left - place.x - size) / gaps.max(1.0)).min(size * 0.55);
        if !trophies.is_empty() && step > size * 0.15 {
            let width = size + step * gaps;
            left -= width;
            painter.fill(Shape::Rect(Rect { x: left, width, ..place }, size * 0.2), DARK.alpha(0.7));
            for (index, &role) in trophies.iter().enumerate() {
                let square = Rect { x: left + step * index as f32, width: size, ..place };
                paint_piece(painter, Piece { color: !color, role }, square, 0.0);
            }
        }
        right - left
    }
}

/// A running clock is lit, and red when time is low.
fn paint_clock(painter: &mut Painter, face: Face, place: Rect, env: &Env) {
    let mut ink = env.theme.text();
    if face.running || face.left_ms == 0 {
        painter
            .fill(Shape::Rect(place, 6.0), game::Color::rgb(if face.is_low() { 0xb3261e } else { 0x1d6b2a }));
        ink = game::Color::WHITE;
    } else {
        painter.fill(Shape::Rect(place, 6.0), ink.alpha(0.09));
    }
    let time = face.text();
    let size = (place.height * 0.74).min(place.width / (time.len() as f32 * 0.66));
    painter.text(time, place.center(), size, ink);
}
