//! A player's line: name, the pieces taken, and the clock.

use std::f32::consts::PI;

use super::Table;
use crate::chess::rules::clock::Face;
use crate::chess::rules::{Color, Piece, Role};
use crate::chess::ui::board::{LIGHT, paint_piece, paint_side_disc};
use crate::chess::ui::text;
use crate::game::{self, Env, Painter, Point, Rect, Shape, excerpt, is_invisible};

/// How wide a letter is, for its height. Text can't be measured here.
const LETTER_WIDTH: f32 = 0.64;
const LONGEST_NAME: usize = 80;
/// A narrower line leaves out the pieces that were traded for their like.
const NARROW_LINE: f32 = 260.0;
/// Smaller pieces can't be told apart.
const SMALLEST_TROPHY: f32 = 13.0;

impl Table {
    /// The name with the rating where the record has one, the name alone, and the surname.
    fn names(&self, color: Color) -> [String; 3] {
        let own = &self.seats[color.index()].name;
        let tag = || self.record.tag(color.pick("White", "Black")).unwrap_or(text::side(color).get());
        let name = excerpt(if own.is_empty() { tag() } else { own }, LONGEST_NAME).replace(is_invisible, "");
        let title = match self.record.tag(color.pick("WhiteElo", "BlackElo")) {
            Some(rating) => format!("{name} ({})", excerpt(rating, 5)),
            None => name.clone(),
        };
        let surname = name.split(',').next().filter(|_| own.is_empty()).unwrap_or(&name).into();
        [title, name, surname]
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
        let ([mut description, ..], mut trophies) = (self.names(color), String::new());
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
        painter.moved(place.center(), turn, |painter| {
            let (left, mut right) = (size * 1.65 - width / 2.0, width / 2.0);
            let disc = Point::new(size * 0.75 - width / 2.0, 0.0);
            paint_side_disc(painter, color, disc, size * 0.36);
            if self.ending.is_none() && self.position().turn() == color {
                painter.stroke(Shape::Circle(disc, size * 0.58), env.colors.accent, 2.0);
            }
            if let Some(face) = self.face(color) {
                let clock_width = (height * 2.7).min(width * if width < NARROW_LINE { 0.3 } else { 0.4 });
                right -= clock_width;
                paint_clock(
                    painter,
                    face,
                    Rect::new(right, 2.0 - height / 2.0, clock_width, height - 4.0),
                    env,
                );
                right -= size * 0.4;
            }
            // The pieces leave room for the surname, or at least for its start.
            let names = self.names(color);
            let name_width = (names[2].chars().count() as f32 + 0.8) * size * LETTER_WIDTH;
            let room = right - left - name_width.min((right - left) * 0.55);
            let piece = (size * 1.6).min(height - 2.0);
            let trophies = Rect::new(right - room, -piece / 2.0, room, piece);
            let taken = self.paint_trophies(painter, color, trophies, width < NARROW_LINE, env);
            right -= if taken > 0.0 { taken + size * 0.5 } else { 0.0 };
            let name = fitting_name(names, ((right - left) / (size * LETTER_WIDTH)) as usize);
            painter.fill(Shape::Caption(name, Point::new(left, size * 0.05), size), env.colors.text);
        });
    }

    /// How many pieces of each kind a side has taken: in all, or beyond what the other has.
    fn trophies(&self, color: Color, only_surplus: bool) -> Vec<(Role, usize)> {
        let mut kinds = Vec::new();
        for alike in self.captures[color.index()].chunk_by(|one, other| one == other) {
            let lost =
                self.captures[(!color).index()].iter().filter(|&&role| only_surplus && role == alike[0]);
            let count = alike.len().saturating_sub(lost.count());
            kinds.extend((count > 0).then_some((alike[0], count)));
        }
        kinds
    }

    /// One piece of each kind taken, with their number, and the lead in material, at the right of
    /// `place`. Returns the width that they take.
    fn paint_trophies(
        &self,
        painter: &mut Painter,
        color: Color,
        place: Rect,
        only_surplus: bool,
        env: &Env,
    ) -> f32 {
        let (mut left, right) = (place.x + place.width, place.x + place.width);
        if let Some(lead) = self.lead(color) {
            let size = place.height * 0.6;
            let width = size * (0.3 + 0.7 * lead.len() as f32);
            if width > place.width {
                return 0.0;
            }
            left -= width;
            painter.text(lead, Point::new(left + width * 0.55, size * 0.06), size, env.colors.text);
        }
        let kinds = self.trophies(color, only_surplus);
        let breadth = |count: usize| if count > 1 { 1.35 } else { 1.0 };
        let breadths: f32 = kinds.iter().map(|kind| breadth(kind.1)).sum();
        let size = ((left - place.x) / breadths.max(1.0)).min(place.height);
        if kinds.is_empty() || size < SMALLEST_TROPHY {
            return right - left;
        }
        left -= size * breadths;
        let mut square = Rect::new(left, -size / 2.0, size, size);
        painter.fill(Shape::Rect(Rect { width: size * breadths, ..square }, size * 0.2), LIGHT);
        for (role, count) in kinds {
            paint_piece(painter, Piece { color: !color, role }, square, 0.0);
            if count > 1 {
                let at = Point::new(square.x + size * 1.08, size * 0.14);
                painter.text(count.to_string(), at, size * 0.6, game::Color::rgb(0x1b2028));
            }
            square.x += size * breadth(count);
        }
        right - left
    }
}

/// The first that fits in so many letters, or as much of the surname as does.
fn fitting_name(names: [String; 3], room: usize) -> String {
    let start = excerpt(&names[2], room.saturating_sub(1));
    names.into_iter().find(|name| name.chars().count() <= room).unwrap_or(start)
}

/// A running clock is lit, and red when time is low.
fn paint_clock(painter: &mut Painter, face: Face, place: Rect, env: &Env) {
    let mut ink = env.colors.text;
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
