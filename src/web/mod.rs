//! The browser's side: it turns the page's events into the arcade's, and carries out what the
//! arcade asks. It holds no rule and nothing of any one game. Unstable.

mod app;
mod browser;
mod canvas;
mod database;
mod dom;
mod events;
mod files;
mod frames;
mod gamepad;
mod input;
mod js;
mod pictures;
mod render;
mod requests;
mod script;
mod socket;
mod sound;
mod start;
mod storage;
mod thinking;
mod worker;

pub use start::start;
pub use thinking::WorkerHost;
