//! The riddle's screen: the legend beside the door.

use std::f32::consts::TAU;

use eframe::egui::{
    Align2, Color32, FontId, Key, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::{door, story};
use crate::app::keys::Press;
use crate::app::paint::{self, EDGE, GOLD, INK, MUTED, NIGHT, RED, TEXT};
use crate::app::round::Round;
use crate::app::scene::Scene;
use crate::app::side::{self, BAR_HEIGHT, Layout};
use crate::app::widgets::{self, Button};
use crate::app::words;
use crate::jigsaw_catalog::Fact;
use crate::{Event, Hint, Level, Move, Riddle};

const DIALS: [&str; 2] = ["rows", "columns"];
const LARGEST: u64 = 99;
const ENGRAVING: Color32 = Color32::from_rgb(120, 74, 26);

#[derive(Default)]
pub(super) struct View {
    /// The rows and the columns; 0 is blank.
    values: [u64; 2],
    active: usize,
    /// Whether the next digit follows the last, and does not replace the number.
    typing: bool,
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
        let (left, right) = layout.stage.shrink(22.0).split_left_right_at_fraction(0.48);
        let (doorway, dials) = right
            .with_min_x(right.left() + 28.0)
            .split_top_bottom_at_y(right.bottom() - 150.0);
        legend(ui, scene, round.game.level(), riddle, left);
        let mut opened = 0.0;
        if let Some(answer) = riddle.answer() {
            self.values = [answer.rows(), answer.columns()];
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
            self.take_keys(&mut scene.press);
        }
        let shake = 1.0 - round.since(ui, |event| matches!(event, Event::WrongAnswer(_)), 0.4);
        let grid = Some(self.values).filter(|values| !values.contains(&0));
        door::draw(
            ui.painter(),
            scene.stone,
            doorway.translate(vec2((shake * 25.0).sin() * 6.0 * shake, 0.0)),
            grid,
            opened,
        );
        widgets::column(ui, dials.with_min_y(dials.top() + 16.0), |ui| {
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

    fn take_keys(&mut self, press: &mut Press) {
        let value = &mut self.values[self.active];
        if let Some(digit) = press.take_digit() {
            *value = u64::from(digit)
                + if self.typing && *value < 10 {
                    *value * 10
                } else {
                    0
                };
            self.typing = true;
        } else if press.take(&[Key::Backspace, Key::Delete]) {
            *value /= 10;
        } else if press.take(&[Key::ArrowUp, Key::W]) {
            self.nudge(self.active, 1);
        } else if press.take(&[Key::ArrowDown, Key::S]) {
            self.nudge(self.active, -1);
        } else if press.take(&[
            Key::Tab,
            Key::ArrowLeft,
            Key::ArrowRight,
            Key::A,
            Key::D,
            Key::Space,
            Key::X,
            Key::Comma,
        ]) {
            (self.active, self.typing) = (1 - self.active, false);
        }
    }

    fn nudge(&mut self, dial: usize, by: i64) {
        self.values[dial] = self.values[dial]
            .saturating_add_signed(by)
            .clamp(2, LARGEST);
        (self.active, self.typing) = (dial, false);
    }

    fn show_dials(&mut self, ui: &mut Ui, press: &mut Press, round: &mut Round, riddle: &Riddle) {
        let shut = riddle.answer().is_none();
        let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 80.0), Sense::hover());
        let (left, right) = area.split_left_right_at_fraction(0.5);
        for (dial, half) in [left, right].into_iter().enumerate() {
            self.show_dial(
                ui,
                dial,
                Rect::from_center_size(half.center(), vec2(166.0, 80.0)),
                shut,
            );
        }
        let button = Button::new("Try the door", &[Key::Enter])
            .primary()
            .enabled(shut);
        if ui.vertical_centered(|ui| button.show(ui, press)).inner {
            self.typing = false;
            let [rows, columns] = self.values;
            let tried = riddle
                .contradiction()
                .is_some_and(|last| [last.answer.rows(), last.answer.columns()] == self.values);
            match self.values.iter().position(|&value| value == 0) {
                Some(blank) => self.active = blank,
                // The same wrong answer is not charged twice.
                None if tried => {}
                None => {
                    round.play(Move::Answer { rows, columns });
                    self.active = 0;
                }
            }
        }
    }

    fn show_dial(&mut self, ui: &mut Ui, dial: usize, area: Rect, enabled: bool) {
        let name = DIALS[dial];
        widgets::column(ui, area, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                let value = if self.values[dial] == 0 {
                    "?".into()
                } else {
                    self.values[dial].to_string()
                };
                let parts = [
                    ("-", format!("Fewer {name}"), 38.0, -1),
                    (&*value, words::capitalised(name), 82.0, 0),
                    ("+", format!("More {name}"), 38.0, 1),
                ];
                for (face, label, width, by) in parts {
                    let response = widgets::clickable(ui, vec2(width, 54.0), &label, enabled);
                    let active = by == 0 && self.active == dial && enabled;
                    let edge = if active {
                        Stroke::new(3.0, RED)
                    } else {
                        Stroke::new(1.0, if response.hovered() { GOLD } else { EDGE })
                    };
                    ui.painter()
                        .rect(response.rect, 6, NIGHT, edge, StrokeKind::Inside);
                    ui.painter().text(
                        response.rect.center(),
                        Align2::CENTER_CENTER,
                        face,
                        FontId::monospace(28.0),
                        if by == 0 { TEXT } else { GOLD },
                    );
                    match by {
                        _ if !(response.clicked() && enabled) => {}
                        0 => (self.active, self.typing) = (dial, false),
                        _ => self.nudge(dial, by),
                    }
                }
            });
            ui.vertical_centered(|ui| widgets::text(ui, name, 15.0, MUTED));
        });
    }
}

fn legend(ui: &mut Ui, scene: &Scene, level: Level, riddle: &Riddle, tablet: Rect) {
    paint::shadow(ui.painter(), tablet);
    scene
        .stone
        .block(ui.painter(), tablet, Color32::from_rgb(250, 212, 132));
    for inset in [12.0, 17.0] {
        ui.painter().rect_stroke(
            tablet.shrink(inset),
            4,
            Stroke::new(1.5, ENGRAVING),
            StrokeKind::Inside,
        );
    }
    seal(
        ui.painter(),
        tablet.center_bottom() - vec2(0.0, 104.0),
        level,
    );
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
            widgets::text(ui, story::chapter(level).legend, 22.0, INK);
            ui.add_space(30.0);
            for fact in riddle.facts().iter() {
                let (plaque, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 62.0), Sense::hover());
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

/// A sun that rises a little higher on each plate.
fn seal(painter: &Painter, centre: Pos2, level: Level) {
    let horizon = centre.y - 12.0 + 9.0 * f32::from(level.number());
    let sky = painter.with_clip_rect(Rect::everything_above(horizon));
    sky.circle(centre, 24.0, GOLD, Stroke::new(2.5, ENGRAVING));
    for ray in 0..16_u8 {
        let way = Vec2::angled(f32::from(ray) * TAU / 16.0);
        let length = if ray % 2 == 0 { 54.0 } else { 44.0 };
        sky.line_segment(
            [centre + way * 32.0, centre + way * length],
            (2.5, ENGRAVING),
        );
    }
    for (depth, reach) in [(0.0, 96.0), (9.0, 64.0), (18.0, 32.0)] {
        painter.hline(
            centre.x - reach..=centre.x + reach,
            horizon + depth,
            (2.5, ENGRAVING),
        );
    }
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
