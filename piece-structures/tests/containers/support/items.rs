//! Element types that notice leaks and double drops, and can panic on cue.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};

thread_local! {
    /// Whether each `Tracked` ever made on this thread is alive, by serial number.
    static LEDGER: RefCell<Vec<bool>> = const { RefCell::new(Vec::new()) };
    static ALIVE: Cell<usize> = const { Cell::new(0) };
    /// How many more calls of `tick` pass before one panics.
    static FUSE: Cell<Option<usize>> = const { Cell::new(None) };
}

/// The number of items on this thread that have been made and not dropped.
pub(crate) fn alive() -> usize {
    ALIVE.get()
}

fn count_drop() {
    ALIVE.set(alive().checked_sub(1).expect("more drops than items"));
}

struct Planned;

/// Called by every drop, clone, predicate and iterator step.
pub(crate) fn tick() {
    if let Some(left) = FUSE.get() {
        FUSE.set(left.checked_sub(1));
        if left == 0 {
            // Unlike `panic!`, this prints nothing.
            panic::resume_unwind(Box::new(Planned));
        }
    }
}

/// Runs `action` with a panic in its `k`-th tick. Returns whether it got that far.
pub(crate) fn panics_at(k: usize, action: impl FnOnce()) -> bool {
    FUSE.set(Some(k));
    let result = panic::catch_unwind(AssertUnwindSafe(action));
    FUSE.set(None);
    match result {
        Ok(()) => false,
        Err(cause) if cause.is::<Planned>() => true,
        Err(cause) => panic::resume_unwind(cause),
    }
}

pub(crate) trait Item: Clone {
    fn new(value: u32) -> Self;

    fn value(&self) -> u32;

    /// What `value` returns for an item made from `value`.
    fn remembered(value: u32) -> u32 {
        value
    }
}

/// Fails the test if it is read or dropped after being dropped.
pub(crate) struct Tracked {
    serial: usize,
    value: u32,
}

impl Tracked {
    fn assert_alive(&self) {
        let alive = LEDGER.with_borrow(|ledger| ledger[self.serial]);
        assert!(alive, "item {} was used after its drop", self.value);
    }
}

impl Item for Tracked {
    fn new(value: u32) -> Self {
        ALIVE.set(alive() + 1);
        let serial = LEDGER.with_borrow_mut(|ledger| {
            ledger.push(true);
            ledger.len() - 1
        });
        Self { serial, value }
    }

    fn value(&self) -> u32 {
        self.assert_alive();
        self.value
    }
}

impl Clone for Tracked {
    fn clone(&self) -> Self {
        tick();
        Self::new(self.value())
    }
}

impl Drop for Tracked {
    fn drop(&mut self) {
        self.assert_alive();
        LEDGER.with_borrow_mut(|ledger| ledger[self.serial] = false);
        count_drop();
        tick();
    }
}

/// A `Tracked` behind a pointer, so that a memory checker sees any misuse too.
impl Item for Box<Tracked> {
    fn new(value: u32) -> Self {
        Box::new(Tracked::new(value))
    }

    fn value(&self) -> u32 {
        Tracked::value(self)
    }
}

/// Checks its own address whenever it is used.
#[derive(Clone)]
#[repr(align(256))]
pub(crate) struct Aligned(Tracked);

impl Item for Aligned {
    fn new(value: u32) -> Self {
        Self(Tracked::new(value))
    }

    fn value(&self) -> u32 {
        let address = std::hint::black_box(std::ptr::from_ref(self).addr());
        assert_eq!(address % 256, 0);
        self.0.value()
    }
}

/// Takes no room, but has a destructor.
pub(crate) struct ZeroSized(());

impl Item for ZeroSized {
    fn new(_: u32) -> Self {
        ALIVE.set(alive() + 1);
        Self(())
    }

    fn value(&self) -> u32 {
        0
    }

    fn remembered(_: u32) -> u32 {
        0
    }
}

impl Clone for ZeroSized {
    fn clone(&self) -> Self {
        tick();
        Self::new(0)
    }
}

impl Drop for ZeroSized {
    fn drop(&mut self) {
        count_drop();
        tick();
    }
}
