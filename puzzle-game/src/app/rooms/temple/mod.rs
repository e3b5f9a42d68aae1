//! The temple's screen.

mod controls;
mod description;
mod explorer;
mod hall;
mod input;

use eframe::egui::{Color32, Rect, Role, Sense, Ui, WidgetInfo};

use super::panel::{self, Chosen, Cut, Figure, Layout, Panel, Shape};
use super::round::Round;
use crate::app::input::gestures::{self, Kind};
use crate::app::scene::Scene;
use crate::app::text::{tr, words};
use crate::app::widgets::form::Form;
use crate::app::widgets::style::{self, MUTED};
use crate::app::widgets::{Prose, artwork};
use crate::{Event, Fall, Hint, Mode, Search, Temple};
use controls::Action;
use hall::Hall;
pub(super) use input::View;

const STEP_SECONDS: f64 = 0.11;
/// The most points across a tile that is zoomed into.
const LARGEST_TILE: f32 = 72.0;

/// A wide window has the diary and the steps in its side panel.
struct Places {
    diary: Option<Rect>,
    pad: Option<Rect>,
    /// Of the message, or the outcome.
    note: Rect,
}

impl Places {
    fn new(layout: &mut Layout, is_finished: bool) -> Self {
        let (mut bar, stage) = (layout.bar, &mut layout.stage);
        let (pad, diary, note) = match layout.shape {
            Shape::Wide => (None, None, bar),
            Shape::Upright => {
                let diary = (!is_finished).then(|| stage.cut_top(100.0));
                (Some(bar.cut_right(controls::PAD)), diary, bar)
            }
            Shape::Lying => {
                let mut column = stage.cut_left((stage.width() * 0.34).clamp(200.0, 280.0));
                let note = column.cut_bottom(column.height() * 0.52);
                (Some(layout.aside), Some(column), note)
            }
        };
        match (is_finished, layout.shape) {
            (false, _) => Self { diary, pad, note },
            (true, shape) => Self {
                diary: diary
                    .filter(|_| shape == Shape::Lying)
                    .map(|it| it.union(note)),
                pad: None,
                note: layout.outcome(),
            },
        }
    }
}

