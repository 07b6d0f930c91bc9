//! The graph of a game's evaluation. White's chances rise from the bottom, as on the bar.

use super::{GLYPHS, Review};
use crate::chess::format::glyph_sign;
use crate::chess::rules::record::NodeId;
use crate::game::{Color, Env, Painter, Point, Rect, Segment, Shape};

/// In the order of `Fault`.
const FAULT_COLORS: [u32; 3] = [0x1f6fb5, 0xa85d00, 0xc4281f];

impl Review {
    fn plot(&self, area: Rect, ply: usize) -> Point {
        let share = self.stages[ply].verdict.map_or(500, |(score, _)| score.white_share());
        let across = ply as f32 / (self.stages.len() - 1).max(1) as f32;
        Point::new(area.x + area.width * across, area.y + area.height * (1.0 - share as f32 / 1000.0))
    }

    /// The position that lies under a point of the graph.
    pub(super) fn node_at(&self, area: Rect, point: Point) -> Option<NodeId> {
        let ply = (point.x - area.x) / area.width * (self.stages.len() - 1) as f32 + 0.5;
        self.stages.get(ply as usize).filter(|_| area.contains(point)).map(|stage| stage.node)
    }

    pub(super) fn paint_graph(&self, painter: &mut Painter, area: Rect, shown: NodeId, env: &Env) {
        let (right, bottom, middle) = (area.x + area.width, area.y + area.height, area.center().y);
        let grey = Color::rgb(0x8a8f98);
        let mut outline =
            vec![Segment::Move(Point::new(right, bottom)), Segment::Line(Point::new(area.x, bottom))];
        outline.extend((0..self.stages.len()).map(|ply| Segment::Line(self.plot(area, ply))));
        painter.rect(area, Color::rgb(0x3b3734));
        painter.fill(Shape::Path(outline), Color::rgb(0xf4f1ea));
        painter.line(Point::new(area.x, middle), Point::new(right, middle), grey, 1.0);
        painter.stroke(Shape::Rect(area.inset(0.5), 0.0), grey, 1.0);
        if let Some(Point { x, .. }) = self.ply_of(shown).map(|ply| self.plot(area, ply)) {
            painter.rect(
                Rect { x: (x - 1.5).max(area.x).min(right - 3.0), width: 3.0, ..area },
                env.colors.accent,
            );
        }
        let radius = (area.height * 0.14).max(6.0);
        let inner = area.inset(radius + 2.0);
        for (ply, fault) in self.faults() {
            let Point { x, y } = self.plot(area, ply);
            let center = Point::new(
                x.max(inner.x).min(inner.x + inner.width),
                y.max(inner.y).min(inner.y + inner.height),
            );
            painter.circle(center, radius, Color::rgb(FAULT_COLORS[fault as usize]));
            painter.text(
                glyph_sign(GLYPHS[fault as usize]).unwrap_or_default(),
                center,
                radius * 1.25,
                Color::WHITE,
            );
        }
    }
}
