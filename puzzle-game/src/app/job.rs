//! Slow work in the background, so that the window keeps drawing.

use std::sync::{
    Arc,
    mpsc::{self, Receiver, TryRecvError},
};

use eframe::egui::Context;

use super::platform::Platform;

pub(super) type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub(super) struct Job<T>(Receiver<Outcome<T>>);

/// Wakes the window when the work ends, even by a panic.
struct Wake(Context);

impl Drop for Wake {
    fn drop(&mut self) {
        self.0.request_repaint();
    }
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        work: impl FnOnce() -> Outcome<T> + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        let wake = Wake(ctx.clone());
        platform.spawn(Box::new(move || {
            // Locals drop in reverse, so the channel closes before the window wakes.
            let _wake = wake;
            let sender = sender;
            // The window may have stopped waiting.
            let _ = sender.send(work());
        }));
        Self(receiver)
    }

    pub(super) fn finished(&self) -> Option<Outcome<T>> {
        match self.0.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(super::tr!("error-unprocessed").into())),
        }
    }
}
