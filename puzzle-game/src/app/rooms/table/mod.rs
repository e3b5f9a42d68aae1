//! The screen of a jigsaw on a table.

mod arrange;
pub(crate) mod atlas;
mod batch;
mod camera;
mod controls;
mod description;
mod hand;
mod keyboard;
mod overview;
mod pointer;
mod shape;
mod stage;
mod state;
mod trays;

use std::error::Error;

use eframe::egui::{Color32, Rect, Ui};

use super::panel::{self, Chosen, Cut, Figure, Layout, Outcome, Panel, Shape};
use super::round::Round;
use crate::Hint;
use crate::app::platform::job::{Job, Sent};
use crate::app::scene::Scene;
use crate::app::text::{tr, words};
use crate::app::widgets;
use atlas::{Atlas, CutPieces, Pixels};
use camera::Camera;
use controls::Action;
use pointer::{Pointer, Surface};
use state::{ViewState, table};
use trays::Trays;

#[derive(Default)]
pub(crate) struct View(Phase);

#[derive(Default)]
enum Phase {
    #[default]
    Unopened,
    Cutting(Job<Pixels>),
    Failed(String),
    Ready(Box<Ready>),
}

struct Ready {
    atlas: Atlas,
    state: ViewState,
    pointer: Pointer,
    /// A hint from the save, until it has been pointed out.
    resumed_hint: Option<Hint>,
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
    /// Whether the large picture lies over the table.
    pub(crate) fn is_covered(&self) -> bool {
        matches!(&self.0, Phase::Ready(ready) if ready.state.peeking)
    }

    /// Whether the pieces are cut.
    pub(crate) fn is_ready(&self) -> bool {
        matches!(self.0, Phase::Ready(_))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, round: &mut Round) {
        let places = Places::new(ui, table(round).is_solved());
        self.0.prepare(ui, scene, round, places.layout.stage);
        let waiting = match &mut self.0 {
            Phase::Ready(ready) => return ready.show(ui, scene, round, places),
            Phase::Failed(cause) => cause.clone(),
            _ => tr!("table-cutting", count = table(round).size().pieces()),
        };
        stage::felt(ui, places.layout.stage);
        widgets::notice(ui, places.layout.stage.shrink(panel::GAP), &waiting);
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
                let atlas = Atlas::new(ui.ctx(), pixels);
                let state =
                    ViewState::new(Camera::showing(state::extent(table(round), &atlas), stage));
                let pointer = Pointer::default();
                Self::Ready(Box::new(Ready {
                    atlas,
                    state,
                    pointer,
                    resumed_hint: round.game.standing_hint(),
                }))
            }
        };
    }
}

impl Ready {
    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, round: &mut Round, places: Places) {
        let Self {
            atlas,
            state,
            pointer,
            ..
        } = self;
        let (stage, was_solved) = (places.layout.stage, table(round).is_solved());
        let trays = Trays::new(places.layout.bar, places.layout.shape);
        let extent = state::extent(table(round), atlas);
        state.camera.move_to(stage, extent);
        let mut surface = Surface {
            state,
            round,
            atlas,
            trays,
            extent,
        };
        if let Some(Hint::Join { piece, neighbour }) = self.resumed_hint.take() {
            surface.point_out([piece, neighbour]);
        }
        if !was_solved {
            pointer.read(ui, &mut surface);
            keyboard::read(&mut scene.press, surface.state, surface.round, atlas);
        }
        let panel = Panel {
            controls: surface.controls(),
            ..panel(surface.round)
        };
        let mut is_on_lid = false;
        let chosen = panel.show(ui, scene, surface.round, &places.layout, |ui, _, round| {
            let area = ui.available_rect_before_wrap();
            is_on_lid = overview::show(ui, area, surface.state, table(round), atlas, extent);
        });
        match chosen {
            Some(Chosen::Action(action)) => surface.act(action),
            Some(Chosen::Hint(Hint::Join { piece, neighbour })) => {
                surface.point_out([piece, neighbour]);
            }
            _ => {}
        }
        if was_solved {
            stage::draw_solved(ui, round, atlas, stage);
            let title = tr!("room-whole-again");
            return Outcome {
                title,
                ..Outcome::default()
            }
            .show(ui, scene, round, places.note);
        }
        surface.show_trays(ui, &mut scene.press);
        if let Some(area) = places.views {
            is_on_lid |= overview::show(ui, area, state, table(round), atlas, extent);
        }
        state.tidy(round);
        state.camera.stay_near(extent);
        stage::draw(ui, state, round, atlas);
        description::advise(ui, state, round, places.note);
        stage::draw_hand(ui, state, table(round), atlas);
        if state.peeking || is_on_lid && state.hand.is_none() {
            let painter = ui.painter();
            painter.rect_filled(stage, 0, Color32::from_black_alpha(170));
            stage::lid(painter, atlas, stage.shrink(stage.size().min_elem() / 32.0));
        }
    }
}
