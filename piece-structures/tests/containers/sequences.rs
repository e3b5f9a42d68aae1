//! Long random sequences of operations, against `VecDeque`.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::support::items::Tracked;
use crate::support::model::Op;
use crate::support::subject::Subject;
use crate::support::{State, for_each_container, step};

/// Weighted towards growth, so that large containers fill up and wrap.
fn any_op(capacity: usize) -> impl Strategy<Value = Op> {
    let (index, value, count) = (
        || 0..capacity + 2,
        any::<u32>,
        || 0..capacity as u32 / 2 + 2,
    );
    prop_oneof![
        8 => value().prop_map(Op::PushBack),
        8 => value().prop_map(Op::PushFront),
        8 => (index(), value()).prop_map(|(index, value)| Op::Insert(index, value)),
        2 => count().prop_map(Op::Extend),
        2 => count().prop_map(Op::ExtendWithinRoom),
        3 => count().prop_map(Op::ExtendFromSlice),
        8 => prop::sample::select(vec![Op::PopBack, Op::PopFront, Op::Ends]),
        2 => prop::sample::select(vec![Op::MakeContiguous, Op::Clone]),
        4 => index().prop_map(Op::Remove),
        2 => index().prop_map(Op::SwapRemove),
        2 => index().prop_map(Op::Get),
        2 => (index(), value()).prop_map(|(index, value)| Op::Replace(index, value)),
        2 => (index(), index()).prop_map(|(a, b)| Op::Swap(a, b)),
        4 => (0..3 * capacity).prop_map(Op::RotateLeft),
        4 => (0..3 * capacity).prop_map(Op::RotateRight),
        1 => index().prop_map(Op::Truncate),
        1 => any::<u64>().prop_map(Op::Retain),
        4 => (index(), index(), 0..4_usize, 0..4_usize)
            .prop_map(|(a, b, front, back)| Op::Drain { range: a..b, front, back }),
    ]
}

/// Brings the arguments of the operations that would panic into range.
fn within(op: Op, len: usize) -> Op {
    match op {
        Op::Swap(..) if len == 0 => Op::Clear,
        Op::Swap(a, b) => Op::Swap(a % len, b % len),
        Op::Drain { range, front, back } => {
            let (a, b) = (range.start % (len + 1), range.end % (len + 1));
            let range = a.min(b)..a.max(b);
            Op::Drain { range, front, back }
        }
        other => other,
    }
}

fn follows_the_model<C: Subject>(make: impl Fn() -> C) {
    let capacity = make().limit();
    let start = State {
        capacity,
        head: 0,
        len: 0,
    };
    let mut runner = TestRunner::new(Config {
        cases: 8,
        rng_seed: RngSeed::Fixed(capacity as u64),
        failure_persistence: None,
        ..Config::default()
    });
    let sequences = prop::collection::vec(any_op(capacity), 0..1000);
    let result = runner.run(&sequences, |ops| {
        let mut container = make();
        let mut model = start.enter(&mut container);
        for op in ops {
            let op = within(op, model.values().len());
            step(&mut container, &mut model, &op, start);
        }
        Ok(())
    });
    result.unwrap();
}

#[test]
fn long_sequences() {
    for_each_container!(follows_the_model, Box<Tracked>, [3, 56, 64]);
}
