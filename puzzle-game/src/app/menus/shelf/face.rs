//! One save, as it stands on the shelf.

use eframe::egui::{Key, Rect, Sense, Stroke, StrokeKind, Ui};

use super::card::Card;
use crate::app::input::keys::{self, Press};
use crate::app::scene::{Question, Request, Scene};
use crate::app::storage::{Saved, daily};
use crate::app::text::{tr, words};
use crate::app::widgets::form::{FINGER, Form};
use crate::app::widgets::style::{self, GOLD, MUTED, TEXT, WARNING};
use crate::app::widgets::{self, Button, Prose};
use crate::stored::Heading;

/// The width of a lesser button in a compact window.
const SMALL: f32 = 80.0;
const NAME_HEIGHT: f32 = 34.0;
const LINE_HEIGHT: f32 = 19.0;

struct Places {
    name: Rect,
    picture: Rect,
    /// Where a save that will not open says why.
    problem: Rect,
    details: Rect,
    buttons: Rect,
    export: Rect,
}

impl Places {
    fn within(rect: Rect, compact: bool) -> Self {
        let inside = rect.shrink(10.0);
        let buttons = inside.with_min_y(inside.bottom() - if compact { FINGER } else { 27.0 });
        let inside = inside.with_max_y(buttons.top() - 6.0);
        if compact {
            let (name, problem) = inside.split_top_bottom_at_y(inside.top() + NAME_HEIGHT);
            let (picture, details) = problem.split_left_right_at_fraction(0.3);
            let details = details.with_min_x(details.left() + 8.0);
            let (buttons, export) = buttons.split_left_right_at_x(buttons.right() - SMALL);
            let buttons = buttons.with_max_x(buttons.right() - 8.0);
            Self {
                name,
                picture,
                problem,
                export,
                details,
                buttons,
            }
        } else {
            let (picture, rest) = inside.split_top_bottom_at_y(inside.top() + 152.0);
            let (name, details) = rest
                .with_min_y(rest.top() + 8.0)
                .split_top_bottom_at_y(rest.top() + 8.0 + NAME_HEIGHT);
            Self {
                name,
                picture,
                problem: picture,
                export: picture.shrink(6.0).with_max_y(picture.top() + 33.0),
                details,
                buttons,
            }
        }
    }
}

/// `card` is `None` while it is being made. Returns whether the save is to be exported.
pub(super) fn show(
    ui: &mut Ui,
    scene: &mut Scene,
    rect: Rect,
    saved: &Saved,
    card: Option<&Result<Card, String>>,
    selected: bool,
) -> bool {
    let form = Form::of(ui.ctx());
    let (places, selected) = (Places::within(rect, form.compact), selected && !form.touch);
    let response = ui.interact(rect, ui.scope_id().with(&saved.name), Sense::CLICK);
    style::panel(ui.painter(), rect);
    if selected {
        ui.painter()
            .rect_stroke(rect, 6, Stroke::new(2.0, GOLD), StrokeKind::Inside);
    }
    match card {
        Some(Ok(card)) => {
            _ = style::framed(ui.painter(), &card.thumbnail, places.picture.shrink(2.0));
        }
        Some(Err(problem)) => Prose::new(problem.clone(), 14, WARNING).show(ui, places.problem),
        None => widgets::notice(ui, places.picture, "…"),
    }
    let broken = matches!(card, Some(Err(_)));
    let card = card.and_then(|card| card.as_ref().ok());
    let name = match &saved.heading {
        Ok(heading) => words::game_name(heading.id.mode),
        Err(_) => tr!("shelf-unreadable"),
    };
    let progress = card.map_or("", |card| &card.progress);
    let date = words::date(saved.written, &scene.platform.now());
    let (id, standing) = match (&saved.heading, card) {
        (Ok(Heading { id, .. }), Some(card)) => {
            let is_ranked = !card.is_blank && scene.store.is_ranked(*id, &saved.name, card.time);
            let rank = if is_ranked {
                tr!("shelf-ranked")
            } else {
                tr!("room-unranked")
            };
            let standing = match daily::is_daily(*id) {
                true => tr!("shelf-daily", rank = rank),
                false => rank,
            };
            (id.to_string(), standing)
        }
        _ => Default::default(),
    };
    let lines = [
        (progress, TEXT),
        (&id, TEXT),
        (&standing, MUTED),
        (&date, MUTED),
    ];
    Prose::new(name.clone(), 16, GOLD).show(ui, places.name);
    if !(broken && form.compact) {
        let mut line = places.details;
        widgets::column(ui, line, |ui| {
            widgets::progress_bar(ui, card.and_then(|card| card.share));
        });
        line.min.y += 11.0;
        for (text, colour) in lines {
            Prose::new(text.into(), 14, colour).show(ui, line.with_max_y(line.top() + LINE_HEIGHT));
            line.min.y += LINE_HEIGHT;
        }
    }
    let about = [&*name].into_iter().chain(lines.map(|(text, _)| text));
    let about = about
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("\n");
    if selected {
        widgets::announce(ui, &about);
    }

    let mut no_key = Press::default();
    let press = if selected {
        &mut scene.press
    } else {
        &mut no_key
    };
    let keys = |keys| if selected { keys } else { &[][..] };
    let width = if form.compact { SMALL } else { 96.0 };
    // In a wide window it lies on the picture, so a mouse sees it only on the card in hand.
    let export = !broken
        && (selected || form.compact || form.touch)
        && widgets::from_right(ui, places.export, |ui| {
            let label = tr!("transfer-export");
            let button = Button::new(&label, keys(&[Key::E]));
            button.width(width).show(ui, press)
        });
    let (resume, delete) = widgets::from_right(ui, places.buttons, |ui| {
        let (delete, resume) = (tr!("shelf-delete"), tr!("continue"));
        let delete = Button::new(&delete, keys(&[Key::Delete, Key::X]))
            .width(width)
            .show(ui, press);
        let resume = Button::new(&resume, keys(keys::CONFIRM)).width(ui.available_width());
        (
            resume
                .highlighted(selected)
                .enabled(!broken)
                .show(ui, press),
            delete,
        )
    });
    if delete {
        let saved = saved.clone();
        scene.ask(Request::Ask(Question::Delete { saved, about }));
    } else if resume || response.clicked() && !broken {
        scene.ask(Request::Resume(saved.name.clone()));
    }
    export
}
