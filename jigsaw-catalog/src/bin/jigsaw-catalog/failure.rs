//! How a command fails, and the exit status that goes with it.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use jigsaw_catalog::catalog::CatalogError;

use crate::screen::note;

pub(crate) type Outcome = Result<ExitCode, Failure>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Catalog(#[from] CatalogError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Usage(&'static str),
}

impl Failure {
    pub(crate) fn report(self) -> ExitCode {
        use CatalogError::{BlankTitle, FilterValue, ReservedColumn, UnknownColumn};

        if matches!(&self, Self::Output(error) if error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let advice = match &self {
            Self::Catalog(CatalogError::Encoding { .. }) => {
                "; name the file's encoding, such as --encoding windows-1252 for Excel's plain CSV"
            }
            Self::Catalog(CatalogError::UnknownDateOrder { .. }) => {
                "; choose with --dates day-first or --dates month-first"
            }
            Self::Catalog(CatalogError::UnknownDecimalMark { .. }) => {
                "; choose with --decimal point or --decimal comma"
            }
            Self::Catalog(CatalogError::UnknownClock { .. }) => {
                "; choose with --durations hours-minutes or --durations minutes-seconds"
            }
            Self::Catalog(CatalogError::UnknownYear { .. }) => {
                ", or read it as a year with --dates day-first"
            }
            Self::Catalog(CatalogError::UnclearRow { .. }) => {
                ", or choose with --unclear-rows count or --unclear-rows skip"
            }
            Self::Catalog(CatalogError::Subtotals { .. }) => " with --below ROW",
            Self::Catalog(CatalogError::MixedCurrencies { column, currencies }) => &format!(
                "; name a currency in a filter, as in --where '{column}>=10 {}'",
                currencies.last().map_or("", String::as_str)
            ),
            Self::Catalog(CatalogError::NoHeader) => {
                "; name one with --column, as in --column 'pieces=HEADER'"
            }
            Self::Catalog(ReservedColumn { .. }) => {
                "; the title and the attributes have options of their own, such as --title and --pieces"
            }
            _ => "",
        };
        note(format_args!("error: {self}{advice}"));
        match self {
            Self::Usage(_)
            | Self::Catalog(
                BlankTitle | FilterValue { .. } | ReservedColumn { .. } | UnknownColumn { .. },
            ) => ExitCode::from(2),
            _ => ExitCode::FAILURE,
        }
    }
}
