//! Short cuts for rows with nothing but numbers and separators.
//!
//! Each puts a row's codes in `codes`, or says no and leaves nothing of use. It never decides that a row is wrong.

use alloc::vec::Vec;

use crate::support::simd::{self, vectorised};

/// For the commonest row, `1,0,2`.
pub(super) fn single_digits(
    line: &[u8],
    separator: u8,
    table: &[Option<u8>],
    codes: &mut Vec<u8>,
) -> bool {
    /// No more than a code can be, and yet seldom one.
    const FAULT: u8 = u8::MAX;
    let ((pairs, &[last]), Some(true) | None) = (
        line.as_chunks::<2>(),
        line.get(1).map(|&second| second == separator),
    ) else {
        return false;
    };
    let table: [u8; 10] = core::array::from_fn(|digit| table[digit].unwrap_or(FAULT));
    codes.resize(pairs.len(), 0);
    vectorised!(simd::detect(), {
        for (code, &pair) in codes.iter_mut().zip(pairs) {
            let digit = u16::from_le_bytes(pair) ^ u16::from_le_bytes([b'0', separator]);
            *code = digit.min(10) as u8;
        }
        codes.push(last ^ b'0');
        let mut worst = 0;
        for code in codes.iter_mut() {
            // Ten comparisons vectorise, where a look-up would not.
            let pick = |found, (digit, &entry)| if *code == digit { entry } else { found };
            *code = (0..).zip(&table).fold(FAULT, pick);
            worst = worst.max(*code);
        }
        worst < FAULT
    })
}

/// For a row of tile numbers, such as `-1,127,4`.
pub(super) fn plain_numbers(
    line: &[u8],
    separator: u8,
    code_of: impl Fn(i64) -> Option<u8>,
    codes: &mut Vec<u8>,
) -> bool {
    codes.clear();
    let (mut size, mut sign, mut digits) = (0, 1, 0);
    for &byte in line.iter().chain(&[separator]) {
        match byte {
            b'0'..=b'9' if digits < 18 => {
                (size, digits) = (size * 10 + i64::from(byte - b'0'), digits + 1);
            }
            b'-' if (digits, sign) == (0, 1) => sign = -1,
            _ if byte == separator && digits > 0 => {
                let Some(code) = code_of(sign * size) else {
                    return false;
                };
                codes.push(code);
                (size, sign, digits) = (0, 1, 0);
            }
            b' ' if (digits, sign) == (0, 1) => {}
            _ => return false,
        }
    }
    true
}
