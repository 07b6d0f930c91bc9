//! What every game shares: the contract, events, painting, widgets, text. Unstable.
//!
//! A [`Game`] opens a [`Screen`]. The screen gets [`Event`]s, asks for things through a
//! [`Context`], paints on a [`Painter`], and describes all else in a [`View`].

mod color;
mod command;
mod common;
mod context;
mod contract;
pub mod daily;
mod date;
pub mod decode;
mod event;
pub mod file;
mod geometry;
mod grid;
mod icon;
mod kept;
mod key;
pub(crate) mod markup;
mod motion;
mod options;
mod pager;
mod painter;
mod paste;
mod pieces;
mod plot;
mod random;
mod result;
pub mod shared_text;
mod sound;
mod squares;
mod stars;
mod store;
mod strings;
mod stroke;
mod svg;
mod task;
mod text;
mod thinking;
mod undo;
mod widget;

pub use color::{Color, Colors, Theme};
pub use command::{Command, split_command};
pub use common::Common;
pub use context::{Context, Device, Effect, Env, Login, Millis};
pub use contract::{
    Cover, Embedding, Emphasis, Game, Outcome, Purpose, Reply, Screen, State, Status, Summary, Value, View,
};
pub use date::{date_of, date_text, read_date, weekday};
pub use event::{Away, Event, Phase, Pointer, Reading, Socket};
pub use geometry::{Layout, Point, Rect};
pub use grid::Dir;
pub use icon::Icon;
pub(crate) use kept::{
    Kept, family, ids_in_place, kept_records, kept_shelf, latest_first, own_record, place_shelf,
};
pub use kept::{OWN_PLACE, Save, Upgrade};
pub use key::{Key, KeyPress, Undoing};
pub use motion::glide;
pub(crate) use options::unescape;
pub use options::{LinkedFile, Options};
pub use pager::Pager;
pub use painter::{Ink, Mark, Painter, Segment, Shape};
pub use paste::PasteDialog;
pub(crate) use pieces::{Pieces, forget_anywhere};
pub use random::{Rng, fingerprint, fingerprint_on};
pub use result::{Boast, Measure, ResultCard, TO_BEAT};
pub use sound::{Note, Wave};
pub use squares::{Spoken, Squares};
pub(crate) use stars::GOLD;
pub(crate) use store::ASIDE;
pub use store::Store;
pub(crate) use strings::{append, excerpt, is_invisible, join_lines, start_of};
pub use stroke::{Gesture, Stroke};
pub(crate) use task::SLICE;
pub use task::{Pace, Task};
pub use text::{Lang, Text};
pub use thinking::Thinking;
pub use undo::UndoStack;
pub use widget::{Dialog, Widget};
