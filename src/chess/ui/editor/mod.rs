//! The position editor: a board, with spare pieces along two of its edges.

mod castling;

use super::board::{Grid, LIGHT, Press, paint_diagram, paint_piece};
use super::picture::{Download, Picture, download_buttons};
use super::table::{Table, flip_button};
use super::text as names;
use crate::chess::rules::record::Record;
use crate::chess::rules::{Castling, Color, Piece, Position, Role, Setup, Square};
use crate::chess::saves::kept::Diagram;
use crate::game::{
    self, Context, Cover, Dir, Effect, Env, Event, Icon, Key, Layout, Options, Painter, Phase, Pointer,
    Purpose, Rect, Reply, Save, Screen, Shape, State, Summary, UndoStack, Undoing, View, Widget, shared_text,
};

crate::texts! {
    TITLE = "Position editor" | "Editor de posição" | "Editor de posición";
    HOW = "Choose a piece, then its squares. Drag a piece off the board to remove it."
        | "Escolha uma peça e depois as casas. Arraste uma peça para fora para removê-la."
        | "Elige una pieza y luego sus casillas. Arrastra una pieza fuera para quitarla.";
    KEYS = "K Q R B N P put a white piece, small letters a black one, Delete clears."
        | "K Q R B N P põem uma peça branca, minúsculas uma preta, Delete apaga."
        | "K Q R B N P ponen una pieza blanca, las minúsculas una negra, Supr borra.";
    POSITION = "Position" | "Posição" | "Posición";
    CLEAR = "Clear" | "Limpar" | "Vaciar";
    TURN = "Side to move" | "Quem joga" | "Quién juega";
    TOOL = "Piece to place" | "Peça a colocar" | "Pieza a colocar";
}

crate::commands! {
    enum Command {
        Undo = "undo",
        Redo = "redo",
        Done = "done",
        Fen = "fen",
        Cancel = "cancel",
        Clear = "clear",
        Reset = "reset",
        Flip = "flip",
    }
}

/// Either side's six pieces, each followed by the eraser.
const TOOLS: usize = 14;

fn tool_piece(tool: usize) -> Option<Piece> {
    Some(Piece { color: *Color::ALL.get(tool / 7)?, role: *Role::ALL.get(tool % 7)? })
}

/// A piece under a pointer, from a square or from the spares.
#[derive(Clone, Copy)]
struct Held {
    piece: Piece,
    from: Option<Square>,
    pointer: Pointer,
}

pub struct Editor {
    setup: Setup,
    /// The position that it was opened on, or last cleared to. That one is not the player's work.
    given: Option<Setup>,
    undo: UndoStack<Setup>,
    bottom: Color,
    tool: usize,
    cursor: Option<Square>,
    held: Option<Held>,
    /// The FEN field while it is being typed in.
    typed: Option<String>,
}

impl Editor {
    pub fn new(Diagram { setup, bottom, is_edited }: Diagram) -> Self {
        let (given, undo) = ((!is_edited).then_some(setup), UndoStack::default());
        Self { setup, given, undo, bottom, tool: 0, cursor: None, held: None, typed: None }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        match (command, self.position()) {
            (Command::Flip, _) => self.bottom = !self.bottom,
            (Command::Clear, _) => {
                (self.setup, self.typed) = (Setup { castling: Castling::CORNERS, ..Setup::EMPTY }, None);
                self.given = Some(self.setup);
            }
            (Command::Reset, _) => {
                (self.setup, self.typed) = (Position::start().setup(), None);
                self.given = Some(self.setup);
            }
            (Command::Done | Command::Fen, Ok(position)) => {
                cx.request(Effect::Pop(Options::default().with("fen", &position.fen()).write()))
            }
            (Command::Done | Command::Fen, Err(problem)) => cx.notice(problem),
            (Command::Cancel, _) => cx.request(Effect::Pop(String::new())),
            (Command::Undo | Command::Redo, _) => {}
        }
    }

    fn step(&mut self, way: Undoing) -> Reply {
        let Some(setup) = self.undo.step(way, &self.setup) else { return Reply::Ignored };
        self.setup = setup;
        (self.held, self.typed) = (None, None);
        Reply::Changed
    }

    fn fen(&self) -> String {
        self.typed
            .clone()
            .unwrap_or_else(|| Setup { castling: self.setup.usable_castling(), ..self.setup }.fen())
    }

    fn grid(&self, env: &Env) -> Grid {
        let (cols, rows) = if is_wide(env) { (10, 8) } else { (8, 10) };
        let outer = Layout::fit(env.area, cols, rows, env.pixel_ratio);
        let corner = if is_wide(env) { outer.square(1.0, 0.0) } else { outer.square(0.0, 1.0) };
        Grid { layout: Layout { left: corner.x, top: corner.y, cell: outer.cell }, bottom: self.bottom }
    }

    fn tool_place(&self, tool: usize, env: &Env) -> Rect {
        let along = 0.5 + (tool % 7) as f32;
        let across = if tool / 7 == self.bottom.index() { 8.0 } else { -1.0 };
        let layout = self.grid(env).layout;
        if is_wide(env) { layout.square(across, along) } else { layout.square(along, across) }
    }

