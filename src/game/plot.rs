//! The widgets of the statistics: figures, and small plots.

use super::{Env, Point, Segment, Shape, Widget};

const PLOT: (u16, u16) = (360, 96);
/// The room for the scale's numbers, in pixels.
const SCALE_WIDTH: f32 = 40.0;
/// Beyond so many values their dots would merge.
const MOST_DOTS: usize = 40;

impl Widget {
    /// Large numbers side by side, each above its name.
    pub fn figures(figures: &[(usize, String)]) -> Self {
        let figure = |(number, name): &(usize, String)| {
            Self::column(vec![Self::text(number.to_string()).strong(), Self::text(name).quiet()])
        };
        Self::row(figures.iter().map(figure).collect()).class("figures")
    }

    /// A line through the values, from the earliest on the left. The caption should say what it shows.
    pub(crate) fn plot(caption: &str, values: &[usize], env: &Env) -> Self {
        let least = values.iter().copied().min().unwrap_or(0);
        let most = values.iter().copied().fold(least + 1, usize::max);
        let plot = Self::picture("", PLOT.0, PLOT.1, |painter, area| {
            let (area, faint) = (area.inset(8.0), env.colors.text.alpha(0.75));
            let y = |value: usize| area.y + area.height * (most - value) as f32 / (most - least) as f32;
            let (left, right) = (SCALE_WIDTH, area.x + area.width);
            for value in [least, most] {
                painter.fill(Shape::Caption(value.to_string(), Point::new(0.0, y(value)), 12.0), faint);
                painter.line(Point::new(left, y(value)), Point::new(right, y(value)), faint.alpha(0.25), 1.0);
            }
            let (step, mut line) = ((right - left) / (values.len().max(2) - 1) as f32, Vec::new());
            for (index, &value) in values.iter().enumerate() {
                let point = Point::new(left + step * index as f32, y(value));
                line.push(if index == 0 { Segment::Move(point) } else { Segment::Line(point) });
                if values.len() <= MOST_DOTS {
                    painter.circle(point, 3.0, env.colors.accent);
                }
            }
            painter.stroke(Shape::Path(line), env.colors.accent, 2.0);
        });
        Self::column(vec![plot, Self::text(caption).quiet()]).class("plot")
    }

    /// A bar between its name and its numbers in words. Its parts, the best first, are shares of `whole`.
    pub(crate) fn meter(name: &str, parts: &[usize], whole: usize, words: &str) -> Self {
        let part = |count: &usize| {
            Self::element("span").with("style", &format!("width:{}%", (100 * count).div_ceil(whole.max(1))))
        };
        let bar = Self::element("span").class("track").holding(parts.iter().map(part).collect());
        Self::element("div").class("meter").holding(vec![Self::text(name), Self::text(words).quiet(), bar])
    }
}
