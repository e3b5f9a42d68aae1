//! Slow work in the background, so that the window keeps drawing. The work is data and not a
//! closure, since a browser's worker shares no memory with its page.

mod sent;
mod task;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) mod wire;

use std::sync::{
    Arc,
    mpsc::{self, Receiver, Sender, TryRecvError},
};

use eframe::egui::Context;

use super::{Platform, Work};
use crate::app::text::tr;
pub(crate) use sent::Sent;
pub(crate) use task::{Outcome, Task};

pub(crate) struct Job<T>(Receiver<Outcome<T>>);

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        task: impl Task<Output = T>,
    ) -> Self {
        Self::start_then(platform, ctx, task, |_, output| output)
    }

    /// `then` must be quick: in a browser it runs on the page.
    pub(crate) fn start_then<K: Task>(
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        task: K,
        then: impl FnOnce(&Context, K::Output) -> T + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        let window = Window {
            sender,
            wake: Wake(ctx.clone()),
        };
        platform.spawn(Box::new(Errand {
            task,
            #[cfg(not(target_family = "wasm"))]
            files: Arc::clone(platform),
            deliver: Box::new(move |outcome| window.tell(outcome, then)),
        }));
        Self(receiver)
    }

    pub(crate) fn finished(&self) -> Option<Outcome<T>> {
        match self.0.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(tr!("error-unprocessed").into())),
        }
    }
}

/// Fields drop in order, so the channel closes before the window wakes.
struct Window<T> {
    sender: Sender<Outcome<T>>,
    wake: Wake,
}

impl<T> Window<T> {
    fn tell<O>(self, outcome: Outcome<O>, then: impl FnOnce(&Context, O) -> T) {
        // The window may have stopped waiting.
        let _ = (self.sender).send(outcome.map(|output| then(&self.wake.0, output)));
    }
}

/// Wakes the window when the work ends, even by a panic.
struct Wake(Context);

impl Drop for Wake {
    fn drop(&mut self) {
        self.0.request_repaint();
    }
}

struct Errand<K: Task> {
    task: K,
    #[cfg(not(target_family = "wasm"))]
    files: Arc<dyn Platform>,
    deliver: Box<dyn FnOnce(Outcome<K::Output>) + Send>,
}

impl<K: Task> Work for Errand<K> {
    #[cfg(not(target_family = "wasm"))]
    fn run(self: Box<Self>) {
        (self.deliver)(self.task.run(&*self.files));
    }

    #[cfg(any(test, target_family = "wasm"))]
    fn post(self: Box<Self>) -> super::Letter {
        wire::letter(self.task, self.deliver)
    }
}