    fn put(&mut self, square: Square, piece: Option<Piece>, cx: &mut Context) {
        self.setup.squares[square.index()] = piece;
        self.typed = None;
        self.setup = Setup { en_passant: None, halfmove_clock: 0, move_number: 1, ..self.setup };
        cx.announce(names::on_square(square, piece));
    }

    /// Puts the chosen piece on a square, or takes it off where it stands already.
    fn stamp(&mut self, square: Square, cx: &mut Context) {
        let standing = self.setup.squares[square.index()];
        self.put(square, tool_piece(self.tool).filter(|&piece| standing != Some(piece)), cx);
    }

    fn move_cursor(&mut self, dir: Dir, cx: &mut Context) {
        let square = self.cursor.map_or(Square::new(4, 3), |square| self.grid(cx).step(square, dir));
        self.cursor = Some(square);
        cx.announce(names::on_square(square, self.setup.squares[square.index()]));
    }

    fn input(&mut self, key: &str, value: &str) {
        self.typed = None;
        match key {
            "tool" => self.tool = value.parse().unwrap_or(0),
            "turn" => self.setup.turn = if value == "0" { Color::White } else { Color::Black },
            "fen" => {
                self.setup = Setup::from_fen_of(value, self.setup.is_chess960).unwrap_or(self.setup);
                self.typed = Some(value.into());
            }
            _ => castling::take_input(&mut self.setup, key, value == "1"),
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> Reply {
        let square = self.grid(cx).square_at(pointer.at);
        let held = self.held.take_if(|held| held.pointer.id == pointer.id);
        let hold = |piece, from| Held { piece, from, pointer };
        match (pointer.phase, held, square) {
            (Phase::Down, _, Some(square)) if pointer.secondary => self.put(square, None, cx),
            (Phase::Down, _, Some(square)) => match self.setup.squares[square.index()] {
                Some(piece) => self.held = Some(hold(piece, Some(square))),
                None => self.stamp(square, cx),
            },
            (Phase::Down, _, None) => {
                if let Some(tool) = (0..TOOLS).find(|&tool| self.tool_place(tool, cx).contains(pointer.at)) {
                    (self.tool, self.held) = (tool, tool_piece(tool).map(|piece| hold(piece, None)));
                }
            }
            (Phase::Move, Some(held), _) => {
                self.held = Some(Held { pointer, ..held });
                return Reply::Repaint;
            }
            (Phase::Up, Some(held), Some(square)) if held.from == Some(square) => self.stamp(square, cx),
            (Phase::Up, Some(held), to) => {
                for (square, piece) in [(held.from, None), (to, Some(held.piece))] {
                    square.into_iter().for_each(|square| self.put(square, piece, cx));
                }
            }
            (Phase::Cancel, Some(_), _) => {}
            _ => return Reply::Ignored,
        }
        self.cursor = None;
        Reply::Changed
    }

    fn edit(&mut self, event: &Event, cx: &mut Context) -> Reply {
        match (*event, self.cursor) {
            (Event::Pointer(pointer), _) => return self.point(pointer, cx),
            (Event::Steer { dir, .. }, _) => self.move_cursor(dir, cx),
            (Event::Key(press), cursor) if !press.ctrl => match (press.key, cursor) {
                (Key::Arrow(dir), _) => self.move_cursor(dir, cx),
                (Key::Enter | Key::Space, None) => self.move_cursor(Dir::Up, cx),
                (Key::Enter | Key::Space, Some(square)) => self.stamp(square, cx),
                (Key::Erase, Some(square)) => self.put(square, None, cx),
                (Key::Char(letter), Some(square)) if Piece::from_letter(letter).is_some() => {
                    self.put(square, Piece::from_letter(letter), cx);
                }
                _ => return Reply::Ignored,
            },
            (Event::Command(..), _) => match (Command::of(event), Press::of(event)) {
                (Some(command), _) => self.command(command, cx),
                (_, Some(Press::Square(name))) => {
                    Square::parse(&name).into_iter().for_each(|square| self.stamp(square, cx))
                }
                _ => return Reply::Ignored,
            },
            (Event::Input(key, value), _) => self.input(key, value),
            (Event::File { text, .. }, _) if Setup::from_fen(text).is_ok() => {
                cx.begin();
                self.setup.is_chess960 = false;
                self.input("fen", text.trim());
            }
            (Event::Away(_), _) => self.held = None,
            _ => return Reply::Ignored,
        }
        Reply::Changed
    }

    /// The position, or why it is illegal.
    fn position(&self) -> Result<Position, String> {
        Position::from_fen_of(&self.fen(), self.setup.is_chess960).map_err(|error| error.to_string())
    }
}

impl Screen for Editor {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        if let Some(form) = Download::of(event) {
            Picture { setup: self.setup, bottom: self.bottom, sketches: Vec::new(), ending: None }
                .download(&form, cx);
            return Reply::Changed;
        }
        let way = match (Command::of(event), event) {
            (Some(Command::Undo), _) => Some(Undoing::Undo),
            (Some(Command::Redo), _) => Some(Undoing::Redo),
            (_, Event::Key(press)) => press.undo_or_redo(),
            _ => None,
        };
        if let Some(way) = way {
            return self.step(way);
        }
        let before = self.setup;
        let reply = self.edit(event, cx);
        if self.setup != before {
            self.undo.push(before);
        }
        reply
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        let grid = self.grid(env);
        grid.paint(painter, env.colors.squares);
        for square in Square::all().filter(|&square| self.held.is_none_or(|held| held.from != Some(square))) {
            if let Some(piece) = self.setup.squares[square.index()] {
                paint_piece(painter, piece, grid.rect(square), 0.0);
            }
        }
        for tool in 0..TOOLS {
            let place = self.tool_place(tool, env).inset(grid.layout.cell * 0.08);
            let tile = Shape::Rect(place, place.width * 0.15);
            let is_chosen = tool_piece(tool) == tool_piece(self.tool);
            painter.fill(tile.clone(), if is_chosen { LIGHT } else { game::Color::rgb(0x9aa0a9) });
            if is_chosen {
                painter.stroke(tile, env.colors.accent, place.width * 0.08);
            }
            match tool_piece(tool) {
                Some(piece) => paint_piece(painter, piece, place.inset(place.width * 0.05), 0.0),
                None => painter.within(place.inset(place.width * 0.2), 24.0, |painter| {
                    painter.stroke(Shape::Art(Icon::DELETE.0), game::Color::BLACK, 2.0);
                }),
            }
        }
        if let Some(square) = self.cursor {
            grid.paint_cursor(painter, square);
        }
        if let Some(Held { piece, pointer, .. }) = self.held {
            paint_piece(painter, piece, grid.around(pointer.at), 0.0);
        }
    }

    fn view(&self, env: &Env) -> View {
        let sides = Color::ALL.map(|color| names::side(color).into()).into();
        let mut panel = vec![Widget::choice("turn", TURN, sides, self.setup.turn.index()).foremost()];
        panel.extend(castling::switches(&self.setup).into_iter().map(Widget::roomy));
        let tools = (0..TOOLS).map(|tool| tool_piece(tool).map_or(names::EMPTY.into(), names::piece));
        panel.push(Widget::select("tool", TOOL, tools.collect(), self.tool).roomy());
        panel.push(Widget::field("fen", "FEN", &self.fen()).roomy());
        let describe = |square: Square| names::on_square(square, self.setup.squares[square.index()]);
        let problem = self.position().err();
        View {
            score: TITLE.into(),
            hint: if self.cursor.is_some() { KEYS } else { HOW }.into(),
            holds_touch: true,
            toolbar: vec![
                Widget::action(Command::Undo, Icon::UNDO, shared_text::UNDO).disabled(!self.undo.can_undo()),
                Widget::action(Command::Done, Icon::PLAY, shared_text::PLAY)
                    .primary()
                    .disabled(problem.is_some()),
                Widget::action(Command::Clear, Icon::DELETE, CLEAR),
                Widget::action(Command::Cancel, Icon::CLOSE, shared_text::CANCEL),
            ],
            message: problem.unwrap_or_default(),
            panel,
            menu: vec![
                Widget::action(Command::Redo, Icon::REDO, shared_text::REDO).disabled(!self.undo.can_redo()),
                Widget::action(Command::Reset, Icon::RESTART, names::START_POSITION),
                flip_button(),
            ],
            sharing: vec![Widget::row(download_buttons())],
            squares: Some(self.grid(env).widget("", &describe)),
            ..View::default()
        }
    }

    /// That of a game before its first move, but for the position and the side at the bottom.
    fn state(&self, env: &Env) -> State {
        let mut table = Table::new(Record::new(Position::start()));
        table.bottom = self.bottom;
        let mut state = table.state(env);
        state.layout = self.grid(env).layout;
        for (name, value) in &mut state.fields {
            match *name {
                "fen" => *value = self.fen().into(),
                "variant" if self.setup.is_chess960 => *value = "960".into(),
                _ => {}
            }
        }
        state
    }

    fn save(&self, _: &Env) -> Option<Save> {
        Some(
            Diagram { setup: self.setup, bottom: self.bottom, is_edited: self.given != Some(self.setup) }
                .write(),
        )
    }

    fn summary(&self, env: &Env) -> Summary {
        let mut picture = Painter::default();
        paint_diagram(&mut picture, env.area, self.bottom, &|square| self.setup.squares[square.index()]);
        Summary {
            title: POSITION.into(),
            result: names::TO_MOVE.with(&[&names::side(self.setup.turn)]),
            picture,
            review: None,
        }
    }

    fn export(&self, _: &Env) -> Option<(String, String)> {
        Some(("position.fen".into(), self.fen() + "\n"))
    }

    fn covers(&self) -> Cover {
        Cover::Whole
    }

    fn link(&self, _purpose: Purpose) -> Options {
        Options::default().with("fen", &self.fen())
    }
}

fn is_wide(env: &Env) -> bool {
    env.area.width > env.area.height
}
