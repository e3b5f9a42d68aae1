//! The screen of a jigsaw on a table.

mod arrange;
mod batch;
mod camera;
mod controls;
mod desk;
mod keyboard;
mod panel;
mod pointer;
mod shape;
mod stage;
pub(super) mod stock;
mod telling;
mod trays;

use std::error::Error;

use eframe::egui::{Color32, Rect, Ui};

use super::job::{Job, Sent};
use super::round::Round;
use super::scene::Scene;
use super::side::{self, Chosen, Cut, Figure, Layout, Outcome, Panel, Shape};
use super::{tr, widgets, words};
use crate::Hint;
use camera::Camera;
use controls::Action;
use desk::{Desk, table};
use pointer::{Pointer, Surface};
use stock::{CutPieces, Pixels, Stock};
use trays::Trays;

#[derive(Default)]
pub(super) struct View(Phase);

#[derive(Default)]
enum Phase {
    #[default]
    Unopened,
    Cutting(Job<Pixels>),
    Failed(String),
    Ready(Box<Ready>),
}

struct Ready {
    stock: Stock,
    desk: Desk,
    pointer: Pointer,
}

struct Places {
    layout: Layout,
    /// Of the line of advice, or the outcome.
    note: Rect,
    /// Of the lid and the minimap, if a compact window has room for them.
    views: Option<Rect>,
}

impl Places {
    fn new(ui: &Ui, is_solved: bool) -> Self {
        let mut layout = Layout::new(ui, Trays::height(Shape::of(ui)));
        let (note, views) = match layout.shape {
            _ if is_solved => (layout.outcome(), None),
            Shape::Wide => (layout.stage.cut_bottom(18.0), None),
            Shape::Upright => {
                let stage = &mut layout.stage;
                let views = (stage.height() > 500.0).then(|| stage.cut_top(stage.height() * 0.19));
                (stage.cut_bottom(36.0), views)
            }
            Shape::Lying => (layout.aside.cut_bottom(72.0), Some(layout.aside)),
        };
        Self {
            layout,
            note,
            views,
        }
    }
}

impl View {
    /// Whether the pieces are cut.
    pub(super) fn is_ready(&self) -> bool {
        matches!(self.0, Phase::Ready(_))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, round: &mut Round) {
        let places = Places::new(ui, table(round).is_solved());
        self.0.prepare(ui, scene, round, places.layout.stage);
        let waiting = match &mut self.0 {
            Phase::Ready(ready) => return ready.show(ui, scene, round, places),
            Phase::Failed(cause) => cause.clone(),
            _ => tr!("table-cutting", count = table(round).size().pieces()),
        };
        stage::felt(ui, places.layout.stage);
        widgets::notice(ui, places.layout.stage.shrink(side::GAP), &waiting);
        panel(round).show(ui, scene, round, &places.layout, |_, _, _| {});
    }
}

/// With no controls of its own yet.
fn panel(round: &Round) -> Panel<Action> {
    let (done, needed) = (table(round).progress(), table(round).size().pieces() - 1);
    Panel {
        title: match round.game.art() {
            Some(art) => tr!("table-title", art = words::art_name(art).to_lowercase()),
            None => tr!("table-own-title"),
        },
        figure: Figure::progress(done, needed, tr!("table-joins")),
        controls: Vec::new(),
    }
}

impl Phase {
    fn prepare(&mut self, ui: &Ui, scene: &Scene, round: &Round, stage: Rect) {
        if let Self::Unopened = self {
            let cut = CutPieces {
                game: Sent(round.game.clone()),
                longest: ui.input(|input| input.max_texture_side),
            };
            *self = Self::Cutting(Job::start(scene.platform, ui.ctx(), cut));
        }
        let Self::Cutting(job) = self else { return };
        *self = match job.finished() {
            None => return,
            Some(Err(cause)) => Self::Failed(words::sentence(cause as Box<dyn Error>)),
            Some(Ok(pixels)) => {
                let stock = Stock::new(ui.ctx(), pixels);
                let desk = Desk::new(Camera::showing(desk::extent(table(round), &stock), stage));
                let pointer = Pointer::default();
                Self::Ready(Box::new(Ready {
                    stock,
                    desk,
                    pointer,
                }))
            }
        };
    }
}

impl Ready {
    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, round: &mut Round, places: Places) {
        let Self {
            stock,
            desk,
            pointer,
        } = self;
        let (stage, was_solved) = (places.layout.stage, table(round).is_solved());
        let trays = Trays::new(places.layout.bar, places.layout.shape);
        let extent = desk::extent(table(round), stock);
        desk.camera.move_to(stage, extent);
        let mut surface = Surface {
            desk,
            round,
            stock,
            trays,
            extent,
        };
        if !was_solved {
            pointer.read(ui, &mut surface);
            keyboard::read(&mut scene.press, surface.desk, surface.round, stock);
        }
        let panel = Panel {
            controls: surface.controls(),
            ..panel(surface.round)
        };
        let mut is_on_lid = false;
        let chosen = panel.show(ui, scene, surface.round, &places.layout, |ui, _, round| {
            let area = ui.available_rect_before_wrap();
            is_on_lid = panel::show(ui, area, surface.desk, table(round), stock, extent);
        });
        match chosen {
            Some(Chosen::Action(action)) => surface.act(action),
            Some(Chosen::Hint(Hint::Join { piece, neighbour })) => {
                surface.point_out([piece, neighbour]);
            }
            _ => {}
        }
        if was_solved {
            stage::draw_solved(ui, round, stock, stage);
            let title = tr!("room-whole-again");
            return Outcome {
                title,
                ..Outcome::default()
            }
            .show(ui, scene, round, places.note);
        }
        surface.show_trays(ui, &mut scene.press);
        if let Some(area) = places.views {
            is_on_lid |= panel::show(ui, area, desk, table(round), stock, extent);
        }
        desk.tidy(table(round));
        desk.camera.stay_near(extent);
        stage::draw(ui, desk, round, stock);
        telling::advise(ui, desk, round, places.note);
        stage::draw_hand(ui, desk, table(round), stock);
        if desk.peeking || is_on_lid && desk.hand.is_none() {
            let painter = ui.painter();
            painter.rect_filled(stage, 0, Color32::from_black_alpha(170));
            stage::lid(painter, stock, stage.shrink(stage.size().min_elem() / 32.0));
        }
    }
}
