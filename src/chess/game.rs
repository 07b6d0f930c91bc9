//! Chess as the frame sees it.

use super::rules::Piece;
use super::rules::record::GameResult;
use super::saves::kept::{self, Diagram};
use super::saves::{packed, series, tries};
use super::ui::board::{DARK, LIGHT, paint_piece};
use super::ui::distant::{self, DistantPlay};
use super::ui::editor::Editor;
use super::ui::play;
use super::ui::play::ChessScreen;
use super::ui::puzzles::{self, PuzzleScreen};
use super::ui::text::{START_BY_MOUSE, START_BY_TOUCH};
use crate::game::{
    Context, Env, Game, Layout, Options, Painter, Rect, Screen, Store, Text, Upgrade, Widget, own_record,
};

crate::texts! {
    NAME = "Chess" | "Xadrez" | "Ajedrez";
    DAILY = "Daily Chess" | "Xadrez do dia" | "Ajedrez del día";
    INVITATION = "Play a friend or the computer" | "Jogue com um amigo ou o computador" | "Juega con un amigo o el ordenador";
    UNDER_WAY = "A game is under way, at move {0}" | "Partida em andamento, no lance {0}" | "Partida en curso, en la jugada {0}";
    AIM = "Checkmate the other king. To castle, move your king two squares or onto its rook."
        | "Dê xeque-mate no outro rei. Para rocar, mova o seu rei duas casas ou até a torre."
        | "Da jaque mate al otro rey. Para enrocar, mueve tu rey dos casillas o hasta su torre.";
    IN_CHESS960 = "In Chess960 the back rank is shuffled. Castle by moving your king onto its rook: both end on their usual squares."
        | "No Xadrez960 a primeira fileira é sorteada. Para rocar, leve o rei até a torre: os dois terminam nas casas de sempre."
        | "En Ajedrez960 la primera fila se sortea. Para enrocar, lleva el rey hasta su torre: ambos acaban en sus casillas de siempre.";
    BY_MOUSE = "The right button draws arrows." | "O botão direito desenha setas." | "El botón derecho dibuja flechas.";
    BY_KEYS = "Enter shows a cursor. Left and Right go through the moves. Z undoes, Y redoes, V flips the board."
        | "Enter mostra um cursor. Esquerda e Direita percorrem os lances. Z desfaz, Y refaz, V gira o tabuleiro."
        | "Intro muestra un cursor. Izquierda y Derecha recorren las jugadas. Z deshace, Y rehace, V gira el tablero.";
    READING_BY_KEYS = "In a game that you read, Down and Up go in and out of variations, and Space plays it through."
        | "Numa partida que você lê, Baixo e Cima entram e saem das variantes, e Espaço a reproduz."
        | "En una partida que lees, Abajo y Arriba entran y salen de las variantes, y Espacio la reproduce.";
    READING_BY_TOUCH = "In a game that you read, swipe across the board to step, or tap any move of the text."
        | "Numa partida que você lê, deslize no tabuleiro para avançar, ou toque em qualquer lance do texto."
        | "En una partida que lees, desliza sobre el tablero para avanzar, o toca cualquier jugada del texto.";
    MORE = "New game sets the opponent and the clock. A move made while your opponent thinks waits for your turn."
        | "Nova partida define o adversário e o relógio. Um lance feito enquanto o adversário pensa espera a sua vez."
        | "Nueva partida fija el rival y el reloj. Una jugada hecha mientras el rival piensa espera tu turno.";
    PUZZLES = "Puzzles, in the menu, gives tasks that fit your strength. A wrong move is answered and taken back, and Hint names the piece, then the move."
        | "Problemas, no menu, traz tarefas do seu nível. Um lance errado é respondido e desfeito, e Dica indica a peça, depois o lance."
        | "Problemas, en el menú, da tareas de tu nivel. Una jugada errónea se responde y se deshace, y Pista indica la pieza, luego la jugada.";
}

/// Those of play on this device, of games with a friend, and of puzzles. Their order names an address's place.
const PARAMETERS: [&str; play::PARAMETERS.len() + distant::PARAMETERS.len() + puzzles::PARAMETERS.len()] = {
    let mut all = [""; play::PARAMETERS.len() + distant::PARAMETERS.len() + puzzles::PARAMETERS.len()];
    let (local, rest) = all.split_at_mut(play::PARAMETERS.len());
    let (distant, puzzles) = rest.split_at_mut(distant::PARAMETERS.len());
    local.copy_from_slice(&play::PARAMETERS);
    distant.copy_from_slice(&distant::PARAMETERS);
    puzzles.copy_from_slice(&puzzles::PARAMETERS);
    all
};

const SCRIPT_COMMANDS: [&str; 37] = [
    "first",
    "previous",
    "next",
    "last",
    "flip",
    "new",
    "rematch",
    "resign",
    "draw",
    "evaluation",
    "review",
    "edit",
    "paste",
    "copy-fen",
    "copy-pgn",
    "download-pgn",
    "download-svg",
    "download-png",
    "previous-game",
    "next-game",
    "autoplay",
    "back-to-text",
    "read",
    "annotate",
    "puzzles",
    "daily",
    "learn",
    "skip",
    "overview",
    "forward",
    "engine",
    "post",
    "friends",
    "send",
    "accept",
    "decline",
    "leave",
];

