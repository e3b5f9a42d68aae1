//! The riddle's screen: the legend beside the door.

mod door;
pub(super) mod legend;

use eframe::egui::{Key, Rect, Sense, Ui, vec2};

use super::panel::{self, Chosen, Control, Cut, Figure, Layout, Outcome, Panel, Place, Shape};
use super::round::Round;
use crate::app::scene::Scene;
use crate::app::text::tr;
use crate::app::widgets::artwork::Artwork;
use crate::app::widgets::dials::{Dial, Dials, WITH_KEYPAD};
use crate::app::widgets::form::FINGER;
use crate::app::widgets::{self, Button, style};
use crate::{Event, Hint, Move, Riddle};
use door::Door;

const TRY: &[Key] = &[Key::Enter];

pub(super) struct View {
    dials: Dials<2>,
    door: Door,
    plate_back: Artwork,
}

impl Default for View {
    fn default() -> Self {
        let names = [tr!("attribute-rows"), tr!("attribute-columns")];
        Self {
            dials: Dials::new(names.map(|name| Dial::new(name, 2..=99, 0))),
            door: Door::default(),
            plate_back: Artwork::default(),
        }
    }
}

struct Places {
    legend: Rect,
    door: Rect,
    dials: Rect,
    /// Of the message, or the outcome.
    note: Rect,
}

impl Places {
    fn new(layout: &mut Layout, is_open: bool) -> Self {
        let (dials, mut note) = match layout.shape {
            Shape::Wide => (Rect::NOTHING, layout.bar),
            Shape::Upright => (layout.bar, layout.stage.cut_bottom(84.0)),
            Shape::Lying => (layout.aside, layout.bar),
        };
        if is_open {
            note = layout.outcome();
        }
        let mut door = layout.stage;
        if layout.shape == Shape::Wide {
            door = door.shrink(6.0);
            let legend = door.cut_left(door.width() * 0.45);
            door.min.x += 10.0;
            let dials = door.cut_bottom(126.0);
            return Self {
                legend,
                door,
                dials,
                note,
            };
        }
        let legend = if layout.shape == Shape::Upright && door.width() < 500.0 {
            // The legend is needed, and the door is only to be looked at.
            door.cut_top(
                (door.height() * 0.56)
                    .clamp(170.0, 200.0)
                    .min(door.height()),
            )
        } else {
            door.cut_left((door.width() * 0.48).max(220.0))
        };
        let door = style::fit(vec2(door.aspect_ratio().clamp(0.7, 1.15), 1.0), door);
        Self {
            legend,
            door,
            dials,
            note,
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
        let bar = Shape::of(ui).pick(panel::BAR_HEIGHT, WITH_KEYPAD.y, 72.0);
        let mut layout = Layout::with_column(ui, bar, WITH_KEYPAD.x, FINGER);
        let (answer, level) = (riddle.answer(), round.game.level());
        let places = Places::new(&mut layout, answer.is_some());
        legend::show(
            ui,
            scene,
            &mut self.plate_back,
            places.legend,
            level,
            riddle,
        );
        if let Some(answer) = answer {
            let (rows, columns) = (answer.rows(), answer.columns());
            self.dials.set([rows as usize, columns as usize]);
            let outcome = Outcome {
                title: tr!("door-opens"),
                text: tr!("door-sinks", rows = rows, columns = columns),
                onward: tr!("door-go-through"),
            };
            outcome.show(ui, scene, round, places.note);
        } else {
            let mut lines: Vec<String> = riddle
                .contradiction()
                .map(legend::refusal)
                .into_iter()
                .collect();
            if let Some(Hint::Fact(fact)) = round.game.standing_hint() {
                lines.push(tr!("door-hint", fact = legend::phrase(fact)));
            }
            let text = if lines.is_empty() {
                tr!("door-task")
            } else {
                lines.join(" ")
            };
            panel::message_bar(ui, round, places.note, text);
        }
        if places.door.height() >= FINGER {
            self.draw_door(ui, scene, round, places.door, answer.is_some());
        }

        let (is_shut, label) = (answer.is_none(), tr!("door-try"));
        let mut is_tried = false;
        widgets::column(ui, places.dials, |ui| {
            if is_shut || layout.shape == Shape::Wide {
                self.dials.show(ui, &mut scene.press, is_shut);
            }
            if layout.shape == Shape::Wide {
                let button = Button::new(&label, TRY).primary().enabled(is_shut);
                is_tried = ui
                    .vertical_centered(|ui| button.show(ui, &mut scene.press))
                    .inner;
            }
        });
        let panel = Panel {
            title: tr!("door-title"),
            figure: Figure::mistakes(round),
            controls: vec![Control::new((), label, TRY).primary().at(Place::AtHandOnly)],
        };
        let plate = round.texture(ui);
        let chosen = panel.show(ui, scene, round, &layout, |ui, _, _| {
            let height = ui.available_height() - legend::GLOSSARY_HEIGHT - 12.0;
            if height > 60.0 {
                let size = vec2(ui.available_width(), height);
                let (area, _) = ui.allocate_exact_size(size, Sense::hover());
                style::framed(ui.painter(), &plate, area.shrink(6.0));
            }
            legend::glossary(ui);
        });
        if is_tried || matches!(chosen, Some(Chosen::Action(()))) {
            self.try_door(round, riddle);
        }
    }

    fn draw_door(&mut self, ui: &Ui, scene: &Scene, round: &Round, area: Rect, is_open: bool) {
        let opened = match is_open {
            true => round.since(ui, |event| event == Event::DoorOpened, 1.2),
            false => 0.0,
        };
        let shake = 1.0 - round.since(ui, |event| matches!(event, Event::WrongAnswer(_)), 0.4);
        let area = area.translate(vec2((shake * 25.0).sin() * 6.0 * shake, 0.0));
        let grid = Some(self.dials.values()).filter(|values| !values.contains(&0));
        let look = round.game.level().art();
        self.door
            .draw(ui.painter(), scene, area, look, grid, opened);
    }

    fn try_door(&mut self, round: &mut Round, riddle: &Riddle) {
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
