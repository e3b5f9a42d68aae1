//! What the shelf shows of one save.

use std::{sync::Arc, time::Duration};

use eframe::egui::{Context, TextureHandle};
use floor_solver::Floor;
use serde::{Deserialize, Serialize};

use crate::app::platform::job::{Job, Outcome, Sent, Task};
use crate::app::platform::{Files, Platform};
use crate::app::storage::Snapshot;
use crate::app::storage::likeness::Likeness;
use crate::app::text::{tr, words};
use crate::app::widgets::{artwork, style};
use crate::art::scenery;
use crate::{Game, Level, Mode, Picture, Position, Room};

const WIDTH: usize = 348;
const HEIGHT: usize = 228;

pub(super) struct Card {
    pub(super) thumbnail: TextureHandle,
    /// From 0 to 1, for a game that is won by degrees.
    pub(super) share: Option<f32>,
    pub(super) progress: String,
    pub(super) time: Duration,
    /// Whether its picture is too blank to be ranked.
    pub(super) is_blank: bool,
}

impl Card {
    pub(super) fn make(platform: &Arc<dyn Platform>, ctx: &Context, name: String) -> Job<Self> {
        let task = Glance(Snapshot::take(&**platform, name));
        Job::start_then(
            platform,
            ctx,
            task,
            |ctx, (Sent(picture), share, progress, time, is_blank)| Self {
                time,
                is_blank,
                thumbnail: style::texture(ctx, &picture),
                share,
                progress,
            },
        )
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Glance(Snapshot);

impl Task for Glance {
    /// The fields of a [`Card`].
    type Output = (Sent<Arc<Picture>>, Option<f32>, String, Duration, bool);

    fn run(self, files: &dyn Files) -> Outcome<Self::Output> {
        let game = self.0.load(files)?;
        let (share, progress) = progress(&game);
        let progress = format!("{progress}, {}", words::clock(game.score().time));
        Ok((
            Sent(thumbnail(&game)?.into()),
            share,
            progress,
            game.score().time,
            Likeness::of(&game).is_blank,
        ))
    }
}

fn thumbnail(game: &Game) -> Outcome<Picture> {
    if matches!(game.id().mode, Mode::Temple(_) | Mode::Hall(_)) {
        // Not the true floor, which could be studied here with the clock stopped.
        let floor = Floor::from_fn(4, 7, |at| (at.row * 7 + at.column) % 11 == 4)?;
        return Ok(scenery::hall(
            artwork::hall_look(game),
            &floor,
            Position::new(3, 3),
            0.8,
            false,
            [WIDTH, HEIGHT],
        )?);
    }
    if let Some(art) = game.art() {
        return Ok(art.draw(WIDTH, HEIGHT)?);
    }
    Ok(game.to_picture().resized(WIDTH, HEIGHT)?)
}

fn progress(game: &Game) -> (Option<f32>, String) {
    let share = |done: usize, all: usize| Some(done as f32 / all as f32);
    match (game.id().mode, game.room()) {
        (Mode::Adventure, room) => {
            let room = match room {
                Room::Temple(_) => 0,
                Room::Puzzle(_) => 1,
                _ => 2,
            };
            let [level, last] =
                [game.level(), Level::LAST].map(|level| usize::from(level.number()));
            let text = tr!("shelf-level", level = level, last = last, room = room);
            (share((level - 1) * 3 + room, last * 3), text)
        }
        (_, Room::Puzzle(puzzle)) => {
            let (done, all) = (puzzle.progress(), puzzle.size().pieces());
            (
                share(done, all),
                tr!("shelf-placed", done = done, all = all),
            )
        }
        (_, Room::Table(table)) => {
            let (done, all) = (table.progress(), table.size().pieces() - 1);
            (
                share(done, all),
                tr!("shelf-joined", done = done, all = all),
            )
        }
        _ => {
            let score = game.score();
            (
                None,
                tr!("shelf-walked", count = score.moves, falls = score.mistakes),
            )
        }
    }
}
