//! The legend and its facts, in the player's language.

use eframe::egui::{Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use jigsaw_catalog::Fact;

use crate::app::platform::job::Sent;
use crate::app::rooms::panel::{Cut, GAP};
use crate::app::scene::Scene;
use crate::app::text::{tr, words};
use crate::app::widgets::artwork::{Artwork, Subject};
use crate::app::widgets::style::{self, GOLD, INK, PARCHMENT, RED, TEXT};
use crate::app::widgets::{self, Prose};
use crate::{Contradiction, Level, Riddle};

/// Any narrower, and a fact's longest word would not fit.
const NARROWEST_PLAQUE: f32 = 80.0;

/// On the plate's own back where there is room for its border, or else on a plain tablet.
pub(super) fn show(
    ui: &mut Ui,
    scene: &Scene,
    back: &mut Artwork,
    tablet: Rect,
    level: Level,
    riddle: &Riddle,
) {
    style::shadow(ui.painter(), tablet);
    let is_grand = tablet.height() > 480.0 && tablet.aspect_ratio() < 0.9;
    let mut page = if is_grand {
        back.show(
            ui.painter(),
            scene.platform,
            tablet,
            Subject::PlateBack(Sent(level)),
        );
        let page = tablet.shrink2(tablet.width() * vec2(0.11, 0.13));
        page.with_max_y(page.bottom() - tablet.width() * 0.2)
    } else {
        scene.stone.block(ui.painter(), tablet, PARCHMENT);
        tablet.shrink2(vec2(10.0, 8.0))
    };
    let caption = Prose::new(tr!("door-back"), 14, Color32::from_rgb(120, 50, 20));
    caption.centred().show(ui, page.cut_top(18.0));

    let (facts, broken) = (riddle.facts(), riddle.contradiction().map(|why| why.fact));
    let count = facts.iter().count() as f32;
    let (height, size) = if is_grand { (54.0, 22) } else { (42.0, 17) };
    let width = (page.width() + GAP) / count - GAP;
    let is_stacked = page.height() > 120.0 + count * height || width < NARROWEST_PLAQUE;
    let height = match is_stacked {
        true => f32::min(height, page.height() * 0.55 / count - GAP),
        false => height,
    };
    let rows = if is_stacked { count } else { 1.0 };
    let mut plaques = page.cut_bottom(rows * (height + GAP) - GAP);
    let legend = tr!("story-legend", level = level.number());
    Prose::new(legend, size - 1, INK).centred().show(ui, page);

    for fact in facts.iter() {
        let plaque = match is_stacked {
            true => plaques.cut_top(height),
            false => plaques.cut_left(width),
        };
        let edge = match broken == Some(fact) {
            true => Stroke::new(4.0, RED),
            false => Stroke::new(1.5, GOLD),
        };
        ui.painter().rect(plaque, 6, INK, edge, StrokeKind::Inside);
        let inscription = Prose::new(inscription(fact), size, GOLD).centred();
        inscription.show(ui, plaque.shrink(3.0));
    }
}

/// As it stands in a sentence.
pub(super) fn phrase(fact: Fact) -> String {
    match fact {
        Fact::AspectRatio(ratio) => tr!("fact-ratio", ratio = decimal(ratio)),
        Fact::Format(format) => tr!("fact-format", format = format.to_string()),
        Fact::Pieces(count) => tr!("count-pieces", count = count),
        Fact::Border(count) => tr!("fact-border", count = count),
        Fact::Inside(count) => tr!("fact-inside", count = count),
        Fact::Rows(count) => tr!("fact-rows", count = count),
        Fact::Columns(count) => tr!("fact-columns", count = count),
    }
}

fn inscription(fact: Fact) -> String {
    match fact {
        Fact::AspectRatio(ratio) => tr!("door-ratio", ratio = decimal(ratio)),
        Fact::Format(format) => tr!("door-format", format = format.to_string()),
        _ => phrase(fact),
    }
}

pub(crate) fn decimal(number: impl ToString) -> String {
    number.to_string().replace('.', &tr!("fact-decimal-mark"))
}

pub(super) fn refusal(Contradiction { answer, fact }: Contradiction) -> String {
    tr!(
        "door-refusal",
        rows = answer.rows(),
        columns = answer.columns(),
        has = phrase(answer.fact(fact.attribute())),
        says = phrase(fact)
    )
}

pub(super) const GLOSSARY_HEIGHT: f32 = 205.0;

pub(super) fn glossary(ui: &mut Ui) {
    let terms = [
        (tr!("attribute-pieces"), tr!("glossary-pieces")),
        (tr!("attribute-border"), tr!("glossary-border")),
        (tr!("attribute-inside"), tr!("glossary-inside")),
        (tr!("attribute-ratio"), tr!("glossary-ratio")),
        (tr!("attribute-format"), tr!("glossary-format")),
    ];
    ui.spacing_mut().item_spacing.y = 0.0;
    for (term, meaning) in terms {
        widgets::text(ui, words::capitalised(term), 14.5, GOLD);
        widgets::text(ui, meaning, 14.5, TEXT);
        ui.add_space(6.0);
    }
}
