//! Well-formed files with a few edits, which reach deep into the vector kernels.

#![no_main]

use floor_solver::{format, generate};
use floor_solver_fuzz::{FORMATS, check};

libfuzzer_sys::fuzz_target!(|choices: &[u8]| {
    let [format, rows, columns, step, edits @ ..] = choices else {
        return;
    };
    let (rows, columns) = (
        usize::from(rows % 6) + 1,
        (usize::from(*columns) + 1) * usize::from(rows / 64 + 1),
    );
    let floor = generate::random(rows, columns, 0.2, u64::from(*step)).unwrap();
    let mut file = Vec::new();
    format::write(
        &mut file,
        &floor,
        FORMATS[usize::from(*format) % FORMATS.len()],
    )
    .unwrap();
    if *format >= 128 {
        let spaced = |&byte: &u8| {
            if b"-#.@".contains(&byte) {
                vec![byte, b' ']
            } else {
                vec![byte]
            }
        };
        file = file.iter().flat_map(spaced).collect();
    }
    for &[high, low, kind, byte] in edits.as_chunks().0 {
        let at = usize::from(u16::from_be_bytes([high, low])) % (file.len() + 1);
        let removed = at..file.len().min(at + usize::from(kind & 1));
        file.splice(removed, (kind & 2 == 0).then_some(byte));
    }
    check(&file, *step);
});
