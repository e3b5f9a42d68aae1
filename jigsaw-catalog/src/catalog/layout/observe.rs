//! Settling the style of a column from all its cells.

use std::vec::Vec;

use super::scale::is_year;
use super::style::{date_in, has_many_hours};
use super::{Scale, Style, Value};
use crate::catalog::sheet::{Kind, Sheet};
use crate::catalog::text::amount::{Amount, Written};
use crate::catalog::text::date::{DateOrder, Readings};
use crate::catalog::text::duration::{self, Clock, HOUR};
use crate::catalog::text::words::means_unknown;
use crate::catalog::{DecimalMark, Options};

/// What the cells of one type have shown.
#[derive(Default)]
struct Evidence {
    cells: usize,
    first: Option<usize>,
    /// For a point or a comma; for the day or the month first; for `1:02:33` or for a `45:10`.
    either: [bool; 2],
    first_unclear: Option<usize>,
}

impl Evidence {
    fn add(&mut self, row: usize, proof: Option<bool>, is_unclear: bool) {
        self.cells += 1;
        self.first.get_or_insert(row);
        if let Some(is_second) = proof {
            self.either[usize::from(is_second)] = true;
        }
        self.first_unclear = self.first_unclear.or(is_unclear.then_some(row));
    }

    fn settles<T>(&self, first: T, second: T) -> Option<T> {
        match self.either {
            [true, false] => Some(first),
            [false, true] => Some(second),
            _ => None,
        }
    }
}

impl Style {
    /// A column has the type that most of its cells have, if a third of them do.
    pub(in crate::catalog) fn observe(
        sheet: &Sheet,
        column: usize,
        rows: impl Iterator<Item = usize>,
        options: &Options,
    ) -> Self {
        let [mut amounts, mut dates, mut durations] = <[Evidence; 3]>::default();
        let (mut filled, mut units, mut is_long) = (0, Vec::new(), false);
        let (mut years, mut has_text, mut is_precise) = (0, false, false);
        for row in rows.filter(|&row| {
            !means_unknown(sheet.text(row, column)) && !sheet.lacks_result(row, column)
        }) {
            let (text, is_number) = (
                sheet.text(row, column),
                sheet.kind(row, column) == Kind::Number,
            );
            filled += 1;
            let scale = if is_number {
                Scale::Amounts
            } else {
                Scale::of(text)
            };
            match scale {
                Scale::Text | Scale::Sizes(_) => has_text = true,
                Scale::Amounts => {
                    years += usize::from(is_year(text));
                    let written = Written::split(text).filter(|_| !is_number);
                    let mark = written.and_then(Written::decimal_mark);
                    amounts.add(
                        row,
                        mark.map(|mark| mark == ','),
                        written.is_some_and(Written::is_ambiguous),
                    );
                    if let Some(Value::Amount(Amount {
                        unit: Some(unit), ..
                    })) = Self::TEXT.cell(sheet, row, column)
                        && !units.contains(&unit)
                    {
                        units.push(unit);
                    }
                }
                Scale::Dates => {
                    let readings = Readings::of(text);
                    let proof = readings.and_then(Readings::proven_order);
                    let is_unclear = readings.is_some() && date_in(text, None).is_none();
                    dates.add(
                        row,
                        proof.map(|order| order == DateOrder::MonthFirst),
                        is_unclear,
                    );
                }
                Scale::Durations => {
                    let has_seconds = text.matches(':').count() == 2;
                    durations.add(
                        row,
                        has_seconds.then_some(false),
                        duration::has_two_parts(text),
                    );
                    is_long |= has_many_hours(text);
                    is_precise |= has_seconds && !text.ends_with(":00");
                }
            }
        }
        // Beside real dates, 2019 is a year.
        if dates.cells > 0 && years == amounts.cells {
            dates.cells += years;
        }
        let counted = [
            (Scale::Amounts, &amounts),
            (Scale::Durations, &durations),
            (Scale::Dates, &dates),
        ];
        let scale = (counted
            .into_iter()
            .max_by_key(|(_, evidence)| evidence.cells))
        .filter(|(_, evidence)| evidence.cells > 0 && 3 * evidence.cells >= filled)
        .map_or(Scale::Text, |(scale, _)| scale);
        let given_mark = options
            .decimal_mark
            .map(|mark| if mark == DecimalMark::Comma { ',' } else { '.' });
        let mark = amounts.settles('.', ',').or(given_mark);
        let order = dates
            .settles(DateOrder::DayFirst, DateOrder::MonthFirst)
            .or(options.date_order);
        let has_seconds = durations.either[0];
        // Spreadsheets take 2:14 for hours, but a stopwatch shows 45:10, and then 1:02:33.
        let is_plain = durations.first_unclear.is_some() && !has_seconds && !is_long;
        let first_of_two = (options.clock.map(Clock::first_unit)).or(is_plain.then_some(HOUR));
        Self {
            scale,
            mark,
            order,
            length_unit: None,
            first_of_two,
            is_precise,
            has_seconds,
            units,
            has_text,
            first_amount: amounts.first.filter(|_| scale == Scale::Amounts),
            doubted: match scale {
                Scale::Amounts => amounts.first_unclear.filter(|_| mark.is_none()),
                Scale::Dates => dates.first_unclear.filter(|_| order.is_none()),
                Scale::Durations => durations.first_unclear.filter(|_| first_of_two.is_none()),
                Scale::Text | Scale::Sizes(_) => None,
            },
        }
    }
}
