//! A position as a picture for print: the board, its arrows, and whose move it is.

use super::board::{Grid, Sketch, paint_piece, paint_side_disc};
use super::text;
use crate::chess::rules::{Color, Setup, Square};
use crate::game::{self, Context, Effect, Icon, Layout, Painter, Point, Rect, Shape, Widget};

crate::commands! {
    pub enum Download {
        Svg = "download-svg",
        Png = "download-png",
    }
}

crate::texts! {
    AS_SVG = "Picture (SVG)" | "Imagem (SVG)" | "Imagen (SVG)";
    AS_PNG = "Picture (PNG)" | "Imagem (PNG)" | "Imagen (PNG)";
}

const CELL: f32 = 50.0;
const CAPTION_HEIGHT: f32 = 32.0;
const AREA: Rect = Rect::new(0.0, 0.0, 8.0 * CELL, 8.0 * CELL + CAPTION_HEIGHT);
/// Sharp in a newsletter's column of 600 pixels, on a dense screen.
const PNG_SCALE: f32 = 3.0;

pub struct Picture {
    pub setup: Setup,
    pub bottom: Color,
    pub sketches: Vec<Sketch>,
    /// How the game ended here, if it did.
    pub ending: Option<String>,
}

impl Picture {
    /// The board without its caption.
    pub(super) fn paint_board(
        &self,
        painter: &mut Painter,
        layout: Layout,
        squares: Option<[game::Color; 2]>,
    ) {
        let grid = Grid { layout, bottom: self.bottom };
        grid.paint(painter, squares);
        for square in Square::all() {
            if let Some(piece) = self.setup.squares[square.index()] {
                paint_piece(painter, piece, grid.rect(square), 0.0);
            }
        }
        self.sketches.iter().for_each(|sketch| sketch.paint(painter, grid));
    }

    fn caption(&self) -> String {
        self.ending.clone().unwrap_or_else(|| text::TO_MOVE.with(&[&text::side(self.setup.turn)]))
    }

    fn marks(&self, squares: Option<[game::Color; 2]>) -> Painter {
        let (mut painter, middle) = (Painter::default(), AREA.height - CAPTION_HEIGHT / 2.0);
        painter.rect(AREA, game::Color::WHITE);
        self.paint_board(&mut painter, Layout { left: 0.0, top: 0.0, cell: CELL }, squares);
        let indent = if self.ending.is_some() { 8.0 } else { 30.0 };
        if self.ending.is_none() {
            paint_side_disc(&mut painter, self.setup.turn, Point::new(15.0, middle), 7.0);
        }
        painter.fill(
            Shape::Caption(self.caption(), Point::new(indent, middle), 15.0),
            game::Colors::of(game::Theme::Light).text,
        );
        painter
    }

    /// With the light and the dark squares' colours, unless they are the usual ones.
    pub fn svg(&self, squares: Option<[game::Color; 2]>) -> String {
        self.marks(squares)
            .svg_file(AREA, &format!("{} {}. FEN: {}", text::BOARD, self.caption(), self.setup.fen()))
    }

    pub(super) fn download(&self, form: &Download, cx: &mut Context) {
        cx.request(match form {
            Download::Svg => {
                Effect::Download { name: "position.svg".into(), text: self.svg(cx.colors.squares) }
            }
            Download::Png => Effect::DownloadPicture {
                name: "position.png".into(),
                picture: self.marks(cx.colors.squares),
                area: AREA,
                scale: PNG_SCALE,
            },
        });
    }
}

pub(super) fn download_buttons() -> Vec<Widget> {
    vec![
        Widget::action(Download::Png, Icon::DOWNLOAD, AS_PNG),
        Widget::action(Download::Svg, Icon::DOWNLOAD, AS_SVG),
    ]
}
