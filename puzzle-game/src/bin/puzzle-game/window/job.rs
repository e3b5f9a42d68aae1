//! Slow work on a thread of its own, so that the window keeps drawing.

use std::{
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use eframe::egui::Context;

pub(super) type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub(super) struct Job<T>(Receiver<Outcome<T>>);

/// Wakes the window when the thread ends, even by a panic.
struct Wake(Context);

impl Drop for Wake {
    fn drop(&mut self) {
        self.0.request_repaint();
    }
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(ctx: &Context, work: impl FnOnce() -> Outcome<T> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let wake = Wake(ctx.clone());
        thread::spawn(move || {
            // Locals drop in reverse, so the channel closes before the window wakes.
            let _wake = wake;
            let sender = sender;
            // The window may have stopped waiting.
            let _ = sender.send(work());
        });
        Self(receiver)
    }

    pub(super) fn finished(&self) -> Option<Outcome<T>> {
        match self.0.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                Some(Err("the picture could not be processed".into()))
            }
        }
    }
}