impl View {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        round: &mut Round,
        temple: &Temple,
    ) {
        let mut layout = Layout::new(
            ui,
            Shape::of(ui).pick(panel::BAR_HEIGHT, controls::PAD, 0.0),
        );
        let outcome = description::outcome(round, temple);
        let places = Places::new(&mut layout, outcome.is_some());
        let hall = self.show_hall(ui, scene, round, temple, layout.stage);
        if let Some(page) = places.diary {
            controls::diary(ui, scene, page);
        }
        match outcome {
            Some(outcome) => outcome.show(ui, scene, round, places.note),
            None => {
                let task = self.task(ui, round, temple);
                panel::message_bar(ui, round, places.note, task);
            }
        }
        let step = places.pad.and_then(|area| controls::pad(ui, area));
        let panel = Panel {
            title: match round.game.id().mode {
                Mode::Hall(_) => tr!("temple-own-hall"),
                _ => words::hall_name(round.game.level()),
            },
            figure: Figure::mistakes(round),
            controls: controls::controls(self.pencil.is_some()),
        };
        let chosen = panel.show(ui, scene, round, &layout, |ui, scene, _| {
            let mut page = ui.available_rect_before_wrap();
            let advice = page.cut_bottom(52.0);
            controls::diary(
                ui,
                scene,
                page.with_max_y(page.bottom().min(page.top() + 300.0)),
            );
            Prose::new(self.advice(ui), 14, MUTED).show(ui, advice);
        });
        if let Some(Chosen::Action(action)) =
            step.map(|way| Chosen::Action(Action::Step(way))).or(chosen)
        {
            self.act(action, round, temple, &hall);
        }
    }

    fn show_hall<'a>(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        round: &mut Round,
        temple: &'a Temple,
        stage: Rect,
    ) -> Hall<'a> {
        self.lens.steer(ui, stage);
        let painter = ui.painter().with_clip_rect(stage);
        let whole = Hall::new(temple, painter.clone(), stage);
        let most = LARGEST_TILE / whole.rect(temple.explorer()).width();
        let hall = Hall::new(temple, painter, self.lens.look(stage.size(), stage, most));
        let focus = self.focus(temple);
        self.lens.follow(ui, focus, hall.rect(focus));
        let is_step = |event| matches!(event, Event::Stepped | Event::Fell(Fall::DarkTile));
        let is_end = |event| matches!(event, Event::Fell(_) | Event::FoundPlate);
        let stride = round.since(ui, is_step, STEP_SECONDS);
        let ending = round.since(ui, is_end, 0.9);
        hall.draw_scenery(scene, &mut self.scenery, artwork::hall_look(&round.game));
        hall.draw(stride, ending);
        style::edge(ui.painter(), stage);

        let id = ui.scope_id().with("floor");
        let response = ui.interact(stage, id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("temple-floor")));
        for gesture in gestures::of(ui)
            .into_iter()
            .filter(|it| stage.contains(it.from))
        {
            match gesture.kind {
                Kind::Drag(way) => self.lens.pan(way),
                _ if temple.search() == Search::Underway => {
                    self.point(round, temple, &hall, gesture);
                }
                _ => {}
            }
        }
        match temple.search() {
            Search::Underway => {
                if let Some(tile) = response.hover_pos().and_then(|at| hall.tile_at(at)) {
                    hall.outline(tile);
                }
                self.walk_on(round, temple, stride);
                self.pencil.inspect(|&tile| hall.draw_pencil(tile));
            }
            Search::Fallen(_) => {}
            Search::Found => show_plate(ui, round, hall.rect(temple.explorer()), stage, ending),
        }
        if ui.ctx().has_accesskit_node(id) {
            description::describe(ui, temple, &hall, focus);
        }
        hall
    }

    /// A compact window has room for one thing at a time.
    fn task(&self, ui: &Ui, round: &Round, temple: &Temple) -> String {
        let (task, is_compact) = (tr!("temple-task"), Form::of(ui.ctx()).compact);
        let has_walked = temple.trail().len() > 1;
        if is_compact && self.pencil.is_some() {
            self.advice(ui)
        } else if let Some(Hint::Distances { here, plate }) = round.game.standing_hint() {
            let [here, plate] = [here, plate].map(|count| tr!("temple-steps", count = count));
            tr!("temple-hint", here = here, plate = plate)
        } else if round.game.id().mode == Mode::Adventure && !(is_compact && has_walked) {
            let arrival = tr!("story-arrival", level = round.game.level().number());
            format!("{arrival}{}{task}", if is_compact { ' ' } else { '\n' })
        } else if is_compact {
            format!("{task} {}", self.advice(ui))
        } else {
            task
        }
    }

    fn advice(&self, ui: &Ui) -> String {
        match (self.pencil, Form::of(ui.ctx()).touch) {
            (None, false) => tr!("temple-advice"),
            (None, true) => tr!("temple-advice-touch"),
            (Some(_), false) => tr!("temple-advice-pencil"),
            (Some(_), true) => tr!("temple-advice-pencil-touch"),
        }
    }
}

/// The plate rises from its tile to the middle of the hall.
fn show_plate(ui: &Ui, round: &mut Round, tile: Rect, stage: Rect, share: f32) {
    let eased = 1.0 - (1.0 - share).powi(3);
    let area = tile.lerp_towards(&stage.shrink(stage.size().min_elem() / 6.0), eased);
    let painter = ui.painter().with_clip_rect(stage);
    painter.rect_filled(stage, 0, Color32::from_black_alpha((120.0 * eased) as u8));
    let light = Color32::from_rgba_unmultiplied(255, 200, 90, 200);
    style::glow(&painter, area.center(), area.width() * 0.9, light);
    style::framed(&painter, &round.texture(ui), area);
}
