//! What every game shares: the contract, events, painting, widgets, text. Unstable.
//!
//! A [`Game`] opens a [`Screen`]. The screen gets [`Event`]s, asks for things through a
//! [`Context`], paints on a [`Painter`], and describes all else in a [`View`].

mod context;
mod contract;
pub mod decode;
mod event;
mod geometry;
mod grid;
mod icon;
mod key;
pub(crate) mod linked;
mod options;
mod pager;
mod painter;
mod random;
pub mod shared_text;
mod sound;
mod store;
mod strings;
mod stroke;
mod svg;
mod text;
mod thinking;
mod widget;

pub use context::{Context, Device, Effect, Env, Millis};
pub use contract::{Game, Purpose, Reply, Screen, State, Status, Value, View};
pub use event::{Away, Event, Phase, Pointer, Socket};
pub use geometry::{Layout, Point, Rect, glide};
pub use grid::Dir;
pub use icon::Icon;
pub use key::{Key, KeyPress};
pub use options::Options;
pub use pager::Pager;
pub use painter::{Color, Ink, Mark, Painter, Segment, Shape, Theme};
pub use random::{Rng, fingerprint};
pub use sound::{Note, Wave};
pub use store::Store;
pub(crate) use strings::{append, excerpt, start_of};
pub use stroke::{Gesture, Stroke};
pub use text::{Lang, Text};
pub use thinking::Thinking;
pub use widget::{Dialog, Widget};
