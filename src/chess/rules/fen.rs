//! Forsyth-Edwards Notation: a position as one line of text.

use super::{Color, FenError, Piece, Position, Setup, Square};

/// How much of a bad field an error repeats.
const QUOTED_CHARS: usize = 20;

impl Position {
    /// Reads a FEN. Only the first of its six fields is required.
    ///
    /// ```
    /// use gridcade::chess::rules::Position;
    ///
    /// let position = Position::from_fen("4k3/8/8/8/8/8/8/4K2R b KQ").unwrap();
    /// assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
    /// ```
    ///
    /// # Errors
    /// Names the field or rank that can't be read, or why the rules can't run the position.
    pub fn from_fen(text: &str) -> Result<Position, FenError> {
        Position::from_fen_of(text, false)
    }

    /// As [`Position::from_fen`]. In a game that is known to be Chess960, `KQkq` is X-FEN for certain.
    pub fn from_fen_of(text: &str, is_chess960: bool) -> Result<Position, FenError> {
        Position::from_setup(&Setup::from_fen_of(text, is_chess960)?).map_err(FenError::Setup)
    }

    /// Writes the FEN. It has an en passant square only where that capture is legal. Castling rights
    /// that standard chess lacks make it a Shredder-FEN, which reads back without a word of Chess960.
    pub fn fen(&self) -> String {
        self.setup().fen()
    }

    /// Writes the X-FEN, for a place that names the variant.
    pub fn x_fen(&self) -> String {
        self.setup().write(true)
    }
}

impl Setup {
    /// Reads a FEN without asking whether its position is legal.
    ///
    /// # Errors
    /// Names the field or rank that can't be read.
    pub fn from_fen(text: &str) -> Result<Setup, FenError> {
        Setup::from_fen_of(text, false)
    }

    pub(crate) fn from_fen_of(text: &str, is_chess960: bool) -> Result<Setup, FenError> {
        let mut fields = text.split(is_gap).filter(|field| !field.is_empty());
        let mut setup = Setup { is_chess960, ..Setup::EMPTY };
        read_squares(fields.next().ok_or(FenError::Empty)?, &mut setup.squares)?;
        for (place, field) in fields.enumerate() {
            let quoted = || field.chars().take(QUOTED_CHARS).collect();
            let counter = || field.parse().map_err(|_| FenError::Counter(quoted()));
            match (place, field) {
                (0, "w" | "W") => setup.turn = Color::White,
                (0, "b" | "B") => setup.turn = Color::Black,
                (0, _) => return Err(FenError::Turn(quoted())),
                // Word processors turn a lone hyphen into a dash.
                (1..=4, "-" | "\u{2013}" | "\u{2014}") => {}
                (1, _) => setup.read_castling(field)?,
                (2, _) => {
                    let square = Square::parse(field).ok_or_else(|| FenError::EnPassant(quoted()));
                    setup.en_passant = Some(square?);
                }
                (3, _) => setup.halfmove_clock = counter()?,
                (4, _) => setup.move_number = counter()?,
                _ => return Err(FenError::Extra(quoted())),
            }
        }
        Ok(setup)
    }

    /// Writes the FEN.
    pub fn fen(&self) -> String {
        self.write(false)
    }

    fn write(&self, is_x_fen: bool) -> String {
        let mut fen = String::with_capacity(90);
        for rank in self.squares.chunks(8).rev() {
            if !fen.is_empty() {
                fen.push('/');
            }
            write_rank(rank, &mut fen);
        }
        fen.push_str(self.turn.pick(" w ", " b "));
        self.write_castling(is_x_fen, &mut fen);
        let en_passant = self.en_passant.map_or("-".into(), |square| square.to_string());
        format!("{fen} {en_passant} {} {}", self.halfmove_clock, self.move_number)
    }
}

/// White space, the marks that files and links put in its place, and quotes around the whole.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '_' | '+' | '"')
}

fn read_squares(field: &str, squares: &mut [Option<Piece>; 64]) -> Result<(), FenError> {
    let field = field.strip_suffix('/').unwrap_or(field);
    let count = field.split('/').count();
    if count != 8 {
        return Err(FenError::RankCount(count));
    }
    for (text, rank) in field.split('/').zip((1..=8).rev()) {
        let mut file = 0;
        for letter in text.chars() {
            if let '1'..='8' = letter {
                file += letter as u8 - b'0';
            } else {
                let piece = Piece::from_letter(letter).ok_or(FenError::Letter { letter, rank })?;
                squares[Square::new(file, rank - 1).index()] = Some(piece);
                file += 1;
            }
            if file > 8 {
                break;
            }
        }
        if file != 8 {
            return Err(FenError::RankLength { rank });
        }
    }
    Ok(())
}

fn write_rank(rank: &[Option<Piece>], fen: &mut String) {
    for run in rank.chunk_by(|left, right| left.is_none() && right.is_none()) {
        fen.push(run[0].map_or(char::from(b'0' + run.len() as u8), Piece::letter));
    }
}
