//! Long work on the page's own thread, a slice at a time.

use std::cell::Cell;
use std::future::{Future, poll_fn};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// The work of one slice, where reading a byte of PGN is 1. That is about a frame on a desktop.
pub const SLICE: usize = 120_000;

/// What the work and its runner tell each other.
#[derive(Default)]
pub struct Pace {
    spent: Cell<usize>,
    percent: Cell<usize>,
}

impl Pace {
    /// Counts work, and waits for the next slice once this one is used up.
    pub(crate) fn spend(&self, work: usize) -> impl Future<Output = ()> {
        self.spent.set(self.spent.get().saturating_add(work));
        poll_fn(|_| if self.spent.get() < SLICE { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Says how far a stage has come that runs from one percentage to another.
    pub fn reach(&self, (first, last): (usize, usize), done: usize, all: usize) {
        self.percent.set(first + (done as u64 * (last - first) as u64 / all.max(1) as u64) as usize);
    }
}

/// An `async` block that waits for nothing but its [`Pace`].
pub struct Task<'a, T> {
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
    pace: Rc<Pace>,
}

impl<'a, T> Task<'a, T> {
    pub fn new<F: Future<Output = T> + 'a>(work: impl FnOnce(Rc<Pace>) -> F) -> Self {
        let pace = Rc::new(Pace::default());
        Self { work: Box::pin(work(pace.clone())), pace }
    }

    /// Does one slice. Once it has given the result, it must be dropped.
    pub fn step(&mut self) -> Option<T> {
        self.pace.spent.set(0);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }

    pub fn percent(&self) -> usize {
        self.pace.percent.get()
    }
}
