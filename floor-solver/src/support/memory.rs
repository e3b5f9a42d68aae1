//! Allocation that fails with an error, for everything that grows with the floor.

use alloc::vec::Vec;

use bytemuck::Zeroable;

use super::huge_pages;
use super::size_error::SizeError;

pub(crate) use super::huge_pages::PAGE;

fn refused<T>(length: u64) -> SizeError {
    SizeError::OutOfMemory {
        bytes: length.saturating_mul(size_of::<T>() as u64),
    }
}

/// `length` zeros. The system hands over their pages only as they are touched.
pub(crate) fn zeroed<T: Zeroable>(length: u64) -> Result<Vec<T>, SizeError> {
    let allocate = |length| bytemuck::allocation::try_zeroed_vec(length).ok();
    let mut buffer = usize::try_from(length)
        .ok()
        .and_then(allocate)
        .ok_or(refused::<T>(length))?;
    huge_pages::advise(&mut buffer);
    Ok(buffer)
}

/// Gives `buffer` this length, for a caller that will overwrite it: the contents are unspecified.
/// On an error the buffer is unchanged.
pub(crate) fn resize<T: Zeroable + Copy>(
    buffer: &mut Vec<T>,
    length: u64,
) -> Result<(), SizeError> {
    if length > buffer.capacity() as u64 {
        *buffer = zeroed(length)?;
    } else {
        buffer.resize(length as usize, T::zeroed());
    }
    Ok(())
}

/// Makes `buffer` at least this long, at no cost if it is. It keeps its contents or becomes zeros.
pub(crate) fn grow<T: Zeroable>(buffer: &mut Vec<T>, length: u64) -> Result<(), SizeError> {
    if length > buffer.len() as u64 {
        *buffer = zeroed(length.max(buffer.len() as u64 * 3 / 2))?;
    }
    Ok(())
}

/// Makes `buffer` hold `length` zeros. On an error the buffer is unchanged.
pub(crate) fn resize_cleared<T: Zeroable + Copy>(
    buffer: &mut Vec<T>,
    length: u64,
) -> Result<(), SizeError> {
    if length <= buffer.capacity() as u64 {
        buffer.clear();
    }
    resize(buffer, length)
}

/// Makes room for `additional` more items.
#[inline]
pub(crate) fn reserve<T>(buffer: &mut Vec<T>, additional: usize) -> Result<(), SizeError> {
    buffer
        .try_reserve(additional)
        .map_err(|_| refused::<T>(buffer.len() as u64 + additional as u64))
}

/// Makes room for `additional` more items in a buffer that will never hold more than `most`, so
/// that growth does not overshoot.
#[inline]
pub(crate) fn reserve_within<T>(
    buffer: &mut Vec<T>,
    additional: usize,
    most: usize,
) -> Result<(), SizeError> {
    let needed = buffer.len().saturating_add(additional);
    if needed <= buffer.capacity() {
        return Ok(());
    }
    // Long strides while room is cheap skip the sizes that are too small for huge pages.
    let growth = if buffer.capacity() * size_of::<T>() < 8 << 20 {
        8
    } else {
        2
    };
    let capacity = buffer
        .capacity()
        .saturating_mul(growth)
        .max(8)
        .min(most)
        .max(needed);
    buffer
        .try_reserve_exact(capacity - buffer.len())
        .map_err(|_| refused::<T>(capacity as u64))?;
    huge_pages::advise(buffer);
    Ok(())
}

#[inline]
pub(crate) fn push<T>(buffer: &mut Vec<T>, item: T) -> Result<(), SizeError> {
    reserve(buffer, 1)?;
    buffer.push(item);
    Ok(())
}
