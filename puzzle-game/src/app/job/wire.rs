//! Tasks and their results as bytes. Both ends are the same build, so the form has no version.

use std::any::TypeId;

use super::{Outcome, Task};
use crate::app::platform::Files;
use crate::app::{errors, opening, painting, pictures, shelf, store, table};

/// A task's place here is its number on the wire.
const KINDS: &[Kind] = &[
    kind::<opening::Open>(),
    kind::<painting::Draw>(),
    kind::<pictures::tasks::Export>(),
    kind::<pictures::tasks::Film>(),
    kind::<pictures::tasks::Load>(),
    kind::<shelf::card::Glance>(),
    kind::<store::CopyPicture>(),
    kind::<store::Pack>(),
    kind::<store::Unpack>(),
    kind::<table::stock::CutPieces>(),
];

struct Kind {
    id: TypeId,
    answer: fn(&[u8], &dyn Files) -> Outcome<Vec<u8>>,
}

const fn kind<K: Task>() -> Kind {
    Kind {
        id: TypeId::of::<K>(),
        answer: |task, files| {
            let output = postcard::from_bytes::<K>(task)?.run(files)?;
            Ok(postcard::to_stdvec(&output)?)
        },
    }
}

/// A task's output, or what went wrong in the player's words.
pub(crate) type Answer = Result<Vec<u8>, String>;

pub(crate) struct Letter {
    pub(crate) request: Vec<u8>,
    /// Takes what [`answer`] made of the request.
    pub(crate) deliver: Box<dyn FnOnce(Answer)>,
}

impl Letter {
    pub(super) fn new<K: Task>(
        task: K,
        deliver: Box<dyn FnOnce(Outcome<K::Output>) + Send>,
    ) -> Self {
        let number = KINDS.iter().position(|kind| kind.id == TypeId::of::<K>());
        let number = number.expect("every kind of task is listed in KINDS");
        let open = |answer: Answer| Ok(postcard::from_bytes(&answer?)?);
        Self {
            request: postcard::to_stdvec(&(number, task)).expect("tasks are plain data"),
            deliver: Box::new(move |answer| deliver(open(answer))),
        }
    }
}

/// Does what a [`Letter`] asks.
pub(crate) fn answer(request: &[u8], files: &dyn Files) -> Answer {
    let run = || {
        let (number, task) = postcard::take_from_bytes::<usize>(request)?;
        (KINDS[number].answer)(task, files)
    };
    run().map_err(|error| errors::explain(&*error))
}
