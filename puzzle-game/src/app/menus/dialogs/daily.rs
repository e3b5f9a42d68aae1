//! The two games of the day, and the player's streak.

use eframe::egui::{Align2, FontId, Rect, Sense, Stroke, Ui, Vec2, vec2};
use jiff::civil::Date;

use crate::GameId;
use crate::app::scene::{Request, Scene};
use crate::app::storage::daily;
use crate::app::text::{tr, words};
use crate::app::widgets::style::{self, EDGE, GOLD, INK, MUTED, NIGHT, TEXT};
use crate::app::widgets::{self, Entry, Menu};
use crate::stored::Logbook;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, menu: &mut Menu) {
    let (today, logbook) = (scene.platform.now().date(), scene.store.logbook());
    widgets::heading(ui, &tr!("daily"), 22.0);
    let date = tr!(
        "daily-date",
        weekday = weekday(today),
        date = words::day(today)
    );
    widgets::text(ui, date, 15.0, MUTED);
    week(ui, logbook, today);
    let streak = match logbook.streak(today) {
        0 => tr!("daily-no-streak"),
        days if logbook.has_won_on(today) => tr!("daily-streak-safe", days = days),
        days => tr!("daily-streak-open", days = days),
    };
    widgets::text(ui, streak, 16.0, GOLD);
    ui.add_space(4.0);
    let games = daily::games(today);
    let entry = |(name, id): (String, GameId)| {
        let label = match scene.store.latest(|saved| saved.id == id) {
            _ if logbook.has_won(today, id) => tr!("daily-won", name = name),
            Some(_) => tr!("daily-begun", name = name),
            None => name,
        };
        Entry::new(label, words::game_name(id.mode))
    };
    let names = [tr!("daily-temple"), tr!("daily-jigsaw")];
    let entries: Vec<Entry> = names.into_iter().zip(games).map(entry).collect();
    if let Some(chosen) = menu.show(ui, &mut scene.press, &entries) {
        scene.ask(Request::Game(games[chosen]));
    }
}

fn weekday(day: Date) -> i8 {
    day.weekday().to_monday_one_offset()
}

/// The last seven days, each lit if a daily was won on it.
fn week(ui: &mut Ui, logbook: &Logbook, today: Date) {
    let radius = (ui.available_width() / 14.0 - 2.0).min(24.0);
    let (strip, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), radius * 3.0), Sense::hover());
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
    for (place, day) in (0..7_u8).rev().zip(days) {
        let centre = strip.lerp_inside(vec2((f32::from(place) + 0.5) / 7.0, 0.5));
        let (won, name) = (
            logbook.has_won_on(day),
            tr!("daily-weekday", weekday = weekday(day)),
        );
        if won {
            style::glow(ui.painter(), centre, radius * 1.6, GOLD.gamma_multiply(0.8));
            let disc = Rect::from_center_size(centre, Vec2::splat(radius * 2.0));
            widgets::describe(ui, disc, &tr!("daily-won", name = words::day(day)));
        }
        let rim = if day == today {
            Stroke::new(2.5, TEXT)
        } else {
            Stroke::new(1.5, EDGE)
        };
        let (fill, colour) = if won { (GOLD, INK) } else { (NIGHT, MUTED) };
        ui.painter().circle(centre, radius, fill, rim);
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            name,
            FontId::proportional(15.0),
            colour,
        );
    }
}
