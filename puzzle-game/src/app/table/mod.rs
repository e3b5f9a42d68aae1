//! The screen of a jigsaw on a table.

mod arrange;
mod batch;
mod camera;
mod desk;
mod keyboard;
mod mouse;
mod panel;
mod shape;
mod stage;
mod stock;
mod trays;

use eframe::egui::{Color32, Rect, Ui, vec2};

use super::job::Job;
use super::paint::{GOLD, MUTED, WARNING};
use super::round::Round;
use super::scene::Scene;
use super::side::{self, Layout};
use super::{widgets, words};
use crate::{Hint, Piece, Table};
use camera::Camera;
use desk::{Desk, table};
use mouse::{Mouse, Surface};
use stock::{Pixels, Stock};
use trays::Trays;

/// The height of the line under the table.
const CAPTION: f32 = 20.0;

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
        if !table(round).is_solved() {
            layout.stage.max.y -= CAPTION;
        }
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
        caption(ui, desk, round);
        stage::draw_hand(ui, desk, table(round), stock);
        if desk.peeking || on_lid && desk.hand.is_none() {
            ui.painter()
                .rect_filled(layout.stage, 0, Color32::from_black_alpha(170));
            stage::lid(ui.painter(), stock, layout.stage.shrink(20.0));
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

/// The line under the table: the latest message, or else what can be done.
fn caption(ui: &mut Ui, desk: &Desk, round: &Round) {
    let advice = match (&desk.hand, desk.box_corner, desk.selection.len()) {
        _ if desk.peeking => "P or a click puts the picture away.".into(),
        (Some(_), ..) if desk.by_keys => "Space puts it down, 1 to 6 put it in a tray, and Esc puts it back.".into(),
        (Some(_), ..) => "Drop it beside a true neighbour, in the frame, or on a tray.".into(),
        (_, Some(_), _) if desk.by_keys => "Move to the opposite corner, and press X again.".into(),
        (.., count @ 1..) => format!(
            "{} selected. Move, spread or sort them, or press 1 to 6 for a tray. Esc lets go.",
            words::counted(count, "piece")
        ),
        _ if desk.by_keys => "Space picks up, X selects, and N jumps to the next piece. Shift makes the arrows go far.".into(),
        _ => "Drag a piece, or drag the cloth to select. The wheel zooms, the right button pans, and the arrows work too.".into(),
    };
    let (text, colour) = match &round.message {
        Some(message) if message.is_warning => (message.text.clone(), WARNING),
        Some(message) => (message.text.clone(), GOLD),
        None => (advice, MUTED),
    };
    let stage = desk.camera.stage;
    let line = Rect::from_min_size(stage.left_bottom(), vec2(stage.width(), CAPTION));
    widgets::column(ui, line.translate(vec2(0.0, 3.0)), |ui| {
        ui.centered_and_justified(|ui| widgets::text(ui, text, 14.5, colour))
    });
}