/// The game, for the frame.
pub struct Chess {
    distant: &'static dyn DistantPlay,
}

impl Chess {
    pub const WHOLE: Self = Self { distant: &distant::OnThisPage };
    /// Without play with a distant friend, whose code is a quarter of the download.
    pub const FOR_POSTS: Self = Self { distant: &distant::OnFullPage };
}

impl Game for Chess {
    fn id(&self) -> &'static str {
        "chess"
    }

    fn name(&self) -> Text {
        NAME
    }

    fn parameters(&self) -> &'static [&'static str] {
        &PARAMETERS
    }

    fn open(&self, options: &Options, cx: &mut Context) -> Box<dyn Screen> {
        match PuzzleScreen::open(options, cx) {
            Some(exercises) => Box::new(exercises),
            None => Box::new(ChessScreen::open(self.distant, options, cx)),
        }
    }

    fn sets_up(&self, options: &Options, env: &Env) -> bool {
        options.only(&distant::PARAMETERS).is_empty()
            && (puzzles::sets_up(options, env) || play::sets_up(options, env))
    }

    fn resume(&self, record: &str, link: Option<&Options>, cx: &mut Context) -> Option<Box<dyn Screen>> {
        Some(match Diagram::read(record) {
            Some(diagram) => Box::new(Editor::new(diagram)),
            None if puzzles::is_kept_as(record) => Box::new(PuzzleScreen::resume(record, link, cx)?),
            None => Box::new(ChessScreen::resume(self.distant, record, link, cx)?),
        })
    }

    fn continues(&self, later: &str, earlier: &str) -> bool {
        series::continues(later, earlier).unwrap_or_else(|| kept::continues(later, earlier))
    }

    fn merge(&self, key: &str, kept: &str, incoming: &str) -> Option<String> {
        tries::merge(key, kept, incoming)
    }

    fn cover(&self, options: &Options, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let start = distant::read_start(options);
        let is_asked_for = start.is_some() || !options.only(&distant::PARAMETERS).is_empty();
        is_asked_for.then(|| self.distant.enter(options, start, cx))?
    }

    fn script_commands(&self) -> &'static [&'static str] {
        &SCRIPT_COMMANDS
    }

    fn upgrade(&self, key: &str, value: &str) -> Option<Vec<Upgrade>> {
        kept::upgrade(key, value)
    }

    fn old_place(&self, link: &Options) -> Option<String> {
        Some(kept::old_place(link))
    }

    fn paint_card(&self, painter: &mut Painter, area: Rect) {
        let rows: &[&str] =
            if area.width > area.height * 1.15 { &["r.k.", ".q.p", "NP.B"] } else { &["r.k", ".qp", "NP."] };
        let layout = Layout::fit(area, rows[0].len(), rows.len(), 1.0);
        painter.rect(area, DARK);
        for (row, letters) in rows.iter().enumerate() {
            for (col, letter) in letters.chars().enumerate() {
                let square = layout.square(col as f32, row as f32);
                painter.rect(square, [LIGHT, DARK][(col + row) % 2]);
                if let Some(piece) = Piece::from_letter(letter) {
                    paint_piece(painter, piece, square, 0.0);
                }
            }
        }
    }

    fn progress(&self, store: &Store) -> String {
        let record = own_record("chess", store)
            .filter(|record| !puzzles::is_kept_as(record))
            .and_then(kept::split)
            .map(|(_, record)| record);
        let record = record.filter(|record| record.result == GameResult::Open && record.newest().index() > 0);
        record.map_or(INVITATION.into(), |record| {
            UNDER_WAY.with(&[&record.position(record.end()).move_number()])
        })
    }

    fn daily_name(&self) -> Option<Text> {
        Some(DAILY)
    }

    fn statistics(&self, env: &Env) -> Vec<Widget> {
        super::ui::statistics::widgets(env)
    }

    fn help(&self, env: &Env) -> Vec<Text> {
        let mut paragraphs = if env.device.touch {
            vec![AIM, START_BY_TOUCH, READING_BY_TOUCH, MORE, IN_CHESS960]
        } else {
            vec![AIM, START_BY_MOUSE, BY_MOUSE, BY_KEYS, READING_BY_KEYS, MORE, IN_CHESS960]
        };
        paragraphs.extend((!env.embedded).then_some(PUZZLES));
        paragraphs
    }

    fn catch_up(&self, key: &str, kept: &str, imported: &str, env: &Env) -> Option<String> {
        self.distant.catch_up(key, kept, imported, env)
    }

    fn file_opener(&self) -> Option<crate::game::file::Opener> {
        Some(crate::game::file::open)
    }

    fn split_off_file(&self, link: Options) -> (Options, String) {
        let pgn =
            link.get(packed::PACKED).and_then(packed::read).or(link.get(packed::PLAIN).map(String::from));
        (link.without(packed::PACKED).without(packed::PLAIN), pgn.unwrap_or_default())
    }

    fn recognises(&self, text: &str) -> bool {
        super::format::recognises(text)
    }
}
