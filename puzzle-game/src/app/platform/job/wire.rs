//! Tasks and their results as bytes. Both ends are the same build, so the form has no version, and
//! a task goes by the name of its type.

use std::any::type_name;

use super::task::{Outcome, Task};
use crate::app::platform::{Answer, Files, Letter};
use crate::app::text::errors;

/// A kind of task that a worker can do.
pub(crate) struct Kind {
    name: &'static str,
    run: fn(&[u8], &dyn Files) -> Outcome<Vec<u8>>,
}

pub(crate) fn kind<K: Task>() -> Kind {
    Kind {
        name: type_name::<K>(),
        run: |task, files| {
            let output = postcard::from_bytes::<K>(task)?.run(files)?;
            Ok(postcard::to_stdvec(&output)?)
        },
    }
}

pub(super) fn letter<K: Task>(
    task: K,
    deliver: Box<dyn FnOnce(Outcome<K::Output>) + Send>,
) -> Letter {
    let open = |answer: Answer| Ok(postcard::from_bytes(&answer?)?);
    Letter {
        request: postcard::to_stdvec(&(type_name::<K>(), task)).expect("tasks are plain data"),
        deliver: Box::new(move |answer| deliver(open(answer))),
    }
}

/// Does what a [`Letter`] asks.
pub(crate) fn answer(kinds: &[Kind], request: &[u8], files: &dyn Files) -> Answer {
    let run = || {
        let (name, task) = postcard::take_from_bytes::<&str>(request)?;
        let kind = kinds.iter().find(|kind| kind.name == name);
        (kind.expect("every kind of task is listed").run)(task, files)
    };
    run().map_err(|error| errors::explain(&*error))
}
