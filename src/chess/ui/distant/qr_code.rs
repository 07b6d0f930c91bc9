//! An invitation's link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::text;
use crate::game::{Color, Rect, Shape, Widget};

const MODULE_PIXELS: i32 = 4;
/// The white margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// A QR code of the address, or else a line that says why there is none.
pub fn widget(url: &str) -> Option<Widget> {
    if !is_reachable(url) {
        return Some(Widget::text(text::ONLY_HERE).quiet());
    }
    let code = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok()?;
    let pixels = |modules: i32| (modules * MODULE_PIXELS) as f32;
    let mut dark = Vec::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            dark.push(Rect::new(pixels(x + QUIET_ZONE), pixels(y + QUIET_ZONE), pixels(1), pixels(1)));
        }
    }
    let side = pixels(code.size() + 2 * QUIET_ZONE) as u16;
    Some(Widget::picture(text::QR_CODE.get(), side, side, |painter, area| {
        painter.rect(area, Color::WHITE);
        painter.fill(Shape::Rects(dark), Color::BLACK);
    }))
}

/// An address on the home network counts: the friend's phone may well be on it.
fn is_reachable(url: &str) -> bool {
    let Some((scheme, rest)) = url.split_once("://") else { return false };
    let host = rest.split(['/', ':']).next().unwrap_or_default();
    let is_loopback = host.rsplit('.').next() == Some("localhost")
        || host == "0.0.0.0"
        || rest.starts_with("[::1]")
        || (host.starts_with("127.") && host.ends_with(|last: char| last.is_ascii_digit()));
    scheme.starts_with("http") && !is_loopback
}

#[cfg(test)]
mod tests {
    use super::is_reachable;

    #[test]
    fn only_an_address_that_another_device_can_open_gets_a_code() {
        for url in
            ["https://chess.example/", "http://192.168.1.5:8080/", "http://[fd00::2]/", "http://127.example/"]
        {
            assert!(is_reachable(url), "{url}");
        }
        for url in [
            "http://127.0.0.1:8080/",
            "http://localhost/",
            "http://a.localhost:1/",
            "http://[::1]/",
            "file:///a",
        ] {
            assert!(!is_reachable(url), "{url}");
        }
    }
}
