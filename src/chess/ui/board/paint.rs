//! The picture of the board: squares, marks, pieces, and what lies over them.

use std::f32::consts::PI;

use super::{Board, Grid, Sketch, paint_piece};
use crate::chess::rules::record::GameResult;
use crate::chess::rules::{self, Piece, Square};
use crate::game::{Color, Env, Icon, Millis, Painter, Point, Rect, Shape, glide};

const LAST_MOVE: Color = Color::rgb(0x9bc700).alpha(0.41);
const SELECTED: Color = Color::rgb(0x14551e).alpha(0.5);
const PREMOVE: Color = Color::rgb(0x141e55).alpha(0.45);
const CHECK: Color = Color::rgb(0xe70000);

const SHAKE_MS: Millis = 320.0;
const ENDING_MS: Millis = 450.0;

/// What the board's owner adds to the picture.
pub struct Scene {
    pub grid: Grid,
    /// The far side's pieces face the far player.
    pub face_to_face: bool,
    /// The result, and when it came.
    pub ending: Option<(GameResult, Millis)>,
    pub sketches: Vec<Sketch>,
    /// A sign such as `?!` for the last move, and the colour of its badge.
    pub verdict: Option<(&'static str, Color)>,
}

impl Scene {
    fn turn(&self, piece: Piece) -> f32 {
        if self.face_to_face && piece.color != self.grid.bottom { PI } else { 0.0 }
    }

    fn ending_progress(&self, env: &Env) -> f32 {
        self.ending.map_or(1.0, |(_, since)| glide(env, since, ENDING_MS))
    }
}

impl Board {
    pub fn is_moving(&self, scene: &Scene, env: &Env) -> bool {
        self.motion.progress(env).min(self.shake_progress(env)).min(scene.ending_progress(env)) < 1.0
    }

    fn shake_progress(&self, env: &Env) -> f32 {
        self.refused.map_or(1.0, |(since, _)| glide(env, since, SHAKE_MS))
    }

    pub fn paint(&self, painter: &mut Painter, scene: &Scene, env: &Env) {
        let grid = scene.grid;
        grid.paint(painter, env.colors.squares);
        self.paint_marks(painter, grid);
        self.paint_pieces(painter, scene, env);
        self.paint_badges(painter, scene, env);
        let drawing = self.drag.and_then(|drag| drag.sketch(grid));
        for sketches in [&scene.sketches, &self.sketches, drawing.as_slice()] {
            sketches.iter().for_each(|sketch| sketch.paint(painter, grid));
        }
        self.paint_verdict(painter, scene, env);
        if let Some((square, hue)) = self.pen_down.zip(self.pen) {
            painter.rect(grid.rect(square), hue.color().alpha(0.4));
        }
        self.paint_choices(painter, scene);
        if let Some(square) = self.cursor {
            grid.paint_cursor(painter, square);
        }
        if let Some((from, at, touch)) = self.held()
            && let Some(piece) = self.position.piece_at(from)
        {
            // A finger would hide a piece of the usual size.
            let lift = if touch { grid.layout.cell * 0.3 } else { 0.0 };
            paint_piece(
                painter,
                piece,
                grid.around(Point::new(at.x, at.y - lift)).inset(-lift),
                scene.turn(piece),
            );
        }
    }

    /// The square of the piece that is being dragged, where it is, and whether under a finger.
    fn held(&self) -> Option<(Square, Point, bool)> {
        let drag = self.drag.filter(|drag| drag.lifted)?;
        Some((self.selected?, drag.at, drag.down.touch))
    }

    fn paint_marks(&self, painter: &mut Painter, grid: Grid) {
        let cell = grid.layout.cell;
        for (mv, color) in [(self.last_move, LAST_MOVE), (self.premove, PREMOVE)] {
            let Some(mv) = mv else { continue };
            painter.rect(grid.rect(mv.from), color);
            painter.rect(grid.rect(mv.to), color);
            grid.outline(painter, mv.to, Color::BLACK.alpha(0.3), 0.03);
        }
        let king = self.position.king(self.position.turn());
        if self.position.in_check() {
            for radius in [0.5, 0.46, 0.42, 0.38, 0.33] {
                painter.circle(grid.rect(king).center(), cell * radius, CHECK.alpha(0.3));
            }
        }
        let tint = if self.is_premoving() { PREMOVE } else { SELECTED };
        if let Some(square) = self.selected {
            painter.rect(grid.rect(square), tint);
        }
        if self.refused.is_some() {
            painter.rect(grid.rect(king), CHECK.alpha(0.35));
            grid.outline(painter, king, CHECK, 0.07);
        }
        let hovered = self.held().and_then(|(_, at, _)| grid.square_at(at));
        for square in self.targets() {
            let rect = grid.rect(square);
            if hovered == Some(square) {
                painter.rect(rect, tint);
            } else if self.position.occupied().has(square) {
                painter.stroke(Shape::Circle(rect.center(), cell * 0.45), tint, cell * 0.1);
            } else {
                painter.circle(rect.center(), cell * 0.15, tint);
            }
        }
    }

