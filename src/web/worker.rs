//! The page's side of the workers, where games think without holding it up.

use wasm_bindgen::JsValue;

use super::app::{App, Worker};
use super::events::{self, callback};
use super::js;
use crate::arcade::WorkerTrouble;
use crate::game::{Event, Millis};

/// The pauses between tries at a download. The last repeats.
const PAUSES: [Millis; 5] = [1000.0, 2000.0, 4000.0, 8000.0, 15_000.0];

impl Worker {
    fn end_worker(&mut self) {
        if let Some(worker) = self.handle.take() {
            end(&worker);
        }
    }

    /// A busy worker can't listen, so it is ended.
    fn cancel(&mut self) {
        self.has_died = false;
        if self.request.take().is_some() {
            self.end_worker();
        }
    }

    fn post(&self) {
        if let (Some(worker), Some(request)) = (&self.handle, &self.request) {
            js::call(worker, "postMessage", &[&request.into()]);
        }
    }
}

fn end(worker: &JsValue) {
    js::set(worker, "onmessage", &JsValue::NULL);
    js::call(worker, "terminate", &[]);
}

impl App {
    pub(super) fn think(&mut self, game: usize, request: String) {
        let service = &mut self.services[game].worker;
        service.cancel();
        service.request = Some(request);
        service.post();
        if !service.is_starting {
            self.start_worker(game);
        }
    }

    pub(super) fn stop_thinking(&mut self, game: usize) {
        let service = &mut self.services[game].worker;
        service.cancel();
        if service.failures > 0 {
            self.arcade.worker_settled();
        }
    }

    /// Starts the worker if a request waits for it, in place of any start that is under way.
    pub(super) fn start_worker(&mut self, game: usize) {
        let service = &mut self.services[game].worker;
        if service.request.is_none() || service.handle.is_some() {
            return;
        }
        service.next_try.clear();
        (service.starts, service.is_starting) = (service.starts + 1, true);
        let (start, failures) = (service.starts, JsValue::from(service.failures as u32));
        let started = js::call(&js::shell(), "startWorker", &[&self.arcade.game_at(game).into(), &failures]);
        events::when_settled(started, move |app, outcome| {
            if app.services[game].worker.starts == start {
                app.worker_started(game, outcome);
            } else if let Some(worker) = outcome {
                end(&worker);
            }
        });
    }

    /// The outcome is the worker, the word `outdated`, or nothing where the download failed.
    fn worker_started(&mut self, game: usize, outcome: Option<JsValue>) {
        let service = &mut self.services[game].worker;
        service.is_starting = false;
        match outcome {
            Some(worker) if worker.is_object() => {
                let handler = callback(move |app, event| app.hear_worker(game, &js::get(&event, "data")));
                js::set(&worker, "onmessage", &handler);
                js::set(&worker, "onerror", &handler);
                (service.handle, service.failures) = (Some(worker), 0);
                service.post();
                self.arcade.worker_settled();
            }
            _ if service.request.is_none() => {}
            Some(_) => {
                service.cancel();
                self.arcade.worker_failed(game, WorkerTrouble::Outdated);
            }
            None => {
                let pause = PAUSES[service.failures.min(PAUSES.len() - 1)];
                service.failures += 1;
                service.next_try.set(pause, &callback(move |app, _| app.start_worker(game)));
                self.arcade.worker_failed(game, WorkerTrouble::Unreachable);
            }
        }
    }

    fn hear_worker(&mut self, game: usize, message: &JsValue) {
        let service = &mut self.services[game].worker;
        if let Some(text) = js::get(message, "text").as_string() {
            let done = js::get(message, "done").is_truthy();
            service.request.take_if(|_| done);
            self.arcade.tell(game, &Event::Thought { text: &text, done });
            return;
        }
        service.end_worker();
        // It may only have run out of memory that earlier requests had taken, so a new one gets a try.
        if std::mem::replace(&mut service.has_died, true) {
            service.cancel();
            self.arcade.worker_failed(game, WorkerTrouble::Crashed);
        } else {
            self.start_worker(game);
        }
    }
}
