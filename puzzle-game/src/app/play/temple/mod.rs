//! The temple's screen.

mod explorer;
mod hall;
mod panel;

use std::collections::VecDeque;

use eframe::egui::{Color32, Key, Rect, Response, Role, Sense, Ui, WidgetInfo};

use super::story;
use crate::app::keys::Press;
use crate::app::paint::{self, MUTED};
use crate::app::round::Round;
use crate::app::scene::Scene;
use crate::app::side::{self, BAR_HEIGHT, Layout};
use crate::app::widgets::{self, Button};
use crate::app::{painting::Painting, words};
use crate::art::scenery;
use crate::{Art, Direction, Event, Fall, Hint, Mark, Mode, Move, Position, Search, Temple};
use hall::Hall;

const STEP_SECONDS: f64 = 0.11;

#[derive(Default)]
pub(super) struct View {
    /// The rest of a walk to a tile that was clicked, and the tile that its next step is from.
    walk: Option<(Position, VecDeque<Direction>)>,
    /// The tile under the pencil, while the keys move that and not the explorer.
    pencil: Option<Position>,
    scenery: Painting,
}

impl View {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        round: &mut Round,
        temple: &Temple,
    ) {
        let layout = Layout::new(ui, BAR_HEIGHT);
        let hall = Hall::new(temple, layout.stage.shrink(6.0));
        let stride = round.since(
            ui,
            |event| matches!(event, Event::Stepped | Event::Fell(Fall::DarkTile)),
            STEP_SECONDS,
        );
        let ending = round.since(
            ui,
            |event| matches!(event, Event::Fell(_) | Event::FoundPlate),
            0.9,
        );
        hall.draw_scenery(
            ui.painter(),
            scene,
            &mut self.scenery,
            scenery::look(&round.game),
        );
        hall.draw(ui.painter(), stride, ending);
        match temple.search() {
            Search::Underway => {
                let response = ui.allocate_rect(hall.floor_rect(), Sense::CLICK);
                response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Floor"));
                self.point(ui, round, temple, &hall, &response);
                self.walk_on(ui, round, temple, stride);
                let adventure = round.game.id().mode == Mode::Adventure;
                if let Some(tile) = self.pencil {
                    hall.draw_pencil(ui.painter(), tile);
                }
                let task = story::TASK;
                let arrival = format!("{}\n{task}", story::chapter(round.game.level()).arrival);
                side::message_bar(
                    ui,
                    round,
                    layout.bar,
                    if adventure { &arrival } else { task },
                );
            }
            Search::Fallen(fall) => side::outcome_bar(
                ui,
                scene,
                round,
                layout.bar,
                ["You fell", &explanation(temple, fall), "Try a new floor"],
            ),
            Search::Found => {
                show_plate(ui, round, &hall, layout.stage, ending);
                let title = match round.game.art() {
                    Some(Art::Lion) => "The Lion of Judah".into(),
                    art => words::plate_name(art),
                };
                let text = "The chisel rings, and the tile lifts. As you raise the plate it falls to pieces in your hands.";
                side::outcome_bar(
                    ui,
                    scene,
                    round,
                    layout.bar,
                    [&title, text, "Piece it together"],
                );
            }
        }
        let title = match round.game.id().mode {
            Mode::Hall(_) => "Your own hall",
            _ => words::hall_name(round.game.level()),
        };
        let hint = side::show(ui, scene, round, layout.side, title, |ui, scene, round| {
            panel::diary(ui, scene);
            side::figures(ui, round, side::mistakes(round));
            widgets::rule(ui);
            self.show_keys(ui, &mut scene.press, round, temple);
        });
        if let Some(Hint::Distances { here, plate }) = hint {
            let (here, plate) = (words::counted(here, "step"), words::counted(plate, "step"));
            round.say(format!("{}\nThis tile is {here} from the nearest dark one. The plate's tile is {plate} from any.", story::MEANING));
        }
    }

    fn show_keys(&mut self, ui: &mut Ui, press: &mut Press, round: &mut Round, temple: &Temple) {
        let enabled = temple.search() == Search::Underway;
        let advice = match self.pencil {
            None => "The arrows step too. Click a tile to walk there, or right-click to mark it.",
            Some(_) => "The keys move the pencil. A tile takes a cross, then a ring, then nothing.",
        };
        widgets::text(ui, advice, 13.5, MUTED);
        match (panel::keypad(ui, press, enabled), self.pencil) {
            (Some(way), None) => _ = round.play(Move::Step(way)),
            (Some(way), Some(tile)) => {
                self.pencil = way
                    .neighbour(tile, temple.floor().rows(), temple.floor().columns())
                    .or(self.pencil);
                ui.request_repaint();
            }
            (None, _) => {}
        }
        let label = if self.pencil.is_some() {
            "Mark it"
        } else {
            "Chisel"
        };
        let act = Button::new(label, &[Key::Space, Key::Num5])
            .primary()
            .enabled(enabled);
        let pencil = Button::new("Pencil", &[Key::P])
            .lit(self.pencil.is_some())
            .enabled(enabled);
        match (side::pair(ui, press, [act, pencil]), self.pencil) {
            ([true, _], None) => _ = round.play(Move::Chisel),
            ([true, _], Some(tile)) => mark(round, temple, tile),
            ([_, true], _) => {
                (self.pencil, self.walk) = (self.pencil.xor(Some(temple.explorer())), None);
                ui.request_repaint();
            }
            _ => {}
        }
    }

    fn point(
        &mut self,
        ui: &Ui,
        round: &mut Round,
        temple: &Temple,
        hall: &Hall,
        response: &Response,
    ) {
        let Some(tile) = response
            .hover_pos()
            .and_then(|pointer| hall.tile_at(pointer))
        else {
            return;
        };
        hall.outline(ui.painter(), tile);
        let (here, floor) = (temple.explorer(), temple.floor());
        let beside = Direction::ALL
            .into_iter()
            .find(|way| way.neighbour(here, floor.rows(), floor.columns()) == Some(tile));
        if response.secondary_clicked() && tile == here && self.pencil.is_none() {
            round.play(Move::Chisel);
        } else if response.secondary_clicked() || response.clicked() && self.pencil.is_some() {
            self.pencil = self.pencil.and(Some(tile));
            mark(round, temple, tile);
        } else if response.clicked() {
            match beside.map(|way| vec![way]).or_else(|| temple.route(tile)) {
                Some(route) if route.is_empty() => {
                    round.say("To chisel here, press Space or click the right button.");
                }
                Some(route) => self.walk = Some((here, route.into())),
                None => round.say("There is no safe way to that tile."),
            }
            ui.request_repaint();
        }
    }

    fn walk_on(&mut self, ui: &Ui, round: &mut Round, temple: &Temple, stride: f32) {
        // A key or an undo has taken the explorer off the route.
        self.walk
            .take_if(|(from, steps)| *from != temple.explorer() || steps.is_empty());
        if let Some((from, steps)) = &mut self.walk
            && stride >= 1.0
            && let Some(way) = steps.pop_front()
        {
            *from = way
                .neighbour(*from, temple.floor().rows(), temple.floor().columns())
                .unwrap_or(*from);
            round.play(Move::Step(way));
            ui.request_repaint();
        }
    }
}

