//! A fourth game in the same frame: turn every light off. A press flips a light and its neighbours.
//!
//! `scripts/serve --example lights` runs it.

use gridcade::game::*;

gridcade::texts! {
    NAME = "Lights" | "Luzes" | "Luces";
    AIM = "Turn every light off." | "Apague todas as luzes." | "Apaga todas las luces.";
    PRESSES = "{0} {0|press|presses}" | "{0} {0|toque|toques}" | "{0} {0|toque|toques}";
    WON = "All dark!" | "Tudo apagado!" | "¡Todo apagado!";
}

gridcade::commands! {
    enum Command { Undo = "undo" }
}

const SIDE: usize = 4;
/// The puzzle is what these presses do to a dark board, so it can be undone.
const START: [usize; 4] = [0, 6, 9, 15];

struct Lights;

/// The game is its start and its moves: the lights are worked out from them.
#[derive(Default)]
struct Round {
    presses: Vec<usize>,
}

impl Game for Lights {
    fn id(&self) -> &'static str {
        "lights"
    }

    fn name(&self) -> Text {
        NAME
    }

    fn open(&self, _: &Options, _: &mut Context) -> Box<dyn Screen> {
        Box::new(Round::default())
    }

    fn resume(&self, record: &str, _: Option<&Options>, _: &mut Context) -> Option<Box<dyn Screen>> {
        Some(Box::new(Round { presses: record.split_whitespace().map(read_cell).collect::<Option<_>>()? }))
    }

    fn paint_card(&self, painter: &mut Painter, area: Rect) {
        Round::default().paint_at(painter, Layout::fit(area.inset(8.0), SIDE, SIDE, 1.0));
    }

    fn progress(&self, _: &Store) -> String {
        AIM.into()
    }

    fn help(&self, _: &Env) -> Vec<Text> {
        vec![AIM]
    }
}

impl Screen for Round {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let changed = match *event {
            Event::Pointer(Pointer { phase: Phase::Up, at, .. }) => {
                let (col, row) = layout(cx).cell_at(at);
                let is_inside = [col, row].iter().all(|place| (0..SIDE as i32).contains(place));
                is_inside && self.press(row as usize * SIDE + col as usize)
            }
            Event::Play(cell) => read_cell(cell).is_some_and(|cell| self.press(cell)),
            _ => Command::of(event) == Some(Command::Undo) && self.presses.pop().is_some(),
        };
        if changed {
            cx.sound(if self.is_won() { Note::WIN } else { const { &[Note::tone(440, 60)] } });
        }
        Reply::changed_if(changed)
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        self.paint_at(painter, layout(env));
    }

    fn view(&self, _: &Env) -> View {
        View {
            score: PRESSES.with(&[&self.presses.len()]),
            message: if self.is_won() { WON.into() } else { String::new() },
            hint: AIM.into(),
            toolbar: vec![
                Widget::action(Command::Undo, Icon::UNDO, shared_text::UNDO)
                    .disabled(self.presses.is_empty()),
            ],
            ..View::default()
        }
    }

    fn save(&self, _: &Env) -> Option<Save> {
        Some(Save::new(
            self.presses.iter().map(|cell| format!("{cell} ")).collect(),
            !self.presses.is_empty(),
        ))
    }

    fn state(&self, env: &Env) -> State {
        let status = if self.is_won() { Status::Over } else { Status::Playing };
        State { status, score: self.presses.len() as i32, layout: layout(env), fields: Vec::new() }
    }
}

impl Round {
    fn is_lit(&self, cell: usize) -> bool {
        let reaches = |press: &&usize| {
            (*press % SIDE).abs_diff(cell % SIDE) + (*press / SIDE).abs_diff(cell / SIDE) < 2
        };
        START.iter().chain(&self.presses).filter(reaches).count() % 2 == 1
    }

    fn is_won(&self) -> bool {
        !(0..SIDE * SIDE).any(|cell| self.is_lit(cell))
    }

    fn press(&mut self, cell: usize) -> bool {
        let is_taken = !self.is_won();
        self.presses.extend(is_taken.then_some(cell));
        is_taken
    }

    fn paint_at(&self, painter: &mut Painter, layout: Layout) {
        for cell in 0..SIDE * SIDE {
            let square = layout.square((cell % SIDE) as f32, (cell / SIDE) as f32).inset(layout.cell * 0.05);
            let color = Color::rgb(if self.is_lit(cell) { 0xffc940 } else { 0x39414d });
            painter.fill(Shape::Rect(square, layout.cell * 0.15), color);
        }
    }
}

fn read_cell(text: &str) -> Option<usize> {
    text.parse().ok().filter(|&cell| cell < SIDE * SIDE)
}

fn layout(env: &Env) -> Layout {
    Layout::fit(env.area, SIDE, SIDE, env.pixel_ratio)
}

fn main() {
    gridcade::web::start(&[&Lights]);
}
