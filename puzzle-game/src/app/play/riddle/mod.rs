//! The riddle's screen: the legend beside the door.

mod door;

use eframe::egui::{Color32, Key, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use jigsaw_catalog::Fact;

use super::story;
use crate::app::dials::{Dial, Dials};
use crate::app::keys::Press;
use crate::app::paint::{self, GOLD, INK, RED, TEXT};
use crate::app::side::{self, BAR_HEIGHT, Layout};
use crate::app::widgets::{self, Button};
use crate::app::{painting::Painting, round::Round, scene::Scene, words};
use crate::art::scenery;
use crate::{Event, Hint, Level, Move, Riddle};
use door::Door;

pub(super) struct View {
    dials: Dials<2>,
    door: Door,
    plate_back: Painting,
}

impl Default for View {
    fn default() -> Self {
        Self {
            dials: Dials::new(["rows", "columns"].map(|name| Dial::new(name, 2..=99, 0))),
            door: Door::default(),
            plate_back: Painting::default(),
        }
    }
}

impl View {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        round: &mut Round,
        riddle: &Riddle,
    ) {
        let layout = Layout::new(ui, BAR_HEIGHT);
        let (left, right) = layout.stage.shrink(12.0).split_left_right_at_fraction(0.45);
        let (doorway, dials) = right
            .with_min_x(right.left() + 16.0)
            .split_top_bottom_at_y(right.bottom() - 138.0);
        let level = round.game.level();
        paint::shadow(ui.painter(), left);
        self.plate_back
            .show(ui.painter(), scene, left, move |pixels| {
                scenery::plate_back(level, pixels)
            });
        legend(ui, level, riddle, left);
        let mut opened = 0.0;
        if let Some(answer) = riddle.answer() {
            self.dials
                .set([answer.rows(), answer.columns()].map(|count| count as usize));
            opened = round.since(ui, |event| event == Event::DoorOpened, 1.2);
            let text = format!(
                "{} rows of {}. The slab shudders, and sinks into the floor.",
                answer.rows(),
                answer.columns()
            );
            side::outcome_bar(
                ui,
                scene,
                round,
                layout.bar,
                ["The door opens", &text, "Go through"],
            );
        } else {
            let task =
                "How many rows and columns has the next plate? Only one answer fits the legend.";
            let refusal = riddle
                .contradiction()
                .map(|why| format!("The door does not move. {why}"));
            side::message_bar(ui, round, layout.bar, refusal.as_deref().unwrap_or(task));
        }
        let shake = 1.0 - round.since(ui, |event| matches!(event, Event::WrongAnswer(_)), 0.4);
        let grid = Some(self.dials.values()).filter(|values| !values.contains(&0));
        self.door.draw(
            ui.painter(),
            scene,
            doorway.translate(vec2((shake * 25.0).sin() * 6.0 * shake, 0.0)),
            level.art(),
            grid,
            opened,
        );
        widgets::column(ui, dials.with_min_y(dials.top() + 12.0), |ui| {
            self.show_dials(ui, &mut scene.press, round, riddle);
        });

        let hint = side::show(ui, scene, round, layout.side, "The door", |ui, _, round| {
            let (area, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 190.0), Sense::hover());
            paint::framed(ui.painter(), &round.texture(ui), area.shrink(6.0));
            side::figures(ui, round, side::mistakes(round));
            widgets::rule(ui);
            glossary(ui);
        });
        if let Some(Hint::Fact(fact)) = hint {
            round.say(format!(
                "Under the dust is one more line: the plate has {fact}."
            ));
        }
    }

    fn show_dials(&mut self, ui: &mut Ui, press: &mut Press, round: &mut Round, riddle: &Riddle) {
        let shut = riddle.answer().is_none();
        self.dials.show(ui, press, shut);
        let button = Button::new("Try the door", &[Key::Enter])
            .primary()
            .enabled(shut);
        if ui.vertical_centered(|ui| button.show(ui, press)).inner {
            let values = self.dials.values().map(|value| value as u64);
            let blank = values.iter().position(|&value| value == 0);
            self.dials.activate(blank.unwrap_or(0));
            // The same wrong answer is not charged twice.
            let tried = riddle
                .contradiction()
                .is_some_and(|last| [last.answer.rows(), last.answer.columns()] == values);
            if blank.is_none() && !tried {
                let [rows, columns] = values;
                round.play(Move::Answer { rows, columns });
            }
        }
    }
}

fn legend(ui: &mut Ui, level: Level, riddle: &Riddle, tablet: Rect) {
    let broken = riddle.contradiction().map(|why| why.fact);
    widgets::column(ui, tablet.shrink2(vec2(40.0, 52.0)), |ui| {
        ui.vertical_centered(|ui| {
            widgets::text(
                ui,
                "On the back of the plate",
                14.0,
                Color32::from_rgb(120, 50, 20),
            );
            ui.add_space(16.0);
            widgets::text(ui, story::chapter(level).legend, 20.0, INK);
            ui.add_space(18.0);
            for fact in riddle.facts().iter() {
                let (plaque, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::hover());
                let edge = if broken == Some(fact) {
                    Stroke::new(4.0, RED)
                } else {
                    Stroke::new(1.5, GOLD)
                };
                ui.painter().rect(plaque, 6, INK, edge, StrokeKind::Inside);
                widgets::column(ui, plaque, |ui| {
                    ui.centered_and_justified(|ui| widgets::text(ui, inscription(fact), 22.0, GOLD))
                });
                ui.add_space(8.0);
            }
        });
    });
}

fn inscription(fact: Fact) -> String {
    match fact {
        Fact::AspectRatio(ratio) => format!("Aspect ratio {ratio}"),
        Fact::Format(format) => format!("{} format", words::capitalised(format)),
        _ => fact.to_string(),
    }
}

fn glossary(ui: &mut Ui) {
    let terms = [
        ("Pieces", "rows × columns"),
        ("Border", "the gold pieces, which touch an edge"),
        ("Inside", "the rest: (rows - 2) × (columns - 2)"),
        ("Aspect ratio", "columns ÷ rows, or columns:rows"),
        ("Format", "portrait is tall, landscape is wide"),
    ];
    for (term, meaning) in terms {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::text(ui, term, 14.5, GOLD);
        widgets::text(ui, meaning, 14.5, TEXT);
        ui.add_space(6.0);
    }
}
