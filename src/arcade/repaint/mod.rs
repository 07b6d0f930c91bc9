//! Finds what differs between two pictures, so that the still parts of a board are drawn once.

mod art;
mod bounds;

use bounds::Bounds;

use crate::game::{Ink, Mark, Painter, Rect, Shape, fingerprint_on};

/// A shape is looked for among so many of the last picture's, from the last one found.
const LOOKAHEAD: usize = 48;
/// Beyond so many patches, or this share of the canvas, drawing it all is as quick.
const MOST_PATCHES: usize = 24;
const MOST_SHARE: f32 = 0.6;

/// What a canvas shows.
#[derive(Default)]
pub struct Shown {
    pub area: Rect,
    pixel_ratio: f32,
    picture: Painter,
    shapes: Vec<Placed>,
    art: Vec<(&'static str, Bounds)>,
}

/// A shape of the picture.
struct Placed {
    mark: usize,
    /// The fingerprint of the transforms around it.
    setting: u64,
    bounds: Bounds,
}

/// What brings a canvas up to date.
pub enum Repaint<'a> {
    Nothing,
    /// These rectangles, on whole device pixels, are cleared, and the picture is drawn within them alone.
    Patches(Vec<Rect>, Painter),
    Whole(&'a Painter),
}

impl Shown {
    pub fn change_to(&mut self, picture: Painter, area: Rect, pixel_ratio: f32) -> Repaint<'_> {
        let is_same_canvas = (self.area, self.pixel_ratio) == (area, pixel_ratio);
        (self.area, self.pixel_ratio) = (area, pixel_ratio);
        let patches = self.replace(picture);
        let rects: Vec<_> = patches.iter().map(|patch| patch.rect()).collect();
        let size: f32 = rects.iter().map(|rect| rect.width * rect.height).sum();
        if !is_same_canvas || rects.len() > MOST_PATCHES || size > MOST_SHARE * area.width * area.height {
            Repaint::Whole(&self.picture)
        } else if rects.is_empty() {
            Repaint::Nothing
        } else {
            Repaint::Patches(rects, self.within(&patches))
        }
    }

    /// The canvas may have lost its pixels.
    pub fn forget(&mut self) {
        self.pixel_ratio = 0.0;
    }

    /// Returns patches that cover each shape which has come or gone. The others keep their order.
    fn replace(&mut self, picture: Painter) -> Vec<Bounds> {
        let (area, pixel_ratio, mut patches) = (self.area, self.pixel_ratio, Vec::new());
        let mut patch = |bounds: Bounds| add_patch(&mut patches, bounds.snapped(area, pixel_ratio));
        let (old_marks, mut old) = (self.picture.marks(), &self.shapes[..]);
        let mut shapes = Vec::with_capacity(old.len());
        let (mut transforms, mut settings, mut setting) = (Vec::new(), Vec::new(), 1);
        for (index, mark) in picture.marks().iter().enumerate() {
            match mark {
                Mark::Transform { origin, turn, scale, opacity } => {
                    transforms.push(mark);
                    settings.push(setting);
                    for value in [origin.x, origin.y, *turn, scale.x, scale.y, *opacity] {
                        setting = fingerprint_on(setting, &value.to_le_bytes());
                    }
                }
                Mark::Restore => {
                    transforms.pop();
                    setting = settings.pop().unwrap_or(setting);
                }
                Mark::Shape(shape, ink) => {
                    let is_it = |old: &Placed| old.setting == setting && is_same(&old_marks[old.mark], mark);
                    let bounds = if let Some(found) = old.iter().take(LOOKAHEAD).position(is_it) {
                        let (passed, rest) = old.split_at(found);
                        passed.iter().for_each(|gone| patch(gone.bounds));
                        old = &rest[1..];
                        rest[0].bounds
                    } else {
                        let own = Bounds::of_shape(shape, &mut |data| art_bounds(&mut self.art, data));
                        let bounds = own.placed(outline(*ink), &transforms);
                        patch(bounds);
                        bounds
                    };
                    shapes.push(Placed { mark: index, setting, bounds });
                }
            }
        }
        old.iter().for_each(|gone| patch(gone.bounds));
        (self.picture, self.shapes) = (picture, shapes);
        patches
    }

