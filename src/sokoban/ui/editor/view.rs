//! The editor's picture, labels and buttons.

use super::command::Command;
use super::state::{Editor, not_ready};
use super::text;
use super::tool::Tool;
use crate::game::{Color, Env, GOLD, Icon, Painter, Point, Rect, Segment, Shape, View, Widget, shared_text};
use crate::sokoban::rules::level::{LevelError, MAX_SIDE};
use crate::sokoban::saves::library::{LONGEST_COMMENT, LONGEST_NAME};
use crate::sokoban::ui::art::Pose;
use crate::sokoban::ui::paint::Scene;
use crate::sokoban::ui::{art, squares};

const ROTATE: Icon = Icon("M20 4v5h-5m4.5 0A8 8 0 1 0 20 13");
const MIRROR: Icon = Icon("M12 3v18M8 7 3 17h5zm8 0 5 10h-5z");
const FLIP: Icon = Icon("M3 12h18M7 8l10-5v5zm0 8 10 5v-5z");
const PAPER: Color = Color::rgb(0x2a3140);
const PAPER_LINES: Color = Color::rgb(0x4d586c);

impl Editor {
    pub(super) fn paint_sheet(&self, painter: &mut Painter, env: &Env) {
        let sketch = &self.sketch;
        let is_floor = &|cell| self.checked.as_ref().is_ok_and(|level| level.is_floor(cell));
        let layout = self.camera.layout(env);
        let scene = Scene::on_canvas(sketch, is_floor, layout, env);
        // Squares that are not yet floor show as graph paper.
        let paper = scene.squares(&|cell| !is_floor(cell));
        scene.blocks(painter, &paper, 0.0, PAPER_LINES);
        scene.blocks(painter, &paper, 0.5 / layout.cell, PAPER);
        scene.paint(painter);
        for square in scene.squares(&|cell| sketch.squares[cell].has_keeper()).into_iter().take(2) {
            scene.keeper(painter, square, Pose::STANDING);
        }
        if let Err(LevelError::Open(place) | LevelError::TwoPlayers(place)) = self.checked {
            let cell = (place.row - 1) * sketch.width + place.column - 1;
            painter.within(scene.square(cell), art::SIDE, art::cross);
        }
        if self.pen.is_none() {
            self.paint_unused(painter, &scene);
        }
        let Some(selection) = &self.selection else { return scene.ring(painter, self.cursor, GOLD) };
        let corner = layout.square(selection.x as f32, selection.y as f32);
        let (width, height) =
            (selection.piece.width as f32 * layout.cell, selection.piece.height as f32 * layout.cell);
        let frame = Rect { width, height, ..corner };
        painter.rect(frame, GOLD.alpha(0.18));
        painter.stroke(Shape::Rect(frame, 2.0), art::INK, 5.0);
        painter.stroke(Shape::Rect(frame, 2.0), GOLD, 3.0);
    }

    fn paint_unused(&self, painter: &mut Painter, scene: &Scene) {
        let mut hatching = Vec::new();
        for Rect { x, y, width: side, .. } in
            scene.squares(&|cell| self.verdict.unused.binary_search(&cell).is_ok())
        {
            for (from, to) in [((0.1, 0.5), (0.5, 0.1)), ((0.1, 0.9), (0.9, 0.1)), ((0.5, 0.9), (0.9, 0.5))] {
                let at = |(dx, dy): (f32, f32)| Point::new(x + dx * side, y + dy * side);
                hatching.extend([Segment::Move(at(from)), Segment::Line(at(to))]);
            }
        }
        painter.stroke(
            Shape::Path(hatching),
            scene.mark_color().alpha(0.6),
            (scene.layout.cell * 0.04).max(1.0),
        );
    }

    pub(super) fn controls(&self, env: &Env) -> View {
        let (width, height, is_ready) = (self.sketch.width, self.sketch.height, self.checked.is_ok());
        let tool = |tool: Tool| {
            let button = Widget::action(Command::Tool(tool as usize), tool.icon(), tool.name());
            button.icon_only().pressed(tool == self.tool)
        };
        let action = |command: Command, icon, label| Widget::action(command, icon, label).icon_only();
        let reshaping = vec![
            action(Command::Rotate, ROTATE, text::ROTATE),
            action(Command::Mirror, MIRROR, text::MIRROR),
            action(Command::Flip, FLIP, text::FLIP),
            action(Command::Duplicate, Icon::COPY, text::DUPLICATE).disabled(self.selection.is_none()),
            action(Command::Clear, Icon::DELETE, text::CLEAR).disabled(self.selection.is_none()),
        ];
        let field = |key, label, value: &str| Widget::field(key, label, value).limited_to(LONGEST_NAME);
        let mut panel = vec![
            Widget::column(vec![Widget::row(Tool::ALL.map(tool).into()), Widget::row(reshaping)]).foremost(),
            Widget::row(vec![
                Widget::slider("width", text::WIDTH.with(&[&width]), width, MAX_SIDE),
                Widget::slider("height", text::HEIGHT.with(&[&height]), height, MAX_SIDE),
            ]),
            Widget::row(vec![
                field("title", text::TITLE, &self.details.title),
                field("author", text::AUTHOR, &self.details.author),
            ])
            .roomy(),
            Widget::field("comment", text::COMMENT, &self.details.comment)
                .limited_to(LONGEST_COMMENT)
                .roomy(),
            field("set", text::SET, &self.details.set).roomy(),
        ];
        panel.extend((!env.device.touch).then(|| Widget::text(text::EDITOR_KEYS).quiet().roomy()));
        let mut menu = vec![
            Widget::action(Command::Redo, Icon::REDO, shared_text::REDO).disabled(!self.undo.can_redo()),
            Widget::action(Command::NewLevel, Icon::PLUS, text::NEW_LEVEL),
        ];
        menu.extend(
            (is_ready && !self.details.kept_as.is_empty())
                .then(|| Widget::action(Command::KeepCopy, Icon::COPY, text::KEEP_COPY)),
        );
        menu.extend(self.camera.buttons(env));
        View {
            score: format!("{} · {}", text::EDITOR, self.tool.name()),
            hint: match &self.checked {
                Err(cause) => not_ready(*cause),
                Ok(_) if self.tool == Tool::Select => self.selection_words(),
                Ok(_) if self.verdict.words.is_empty() => text::READY.into(),
                Ok(_) => self.verdict.words.clone(),
            },
            why_no_link: self.level().err().unwrap_or_default(),
            holds_touch: true,
            toolbar: vec![
                Widget::action(Command::Undo, Icon::UNDO, shared_text::UNDO).disabled(!self.undo.can_undo()),
                Widget::action(Command::Try, Icon::PLAY, text::TRY).primary().disabled(!is_ready),
                Widget::action(Command::Keep, Icon::CHECK, text::KEEP).disabled(!is_ready),
                Widget::action(Command::Done, Icon::CLOSE, text::DONE),
            ],
            panel,
            menu,
            sharing: vec![Widget::action(Command::CopyLevel, Icon::COPY, text::COPY_LEVEL)],
            squares: Some(squares::table(&self.sketch, &|_| true, &|cell| cell == self.cursor, self.cursor)),
            ..View::default()
        }
    }
}
