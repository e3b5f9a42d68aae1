//! What the box says: a round count and a finished size, which suggest a grid and prove nothing.

use crate::catalog::layout::Layout;
use crate::catalog::record::is_true_of;
use crate::catalog::sheet::Sheet;
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::size::{from_sides, size};
use crate::{Ambiguity, Attribute, Facts, FinishedSize, Format, Jigsaw, guess};

/// How many guesses are searched for one that fits the facts. The first usually does.
const SEARCHES: [usize; 3] = [1, 8, 64];

/// No maker cuts pieces that are longer than this many times their width.
const MOST_STRETCH: f64 = 1.5;

pub(super) fn is_round(count: u64) -> bool {
    count >= 100 && count.is_multiple_of(50)
}

/// Whether a box may print this count for so many pieces, as 1000 for 999, 500 for 540.
pub(super) fn could_be_printed(count: u64, pieces: u64) -> bool {
    let (count_128, percent) = (u128::from(count), u128::from(pieces) * 100);
    is_round(count) && (count_128 * 98..=count_128 * 108).contains(&percent)
}

/// From a column of sizes, or two of lengths. In German and French, `Format` is often the size too.
pub(in crate::catalog) fn finished_size(
    sheet: &Sheet,
    layout: &Layout,
    row: usize,
) -> Option<FinishedSize> {
    let text = |meaning| Some(layout.text(sheet, row, meaning)).filter(|text| !text.is_empty());
    let sides = |[across, down]: [Meaning; 2]| from_sides(text(across)?, text(down)?);
    let sized = |meaning| size(text(meaning)?, meaning == Meaning::TurnedSize);
    sized(Meaning::Size)
        .or_else(|| sized(Meaning::TurnedSize))
        .or_else(|| Meaning::SIDES.into_iter().find_map(sides))
        .or_else(|| sized(Meaning::Attribute(Attribute::Format)))
}

/// The likeliest grid for a printed count that the other facts allow.
pub(super) fn likely_for_box(
    count: u64,
    size: Option<FinishedSize>,
    facts: &Facts,
) -> Option<Jigsaw> {
    let (count, size) = (count.try_into().ok()?, shape(size, facts));
    let fits = |&grid: &Jigsaw| {
        (facts.iter()).all(|fact| fact.attribute() == Attribute::Pieces || is_true_of(fact, grid))
    };
    (SEARCHES.iter()).find_map(|&limit| guess(count, size, limit).into_iter().find(fits))
}

/// Of the grids that have exactly the pieces counted, the one whose pieces are squarest.
pub(super) fn likely_among(
    several: &Ambiguity,
    size: Option<FinishedSize>,
    facts: &Facts,
) -> Option<Jigsaw> {
    u32::try_from(facts.pieces?).ok()?;
    let size = shape(size, facts).or(FinishedSize::new(7.0, 5.0))?;
    let stretch = |grid: &Jigsaw| size.piece_stretch(*grid);
    let squarest = several
        .candidates()
        .min_by(|a, b| stretch(a).total_cmp(&stretch(b)));
    squarest.filter(|grid| stretch(grid) < MOST_STRETCH)
}

/// Many boxes give the long side first whichever way up the picture is, so the facts decide that.
fn shape(size: Option<FinishedSize>, facts: &Facts) -> Option<FinishedSize> {
    let ratio = facts
        .aspect_ratio
        .and_then(|ratio| FinishedSize::new(ratio.to_f64(), 1.0));
    let format = facts
        .format
        .or(facts.aspect_ratio.map(|ratio| ratio.format()));
    match (size.or(ratio), format) {
        (Some(size), Some(Format::Portrait)) if size.width() > size.height() => turned(size),
        (Some(size), Some(Format::Landscape)) if size.width() < size.height() => turned(size),
        (None, Some(Format::Portrait)) => FinishedSize::new(5.0, 7.0),
        (None, Some(Format::Square)) => FinishedSize::new(1.0, 1.0),
        (size, _) => size,
    }
}

fn turned(size: FinishedSize) -> Option<FinishedSize> {
    FinishedSize::new(size.height(), size.width())
}
