//! The screen of a jigsaw on a table.

mod arrange;
mod batch;
mod camera;
mod desk;
mod help;
mod keyboard;
mod mouse;
mod panel;
mod shape;
mod stage;
mod stock;
mod trays;

use eframe::egui::{Color32, Frame, Rect, Ui, vec2};

use super::job::Job;
use super::paint::{self, GOLD, TEXT, WARNING};
use super::round::Round;
use super::scene::Scene;
use super::side::{self, Layout};
use super::{widgets, words};
use crate::{Hint, Piece, Table};
use camera::Camera;
use desk::{Desk, table};
pub(super) use help::{KEYS, RULES};
use mouse::{Mouse, Surface};
use stock::{Pixels, Stock};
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
    mouse: Mouse,
}

impl View {
    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, round: &mut Round) {
        let mut layout = Layout::new(ui, side::BAR_HEIGHT);
        layout.stage = layout.stage.shrink(7.0);
        self.0.prepare(ui, scene, round, layout.stage);
        let title = match round.game.art() {
            Some(art) => format!("The {art} jigsaw"),
            None => "Your jigsaw".into(),
        };
        let waiting = match &mut self.0 {
            Phase::Ready(ready) => return ready.show(ui, scene, round, &layout, &title),
            Phase::Failed(cause) => cause.clone(),
            _ => format!(
                "Cutting {}…",
                words::counted(table(round).size().pieces(), "piece")
            ),
        };
        stage::felt(ui, layout.stage);
        side::show(ui, scene, round, layout.side, &title, |_, _, _| {});
        side::message_bar(ui, round, layout.bar, &waiting);
    }
}

impl Phase {
    fn prepare(&mut self, ui: &Ui, scene: &Scene, round: &Round, stage: Rect) {
        if let Self::Unopened = self {
            let (game, longest) = (round.game.clone(), ui.input(|input| input.max_texture_side));
            let cut = move || Pixels::new(&game, longest);
            *self = Self::Cutting(Job::start(scene.platform, ui.ctx(), cut));
        }
        let Self::Cutting(job) = self else { return };
        *self = match job.finished() {
            None => return,
            Some(Err(cause)) => Self::Failed(words::sentence(cause)),
            Some(Ok(pixels)) => {
                let stock = Stock::new(ui.ctx(), pixels);
                let desk = Desk::new(Camera::showing(desk::extent(table(round), &stock), stage));
                let mouse = Mouse::default();
                Self::Ready(Box::new(Ready { stock, desk, mouse }))
            }
        };
    }
}

impl Ready {
    fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        round: &mut Round,
        layout: &Layout,
        title: &str,
    ) {
        let Self { stock, desk, mouse } = self;
        let (trays, extent) = (Trays::new(layout.bar), desk::extent(table(round), stock));
        desk.camera.stage = layout.stage;
        if !table(round).is_solved() {
            mouse.read(
                ui,
                &mut Surface {
                    desk,
                    round,
                    stock,
                    trays,
                    extent,
                },
            );
            keyboard::read(&mut scene.press, desk, round, stock);
        }
        let mut on_lid = false;
        let hint = side::show(ui, scene, round, layout.side, title, |ui, scene, round| {
            on_lid = panel::show(ui, &mut scene.press, desk, round, stock, extent);
        });
        if let Some(Hint::Join { piece, neighbour }) = hint {
            point_out(desk, table(round), [piece, neighbour]);
            round.say("The two pieces marked in blue belong side by side.");
        }
        desk.tidy(table(round));
        desk.camera.stay_near(extent);
        if table(round).is_solved() {
            stage::draw_solved(ui, round, stock, layout.stage);
            return side::outcome_bar(ui, scene, round, layout.bar, ["Whole again", "", ""]);
        }
        trays.show(ui, &mut scene.press, desk, round, stock);
        stage::draw(ui, desk, round, stock);
        stage::draw_hand(ui, desk, table(round), stock);
        if desk.peeking || on_lid && desk.hand.is_none() {
            ui.painter()
                .rect_filled(layout.stage, 0, Color32::from_black_alpha(170));
            stage::lid(ui.painter(), stock, layout.stage.shrink(20.0));
        } else {
            caption(ui, desk, round);
        }
    }
}

/// Brings both pieces into view, and the cursor to the first.
fn point_out(desk: &mut Desk, table: &Table, pair: [Piece; 2]) {
    let mut area = Rect::NOTHING;
    for piece in pair.into_iter().rev() {
        desk.border_only &= !desk.hides(table, piece);
        if let Some(tray) = table.tray_of(piece) {
            let slot = table.tray(tray).iter().position(|&it| it == piece);
            (desk.open_tray, desk.slot) = (tray, slot.unwrap_or_default());
        } else if let Some(spot) = table.spot(piece) {
            desk.cursor = camera::place(spot);
            area.extend_with(desk.cursor);
        }
    }
    (desk.hand, desk.peeking) = (None, false);
    if area.is_finite() && !desk.camera.view().contains_rect(area.expand(0.5)) {
        let both = Camera::showing(area.expand(2.0), desk.camera.stage);
        desk.camera.centre = both.centre;
        desk.camera.zoom = both.zoom.min(desk.camera.zoom);
    }
}

/// A line along the foot of the table: the latest message, or else what can be done.
fn caption(ui: &mut Ui, desk: &Desk, round: &Round) {
    let (text, colour) = match &round.message {
        Some(message) => (
            message.text.clone(),
            if message.is_warning { WARNING } else { GOLD },
        ),
        None if desk.hand.is_some() => return,
        None if !desk.selection.is_empty() => {
            let count = words::counted(desk.selection.len(), "piece");
            (
                format!("{count} selected: drag to move, 1 to 6 for a tray, Esc to let go."),
                TEXT,
            )
        }
        None if round.game.played().is_empty() => {
            let text = "Drag pieces together, or use the arrows and Space. The wheel zooms, and the right button pans.";
            (text.into(), TEXT)
        }
        None => return,
    };
    let stage = desk.camera.stage;
    let line = stage
        .with_min_y(stage.bottom() - 32.0)
        .shrink2(vec2(6.0, 0.0));
    widgets::column(ui, line, |ui| {
        let backing = Frame::new().fill(paint::NIGHT.gamma_multiply(0.85));
        let backing = backing.corner_radius(5).inner_margin(vec2(9.0, 4.0));
        backing.show(ui, |ui| widgets::text(ui, text, 14.5, colour));
    });
}