    fn paint_pieces(&self, painter: &mut Painter, scene: &Scene, env: &Env) {
        let grid = scene.grid;
        let progress = self.motion.progress(env);
        let ghost = |painter: &mut Painter, square, piece, opacity| {
            painter
                .faded(opacity, |painter| paint_piece(painter, piece, grid.rect(square), scene.turn(piece)));
        };
        let (glides, fades) = if progress < 1.0 {
            (&self.motion.glides[..], &self.motion.fades[..])
        } else {
            (&[][..], &[][..])
        };
        for &(square, piece) in fades {
            ghost(painter, square, piece, 1.0 - progress);
        }
        let in_hand = self.held().map(|held| held.0).or(self.promotion.map(|mv| mv.from));
        let mut paint = |from, to| {
            let Some(piece) = self.position.piece_at(to) else { return };
            if in_hand == Some(to) {
                ghost(painter, to, piece, 0.25);
            } else {
                let center = grid.rect(from).center().towards(grid.rect(to).center(), progress);
                paint_piece(
                    painter,
                    piece,
                    grid.around(center),
                    scene.turn(piece) + self.tilt(piece, scene, env),
                );
            }
        };
        for square in Square::all() {
            if glides.iter().all(|glide| glide.1 != square) {
                paint(square, square);
            }
        }
        glides.iter().for_each(|&(from, to)| paint(from, to));
    }

    /// A beaten king falls over, and one whose safety forbids a move shakes.
    fn tilt(&self, piece: Piece, scene: &Scene, env: &Env) -> f32 {
        let shake = self.shake_progress(env);
        if piece.role != rules::Role::King {
            0.0
        } else if scene.ending.is_some_and(|(result, _)| result == GameResult::Win(!piece.color)) {
            let fall = scene.ending_progress(env);
            -fall * fall * PI / 2.0
        } else if shake < 1.0 && piece.color == self.position.turn() {
            let swing = ((shake * 3.0 + 0.25).fract() * 4.0 - 2.0).abs() - 1.0;
            swing * (1.0 - shake) * 0.3
        } else {
            0.0
        }
    }

    /// A star for the winner's king, or an equals sign for both.
    fn paint_badges(&self, painter: &mut Painter, scene: &Scene, env: &Env) {
        let Some((result, _)) = scene.ending else { return };
        let cell = scene.grid.layout.cell;
        for color in rules::Color::ALL.into_iter().filter(|&color| result != GameResult::Win(!color)) {
            let square = scene.grid.rect(self.position.king(color));
            let center = Point::new(square.x + cell * 0.8, square.y + cell * 0.2);
            let radius = cell * 0.2 * scene.ending_progress(env);
            let (fill, sign) = if result == GameResult::Draw {
                (0x4a5260, "M6 8h12v3H6zm0 5h12v3H6z")
            } else {
                (0x1d7a2a, Icon::STAR.0)
            };
            painter.circle(center, radius, Color::rgb(fill));
            painter.within(Rect::new(center.x, center.y, 0.0, 0.0).inset(-radius * 0.85), 24.0, |painter| {
                painter.fill(Shape::Art(sign), Color::WHITE);
            });
        }
    }

    fn paint_verdict(&self, painter: &mut Painter, scene: &Scene, env: &Env) {
        let Some(((sign, color), mv)) = scene.verdict.zip(self.last_move) else { return };
        let (square, cell) = (scene.grid.rect(mv.to), scene.grid.layout.cell);
        let center = Point::new(square.x + cell * 0.79, square.y + cell * 0.21);
        painter.faded(self.motion.progress(env), |painter| {
            painter.circle(center, cell * 0.21, color);
            painter.text(sign, Point::new(center.x, center.y + cell * 0.015), cell * 0.27, Color::WHITE);
        });
    }

    fn paint_choices(&self, painter: &mut Painter, scene: &Scene) {
        let (Some(color), true) = (self.mover, self.is_promoting()) else { return };
        painter.rect(scene.grid.bounds(), Color::BLACK.alpha(0.55));
        for (square, role) in self.choices() {
            let (rect, piece) = (scene.grid.rect(square), Piece { color, role });
            painter.fill(Shape::Rect(rect.inset(1.0), rect.width * 0.2), Color::rgb(0xdfe3e9));
            paint_piece(painter, piece, rect.inset(rect.width * 0.05), scene.turn(piece));
        }
    }
}