/// A cross, then a ring, then nothing.
fn mark(round: &mut Round, temple: &Temple, tile: Position) {
    let mark = match temple.marks().find(|&(marked, _)| marked == tile) {
        None => Some(Mark::Cross),
        Some((_, Mark::Cross)) => Some(Mark::Ring),
        Some(_) => None,
    };
    round.play(Move::Mark { tile, mark });
}

fn explanation(temple: &Temple, fall: Fall) -> String {
    let steps = |tile: Option<Position>| {
        words::counted(
            tile.and_then(|tile| temple.distance(tile)).unwrap_or(0),
            "step",
        )
    };
    let cause = match fall {
        Fall::DarkTile => "The dark tile broke under you.".into(),
        Fall::WrongTile => format!(
            "That tile was only {} from danger.",
            steps(Some(temple.explorer()))
        ),
    };
    format!(
        "{cause} The plate lay under the gold one, {} from any dark tile.",
        steps(temple.plate())
    )
}

/// The plate rises from its tile to the middle of the hall.
fn show_plate(ui: &Ui, round: &mut Round, hall: &Hall, stage: Rect, share: f32) {
    let eased = 1.0 - (1.0 - share).powi(3);
    let area = hall
        .explorer_rect()
        .lerp_towards(&stage.shrink(110.0), eased);
    ui.painter()
        .rect_filled(stage, 0, Color32::from_black_alpha((120.0 * eased) as u8));
    paint::glow(
        &ui.painter().with_clip_rect(stage),
        area.center(),
        area.width() * 0.9,
        Color32::from_rgba_unmultiplied(255, 200, 90, 200),
    );
    paint::framed(ui.painter(), &round.texture(ui), area);
}
