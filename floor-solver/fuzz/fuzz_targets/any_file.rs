//! Raw bytes, for the headers, the encodings, PNG and level files. Start it from `tests/fixtures`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| floor_solver_fuzz::check(bytes, bytes.len() as u8 % 16));
