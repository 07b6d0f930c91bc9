//! Keys, buttons, mouse and fingers.

use super::state::{Grip, Mouse, Play};
use crate::game::{Context, Dir, Event, Gesture, Key, KeyPress, Phase, Point, Pointer, Reply, Undoing};
use crate::sokoban::advice::path;
use crate::sokoban::advice::path::BoxPaths;
use crate::sokoban::rules::history::History;
use crate::sokoban::rules::level::Cell;
use crate::sokoban::rules::reverse;
use crate::sokoban::rules::step::Move;
use crate::sokoban::saves::settings;
use crate::sokoban::ui::command::Command;
use crate::sokoban::ui::squares::Press;
use crate::sokoban::ui::text;

/// How far the mouse moves, in CSS pixels, before a press is a drag.
const DRAG_LENGTH: f32 = 6.0;

impl Play {
    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let keeper = self.camera.orientation.point(self.history.position().keeper);
        if let Some(reply) = self.camera.update(event, keeper, cx) {
            self.grip = Grip::default();
            return reply;
        }
        match *event {
            Event::Key(press) => return self.key(press, cx),
            Event::Steer { dir, .. } => self.steer(dir, true, cx),
            Event::Play(text) => {
                let wanted =
                    Dir::from_move(text).map(|dir| Move { dir, push: text != text.to_ascii_lowercase() });
                return Reply::changed_if(wanted.is_some_and(|wanted| self.make(&[wanted], cx)));
            }
            Event::Pointer(pointer) if pointer.touch => match self.grip.stroke.follow(&pointer) {
                Some(Gesture::Swipe(dir)) => self.steer(dir, true, cx),
                Some(Gesture::Tap(at)) => self.tap(self.camera.cell_at(at, cx), cx),
                None => return Reply::Repaint,
            },
            Event::Pointer(pointer) => return self.mouse(&pointer, cx),
            Event::Command(..) => match (Command::of(event), Press::of(event)) {
                (Some(command), _) => return self.command(command, cx),
                (_, Some(Press::Square(cell))) => {
                    let shown = Some(cell).filter(|cell| self.level().cells().contains(cell));
                    self.tap(shown.map(|shown| self.camera.orientation.level_cell(shown)), cx)
                }
                _ => return Reply::Ignored,
            },
            Event::Input("move", count) => {
                let Ok(count) = count.parse() else { return Reply::Ignored };
                self.jump(cx, &|history| history.seek(count));
            }
            Event::Input("speed", index) => settings::set_speed(index, cx),
            Event::Input("warnings", on) => settings::WARNINGS.set(on != "0", cx),
            Event::Frame => return self.advance(cx),
            Event::Thought { text, .. } => self.hear(text, cx),
            Event::ThoughtFailed => self.assist.stop(cx),
            Event::Away(_) => {
                self.grip = Grip::default();
                self.pause(cx);
            }
            Event::Resize | Event::Stored => self.camera.orient(cx),
            _ => return Reply::Ignored,
        }
        Reply::Changed
    }

    /// `shown` is a direction of the picture. In reverse, a box behind the keeper comes along if it `pulls`.
    fn steer(&mut self, shown: Dir, pulls: bool, cx: &mut Context) {
        self.make(&[Move { dir: self.camera.orientation.level_dir(shown), push: pulls }], cx);
    }

    fn key(&mut self, press: KeyPress, cx: &mut Context) -> Reply {
        if let Some(dir) = press.steer {
            // A key held against a wall bumps once.
            if !(press.repeat && self.bumped == Some(self.camera.orientation.level_dir(dir))) {
                self.steer(dir, !press.shift, cx);
            }
            return Reply::Changed;
        }
        if let Some(command) = press.undo_or_redo() {
            return self.command(if command == Undoing::Undo { Command::Undo } else { Command::Redo }, cx);
        }
        let command = match (press.key, press.shortcut) {
            (Key::Erase, _) => Command::Undo,
            (_, Some('r')) => Command::Restart,
            (_, Some('h')) if !press.repeat => Command::Hint,
            (_, Some('v')) if !press.repeat && !press.ctrl => Command::Reverse,
            (_, Some('m')) if !press.repeat => Command::Marks,
            (_, Some('b')) => Command::GoBack,
            (Key::Space, _) if self.playback.is_some() => Command::Pause,
            (Key::Space, _) => return Reply::Repaint,
            (Key::Escape, _) if self.watching => Command::StopWatching,
            (Key::Escape, _) if self.picked.is_some() || self.assist.is_thinking() => Command::Cancel,
            _ => return Reply::Ignored,
        };
        self.command(command, cx)
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Reply {
        match command {
            Command::Undo => self.undo(cx),
            Command::Redo if self.history.can_redo() => self.travel(cx, &History::redo),
            Command::Restart => self.restart(cx),
            Command::GoBack if self.is_lost() => self.go_back(cx),
            Command::Pause if self.is_playing_back() => self.pause(cx),
            Command::Pause if self.playback.is_some() => self.start_playback(cx),
            Command::Replay if !self.history.moves().is_empty() => {
                if !self.history.can_redo() {
                    self.jump(cx, &|history| history.seek(0));
                }
                self.start_playback(cx);
            }
            Command::Cancel => {
                self.picked = None;
                self.assist.stop(cx);
            }
            Command::Hint | Command::Solve | Command::Improve if cx.assist => self.ask_for_help(&command, cx),
            Command::Reverse => self.change_direction(cx),
            Command::StopWatching if self.watching => self.stop_watching(cx),
            Command::Marks => settings::MARKS.toggle(cx),
            Command::Plain(is_plain) => settings::PLAIN.set(is_plain, cx),
            Command::Turn if self.camera.gains_by_turning(cx) => {
                settings::TURN.toggle(cx);
                self.camera.orient(cx);
            }
            Command::Redo | Command::Pause => {}
            _ => return Reply::Ignored,
        }
        Reply::Changed
    }

    fn mouse(&mut self, pointer: &Pointer, cx: &mut Context) -> Reply {
        let cell = self.camera.cell_at(pointer.at, cx);
        self.grip.hover = cell;
        let origin = self.picked.as_ref().map(BoxPaths::origin);
        let mouse = std::mem::take(&mut self.grip.mouse);
        match (pointer.phase, mouse) {
            (Phase::Down, _) if pointer.secondary => self.picked = None,
            (Phase::Down, _) if cell.is_some_and(|cell| self.history.position().boxes[cell]) => {
                self.grip.mouse = Mouse::Holding { was_picked: origin == cell };
                if origin != cell {
                    self.tap(cell, cx);
                }
            }
            (Phase::Down, _) => self.grip.mouse = Mouse::Pressed(pointer.at),
            (Phase::Move, _) => {
                self.grip.mouse = self.drag(mouse, pointer.at, cx);
                let shows = origin.is_some() || matches!(self.grip.mouse, Mouse::Panning(_));
                return if shows { Reply::Repaint } else { Reply::Ignored };
            }
            (Phase::Up, Mouse::Pressed(_)) => self.tap(cell, cx),
            (Phase::Up, Mouse::Holding { was_picked })
                if origin.is_some() && (was_picked || cell != origin) =>
            {
                self.push_picked(cell, cx);
            }
            _ => {}
        }
        Reply::Changed
    }

    fn drag(&mut self, mouse: Mouse, to: Point, cx: &Context) -> Mouse {
        match mouse {
            Mouse::Pressed(from) if !self.camera.is_zoomed() || from.distance(to) < DRAG_LENGTH => mouse,
            Mouse::Pressed(from) | Mouse::Panning(from) => {
                self.camera.shift(from, to, 1.0, cx);
                Mouse::Panning(to)
            }
            _ => mouse,
        }
    }

    /// Picks a box, sends the picked box, or walks.
    fn tap(&mut self, cell: Option<Cell>, cx: &mut Context) {
        let (level, position) = (self.history.level(), self.history.position());
        let origin = self.picked.as_ref().map(BoxPaths::origin);
        match cell.filter(|&cell| level.is_floor(cell)) {
            _ if self.is_won() => {}
            Some(cell) if position.boxes[cell] && origin != Some(cell) => {
                let paths = BoxPaths::find(level, position, cell, self.history.is_reverse());
                self.picked = level.cells().any(|cell| paths.reaches(cell)).then_some(paths);
                self.pause(cx);
                match self.picked {
                    Some(_) => cx.announce(text::CHOOSE_TARGET),
                    None => self.bump(None, cx),
                }
            }
            _ if origin.is_some() => self.push_picked(cell, cx),
            Some(cell) if cell != position.keeper => {
                let may_jump = self.history.is_reverse() && level.is_solved(position);
                let jump = || may_jump.then(|| reverse::jump(level, position.keeper, cell));
                self.make(&path::walk(level, position, cell).or_else(jump).unwrap_or_default(), cx);
            }
            _ => {}
        }
    }

    /// Lets go of the picked box, on `target` if it can get there.
    fn push_picked(&mut self, target: Option<Cell>, cx: &mut Context) {
        if let Some((paths, target)) = self.picked.take().zip(target)
            && let Some(moves) = paths.moves_to(self.level(), self.history.position(), target)
        {
            self.make(&moves, cx);
        }
    }
}
