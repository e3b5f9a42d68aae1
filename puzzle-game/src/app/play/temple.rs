//! The temple's screen.

use std::collections::VecDeque;

use eframe::egui::{Color32, Key, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::hall::Hall;
use super::story;
use crate::app::keys::Press;
use crate::app::paint::{self, INK, MUTED, PARCHMENT};
use crate::app::round::Round;
use crate::app::scene::Scene;
use crate::app::side::{self, BAR_HEIGHT, Layout};
use crate::app::widgets::{self, Button};
use crate::app::words;
use crate::{Direction, Event, Fall, Hint, Mode, Move, Position, Search, Temple};

const STEP_SECONDS: f64 = 0.11;

/// The steps, laid out like their keys.
const KEYPAD: [(&str, &[Key], Move); 8] = {
    use {Direction::*, Key::*, Move::Step};
    [
        ("Up left", &[Q, Num7], Step(NorthWest)),
        ("Up", &[W, ArrowUp, Num8], Step(North)),
        ("Up right", &[E, Num9], Step(NorthEast)),
        ("Left", &[A, ArrowLeft, Num4], Step(West)),
        ("Down", &[S, X, ArrowDown, Num2], Step(South)),
        ("Right", &[D, ArrowRight, Num6], Step(East)),
        ("Down left", &[Z, Num1], Step(SouthWest)),
        ("Down right", &[C, Num3], Step(SouthEast)),
    ]
};

#[derive(Default)]
pub(super) struct View {
    /// The rest of a walk to a tile that was clicked, and the tile that its next step is from.
    walk: Option<(Position, VecDeque<Direction>)>,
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
        hall.draw(ui.painter(), scene.stone, stride, ending);
        match temple.search() {
            Search::Underway => {
                let response = ui.allocate_rect(hall.floor_rect(), Sense::CLICK);
                response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Floor"));
                self.point(ui, round, temple, &hall, &response);
                self.walk_on(ui, round, temple, stride);
                let adventure = round.game.id().mode == Mode::Adventure;
                let task = "Chisel the tile farthest from every dark one. A diagonal is one step, and walls are harmless.";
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
                let title = format!(
                    "The {} plate",
                    round.game.art().map_or("", |art| art.name())
                );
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
        let title = words::hall_name(round.game.level());
        let hint = side::show(ui, scene, round, layout.side, title, |ui, scene, round| {
            diary(ui, scene);
            side::figures(ui, round, side::mistakes(round));
            widgets::rule(ui);
            widgets::text(
                ui,
                "The arrows, the number pad and a click on any firm tile work too.",
                13.5,
                MUTED,
            );
            if let Some(action) = keypad(ui, &mut scene.press, temple.search() == Search::Underway)
            {
                round.play(action);
            }
        });
        if let Some(Hint::Distances { here, plate }) = hint {
            let (here, plate) = (words::counted(here, "step"), words::counted(plate, "step"));
            round.say(format!("This tile is {here} from the nearest dark one. The plate's tile is {plate} from any."));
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
        if response.secondary_clicked() && tile == here {
            round.play(Move::Chisel);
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

fn diary(ui: &mut Ui, scene: &Scene) {
    ui.add_space(4.0);
    let (page, _) = ui.allocate_exact_size(vec2(ui.available_width(), 206.0), Sense::hover());
    scene.stone.block(ui.painter(), page, PARCHMENT);
    ui.painter().vline(
        page.left() + 14.0,
        page.y_range(),
        (1.0, Color32::from_rgb(178, 84, 60)),
    );
    widgets::column(
        ui,
        page.shrink2(vec2(18.0, 14.0))
            .with_min_x(page.left() + 26.0),
        |ui| {
            widgets::text(
                ui,
                "From the explorer's diary",
                13.5,
                Color32::from_rgb(130, 44, 24),
            );
            ui.add_space(4.0);
            widgets::text(ui, Temple::PROVERB, 18.5, INK);
        },
    );
    ui.add_space(10.0);
}

fn keypad(ui: &mut Ui, press: &mut Press, enabled: bool) -> Option<Move> {
    let mut pressed = None;
    for row in KEYPAD.chunks(3) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for &(label, keys, action) in row {
                let width = if row.len() == 3 { 92.0 } else { 139.5 };
                if Button::new(label, keys)
                    .width(width)
                    .enabled(enabled)
                    .show(ui, press)
                {
                    pressed = Some(action);
                }
            }
        });
    }
    let chisel = Button::new("Chisel this tile", &[Key::Space, Key::Num5])
        .primary()
        .width(ui.available_width());
    pressed.or(chisel
        .enabled(enabled)
        .show(ui, press)
        .then_some(Move::Chisel))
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
