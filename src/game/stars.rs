//! Up to three stars, for how well a level or a stage went.

use super::{Color, Icon, Painter, Rect, Shape, Widget, shared_text};

pub const GOLD: Color = Color::rgb(0xffcf33);

impl Widget {
    pub fn stars(count: usize) -> Self {
        Self::picture(&shared_text::STARS.with(&[&count]), 60, 20, |painter, _| {
            (0..3).for_each(|at| painter.star(Rect::new(20.0 * at as f32, 0.0, 20.0, 20.0), at < count));
        })
    }
}

impl Painter {
    pub fn star(&mut self, area: Rect, is_earned: bool) {
        self.within(area, 24.0, |painter| {
            if is_earned {
                painter.fill(Shape::Art(Icon::STAR.0), GOLD);
            }
            painter.stroke(
                Shape::Art(Icon::STAR.0),
                Color::rgb(if is_earned { 0xb97d0a } else { 0x8891a0 }),
                1.4,
            );
        });
    }
}
