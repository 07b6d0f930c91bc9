//! A painter's marks as SVG.

use std::fmt::Write;

use super::{Color, Ink, Mark, Painter, Rect, Segment, Shape};

impl Painter {
    /// The part of the picture that lies in `area`, as one element that needs no style sheet.
    pub fn svg(&self, area: Rect) -> String {
        self.svg_element(area, "", "")
    }

    /// The same as a file, which has a size and says what it shows.
    pub(crate) fn svg_file(&self, area: Rect, title: &str) -> String {
        let size = attributes(&[("width", area.width), ("height", area.height)]);
        self.svg_element(area, &(size + r#"role="img" "#), &format!("<title>{}</title>", escape(title)))
            + "\n"
    }

    fn svg_element(&self, area: Rect, more_attributes: &str, first_child: &str) -> String {
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {more_attributes}viewBox="{}" stroke-linecap="round" stroke-linejoin="round">{first_child}"#,
            numbers(&[area.x, area.y, area.width, area.height])
        );
        for mark in self.marks() {
            let _ = match mark {
                Mark::Shape(shape, ink) => svg.write_str(&element(shape, &inked(*ink))),
                Mark::Transform { origin, turn, scale, opacity } => {
                    let [origin, scale] = [origin, scale].map(|point| numbers(&[point.x, point.y]));
                    let [turn, opacity] = [turn.to_degrees(), *opacity].map(|value| numbers(&[value]));
                    write!(
                        svg,
                        r#"<g transform="translate({origin})rotate({turn})scale({scale})" opacity="{opacity}">"#
                    )
                }
                Mark::Restore => svg.write_str("</g>"),
            };
        }
        svg + "</svg>"
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn inked(ink: Ink) -> String {
    match ink {
        Ink::Fill(color) => paint("fill", color),
        Ink::Stroke(color, width) => {
            format!(r#"fill="none" {} stroke-width="{}""#, paint("stroke", color), numbers(&[width]))
        }
    }
}

/// The opacity stands apart, since office and drawing programs know no colour of eight digits.
fn paint(property: &str, Color(color): Color) -> String {
    let solid = format!(r##"{property}="#{:06x}""##, color >> 8);
    match color as u8 {
        u8::MAX => solid,
        alpha => format!(r#"{solid} {property}-opacity="{}""#, numbers(&[f32::from(alpha) / 255.0])),
    }
}

fn element(shape: &Shape, ink: &str) -> String {
    let path = |data: &str| format!(r#"<path d="{data}" {ink}/>"#);
    match shape {
        Shape::Rect(rect, radius) => {
            let place =
                attributes(&[("x", rect.x), ("y", rect.y), ("width", rect.width), ("height", rect.height)]);
            format!("<rect {place}{}{ink}/>", attributes(&[("rx", *radius)]))
        }
        Shape::Circle(center, radius) => {
            format!("<circle {}{ink}/>", attributes(&[("cx", center.x), ("cy", center.y), ("r", *radius)]))
        }
        Shape::Rects(rects) => path(&rects.iter().map(outline).collect::<String>()),
        Shape::Path(segments) => path(&segments.iter().map(segment).collect::<String>()),
        Shape::Art(data) => path(data),
        Shape::Text(text, at, height) | Shape::Caption(text, at, height) => {
            let anchor = if matches!(shape, Shape::Text(..)) { "middle" } else { "start" };
            let place = attributes(&[("x", at.x), ("y", at.y), ("font-size", *height)]);
            let text = escape(text);
            format!(
                r#"<text {place}text-anchor="{anchor}" dominant-baseline="central" font-family="system-ui, sans-serif" font-weight="600" {ink}>{text}</text>"#
            )
        }
    }
}

fn outline(rect: &Rect) -> String {
    let [width, height, left] = [rect.width, rect.height, rect.x].map(|length| numbers(&[length]));
    format!("M{}h{width}v{height}H{left}z", numbers(&[rect.x, rect.y]))
}

fn segment(segment: &Segment) -> String {
    match segment {
        Segment::Move(to) => format!("M{}", numbers(&[to.x, to.y])),
        Segment::Line(to) => format!("L{}", numbers(&[to.x, to.y])),
        Segment::Curve(via, to) => format!("Q{}", numbers(&[via.x, via.y, to.x, to.y])),
        Segment::Close => "z".into(),
    }
}

fn attributes(lengths: &[(&str, f32)]) -> String {
    lengths.iter().map(|(name, length)| format!(r#"{name}="{}" "#, numbers(&[*length]))).collect()
}

/// Rounded, so that the last bits, which differ between machines, don't show.
fn numbers(values: &[f32]) -> String {
    // By way of whole numbers, since printing floats costs a page kilobytes.
    let rounded = |value: &f32| {
        let thousandths = (value * 1000.0).round() as i32;
        let (sign, size) = (if thousandths < 0 { "-" } else { "" }, thousandths.unsigned_abs());
        let digits = format!("{sign}{}.{:03}", size / 1000, size % 1000);
        String::from(digits.trim_end_matches('0').trim_end_matches('.'))
    };
    values.iter().map(rounded).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use crate::game::{Color, Painter, Point, Rect};

    #[test]
    fn text_stays_text() {
        let mut painter = Painter::default();
        painter.text("<a> & b", Point::new(1.0, 2.5), 10.0, Color::BLACK);
        let svg = painter.svg(Rect::new(0.0, 0.0, 8.0, 8.0));
        assert!(svg.contains(r#"<text x="1" y="2.5" font-size="10" "#), "{svg}");
        assert!(svg.ends_with(">&lt;a> &amp; b</text></svg>"), "{svg}");
    }
}
