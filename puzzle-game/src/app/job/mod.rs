//! Slow work in the background, so that the window keeps drawing. The work is data and not a
//! closure, since a browser's worker shares no memory with its page.

mod sent;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) mod wire;

use std::sync::{
    Arc,
    mpsc::{self, Receiver, Sender, TryRecvError},
};

use eframe::egui::Context;
use serde::{Serialize, de::DeserializeOwned};

use super::platform::{Files, Platform};
pub(super) use sent::Sent;

pub(super) type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A piece of slow work. Each kind is listed in `wire.rs`.
pub(super) trait Task: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned;

    fn run(self, files: &dyn Files) -> Outcome<Self::Output>;
}

/// A task as a platform sees it: to be run on a thread, or posted to a worker.
pub(crate) trait Work: Send {
    #[cfg(not(target_family = "wasm"))]
    fn run(self: Box<Self>);
    #[cfg(any(test, target_family = "wasm"))]
    fn post(self: Box<Self>) -> wire::Letter;
}

pub(super) struct Job<T>(Receiver<Outcome<T>>);

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        task: impl Task<Output = T>,
    ) -> Self {
        Self::start_then(platform, ctx, task, |_, output| output)
    }

    /// `then` must be quick: in a browser it runs on the page.
    pub(super) fn start_then<K: Task>(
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

    pub(super) fn finished(&self) -> Option<Outcome<T>> {
        match self.0.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(super::tr!("error-unprocessed").into())),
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
    fn post(self: Box<Self>) -> wire::Letter {
        wire::Letter::new(self.task, self.deliver)
    }
}
