//! The worker's side of long thought.
//!
//! A game that thinks has a `fn think(request: &str, host: &mut dyn Thinking) -> String`.
//! Requests and answers are text in the game's own form. The page cancels by ending the worker,
//! so `think` never has to ask. Between requests the worker, and its thread-locals, live on.

/// What a thinking game may ask of whoever runs it.
pub trait Thinking {
    /// Milliseconds on a clock that never goes back. In the browser each call leaves the wasm.
    fn now(&self) -> f64;
    /// Tells the page of progress, ahead of the answer.
    fn report(&mut self, progress: &str);
}
