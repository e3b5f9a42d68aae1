//! Usage errors, which quote the arguments.

use std::io::{self, Write};
use std::{env, process};

use crate::{is_command, printable};

/// As [`clap::Parser::parse`], but a usage error is made [`printable`].
///
/// ```no_run
/// #[derive(clap::Parser)]
/// struct Arguments {
///     file: std::path::PathBuf,
/// }
///
/// let arguments: Arguments = safe_output::parse_arguments();
/// ```
pub fn parse_arguments<T: clap::Parser>() -> T {
    T::try_parse().unwrap_or_else(|error| exit_with(&error))
}

/// As [`clap::Error::exit`], but a usage error is made [`printable`].
///
/// ```no_run
/// let parsed = clap::Command::new("my-program").try_get_matches();
/// let matches = parsed.unwrap_or_else(|error| safe_output::exit_with(&error));
/// ```
pub fn exit_with(error: &clap::Error) -> ! {
    let has_commands = env::args_os().any(|word| word.to_string_lossy().contains(is_command));
    if !(has_commands && error.use_stderr()) {
        error.exit();
    }
    for line in error.to_string().lines() {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
    process::exit(error.exit_code())
}
