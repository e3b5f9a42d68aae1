//! The window, played without a display.