    /// The picture without what misses all these patches.
    fn within(&self, patches: &[Bounds]) -> Painter {
        let is_hit = |bounds: Bounds| patches.iter().any(|patch| patch.overlaps(&bounds));
        let (mut kept, mut transforms, mut shapes) = (Vec::new(), Vec::new(), self.shapes.iter());
        for mark in self.picture.marks() {
            match mark {
                Mark::Transform { .. } => {
                    transforms.push(mark);
                    kept.push(mark.clone());
                }
                Mark::Restore => {
                    transforms.pop();
                    if kept.pop_if(|last| matches!(last, Mark::Transform { .. })).is_none() {
                        kept.push(Mark::Restore);
                    }
                }
                Mark::Shape(..) if shapes.next().is_some_and(|shape| !is_hit(shape.bounds)) => {}
                Mark::Shape(Shape::Rects(rects), ink) => {
                    let mut rects = rects.clone();
                    rects.retain(|&rect| is_hit(Bounds::of_rect(rect).placed(outline(*ink), &transforms)));
                    kept.push(Mark::Shape(Shape::Rects(rects), *ink));
                }
                Mark::Shape(..) => kept.push(mark.clone()),
            }
        }
        Painter::from(kept)
    }
}

/// Joins it to a patch that it overlaps.
fn add_patch(patches: &mut Vec<Bounds>, mut new: Bounds) {
    if patches.len() > MOST_PATCHES || !new.overlaps(&new) {
        return;
    }
    while let Some(index) = patches.iter().position(|patch| patch.overlaps(&new)) {
        new.cover(patches.swap_remove(index));
    }
    patches.push(new);
}

/// Art is told apart by its address, which spares reading it.
fn is_same(old: &Mark, new: &Mark) -> bool {
    match (old, new) {
        (Mark::Shape(Shape::Art(old), old_ink), Mark::Shape(Shape::Art(new), new_ink)) => {
            std::ptr::eq(*old, *new) && old_ink == new_ink
        }
        _ => old == new,
    }
}

fn art_bounds(known: &mut Vec<(&'static str, Bounds)>, data: &'static str) -> Bounds {
    known.iter().find(|entry| std::ptr::eq(entry.0, data)).map(|entry| entry.1).unwrap_or_else(|| {
        known.push((data, art::bounds(data)));
        known[known.len() - 1].1
    })
}

fn outline(ink: Ink) -> f32 {
    if let Ink::Stroke(_, width) = ink { width } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Color, Point, Rng};

    const AREA: Rect = Rect::new(0.0, 0.0, 60.0, 60.0);

    /// Each square is moved into its place.
    fn picture(squares: &[(usize, usize, u32)]) -> Painter {
        let mut painter = Painter::default();
        for &(x, y, color) in squares {
            painter.transformed(Point::new(x as f32, y as f32), 0.0, Point::new(-2.0, 2.0), |painter| {
                painter.rect(Rect::new(-3.0, 0.0, 3.0, 3.0), Color(color));
            });
        }
        painter
    }

    fn color_at(picture: &Painter, point: Point) -> Option<Ink> {
        picture.marks().chunks(3).rev().find_map(|marks| match marks {
            [Mark::Transform { origin, .. }, Mark::Shape(_, ink), Mark::Restore] => {
                Rect::new(origin.x, origin.y, 6.0, 6.0).contains(point).then_some(*ink)
            }
            _ => panic!("a transform has lost its shape or its end"),
        })
    }

    #[test]
    fn patches_turn_any_picture_into_the_next() {
        let (mut rng, mut shown, mut squares, mut patched) = (Rng::new(1), Shown::default(), Vec::new(), 0);
        for _ in 0..300 {
            let before = picture(&squares);
            match (rng.below(4), rng.below(squares.len()), rng.below(squares.len())) {
                (0, at, _) if squares.len() > 20 => _ = squares.remove(at),
                (1, at, other) if !squares.is_empty() => squares.swap(at, other),
                (_, at, _) => squares.insert(at, (rng.below(60), rng.below(60), rng.next_u32())),
            }
            let after = picture(&squares);
            let Repaint::Patches(rects, part) = shown.change_to(after.clone(), AREA, 1.0) else { continue };
            patched += 1;
            for point in (0..900).map(|at| Point::new((at % 30 * 2) as f32, (at / 30 * 2) as f32)) {
                let drawn = if rects.iter().any(|rect| rect.contains(point)) { &part } else { &before };
                assert_eq!(color_at(drawn, point), color_at(&after, point), "{point:?}");
            }
        }
        assert!(patched > 200, "{patched}");
    }

    #[test]
    fn a_still_picture_is_drawn_once_unless_the_canvas_changes() {
        let (mut shown, still) = (Shown::default(), picture(&[(1, 1, 7), (30, 30, 8)]));
        assert!(matches!(shown.change_to(still.clone(), AREA, 1.0), Repaint::Whole(_)));
        assert!(matches!(shown.change_to(still.clone(), AREA, 1.0), Repaint::Nothing));
        assert!(matches!(shown.change_to(still.clone(), AREA, 2.0), Repaint::Whole(_)));
        shown.forget();
        assert!(matches!(shown.change_to(still, AREA, 2.0), Repaint::Whole(_)));
    }
}
