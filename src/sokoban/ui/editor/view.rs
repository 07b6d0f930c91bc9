//! The editor's picture, labels and buttons.

use super::Editor;
use super::command::Command;
use super::drawing::Tool;
use crate::game::{Color, Env, GOLD, Icon, Painter, View, Widget, shared_text};
use crate::sokoban::rules::level::{LevelError, MAX_SIDE};
use crate::sokoban::ui::art;
use crate::sokoban::ui::art::Pose;
use crate::sokoban::ui::paint::Scene;

use crate::sokoban::ui::{squares, text};

const PAPER: Color = Color::rgb(0x2a3140);
const PAPER_LINES: Color = Color::rgb(0x4d586c);

impl Editor {
    pub(super) fn paint_sheet(&self, painter: &mut Painter, env: &Env) {
        let sketch = &self.sketch;
        let is_floor = &|cell| self.checked.as_ref().is_ok_and(|level| level.is_floor(cell));
        let layout = self.camera.layout(env);
        let scene = Scene { sketch, is_floor, layout, area: env.area, pixel_ratio: env.pixel_ratio };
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
        scene.ring(painter, self.cursor, GOLD);
    }

    pub(super) fn controls(&self, env: &Env) -> View {
        let (width, height, is_ready) = (self.sketch.width, self.sketch.height, self.checked.is_ok());
        let tool = |tool: Tool| {
            let button = Widget::action(Command::Tool(tool as usize), tool.icon(), tool.name());
            button.icon_only().pressed(tool == self.tool)
        };
        let mut panel = vec![
            Widget::row(Tool::ALL.map(tool).into()).foremost(),
            Widget::row(vec![
                Widget::slider("width", text::WIDTH.with(&[&width]), width, MAX_SIDE),
                Widget::slider("height", text::HEIGHT.with(&[&height]), height, MAX_SIDE),
            ]),
            Widget::field("title", text::TITLE, &self.title).roomy(),
        ];
        panel.extend((!env.device.touch).then(|| Widget::text(text::EDITOR_KEYS).quiet().roomy()));
        let mut menu = vec![
            Widget::action(Command::Redo, Icon::REDO, shared_text::REDO).disabled(!self.undo.can_redo()),
            Widget::action(Command::NewLevel, Icon::PLUS, text::NEW_LEVEL),
        ];
        menu.extend(self.camera.buttons(env));
        View {
            score: format!("{} · {}", text::EDITOR, self.tool.name()),
            hint: match &self.checked {
                Err(cause) => text::NOT_READY.with(&[cause]),
                Ok(_) if self.verdict.is_empty() => text::READY.into(),
                Ok(_) => self.verdict.clone(),
            },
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
