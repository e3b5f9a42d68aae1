//! Scenery that is drawn in the background, at the size at which it is shown.

use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, Context, Painter, Rect, TextureHandle};
use floor_solver::Floor;
use serde::{Deserialize, Serialize};

use super::style::{self, PANEL, PARCHMENT, WHOLE};
use crate::app::platform::job::{Job, Outcome, Sent, Task};
use crate::app::platform::{Files, Platform};
use crate::art::scenery;
use crate::{Art, Game, Level, Mode, Picture, Position};

#[derive(Serialize, Deserialize)]
pub(crate) enum Subject {
    Plate(Sent<Art>),
    PlateBack(Sent<Level>),
    Portal(Sent<Art>),
    Slab(Sent<Art>),
    Hall {
        look: Sent<Art>,
        floor: Floor,
        entrance: Position,
        /// How much of the picture a row of the floor spans.
        share: f32,
        is_turned: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Draw {
    pub(crate) subject: Subject,
    /// The width and the height.
    pub(crate) pixels: [usize; 2],
}

impl Task for Draw {
    type Output = Sent<Arc<Picture>>;

    fn run(self, _: &dyn Files) -> Outcome<Self::Output> {
        let Self { subject, pixels } = self;
        let picture = match subject {
            Subject::Plate(Sent(art)) => art.draw(pixels[0], pixels[1]),
            Subject::PlateBack(Sent(level)) => scenery::plate_back(level.number(), pixels),
            Subject::Portal(Sent(look)) => scenery::portal(look, pixels),
            Subject::Slab(Sent(look)) => scenery::slab(look, pixels),
            Subject::Hall {
                look,
                floor,
                entrance,
                share,
                is_turned,
            } => scenery::hall(look.0, &floor, entrance, share, is_turned, pixels),
        };
        Ok(Sent(picture?.into()))
    }
}

impl Draw {
    pub(crate) fn start(self, platform: &Arc<dyn Platform>, ctx: &Context) -> Job<TextureHandle> {
        Job::start_then(platform, ctx, self, |ctx, Sent(picture)| {
            style::texture(ctx, &picture)
        })
    }
}

#[derive(Default)]
pub(crate) struct Artwork {
    texture: Option<TextureHandle>,
    /// The width and the height that were last asked for.
    pixels: [usize; 2],
    job: Option<Job<TextureHandle>>,
}

impl Artwork {
    /// Until the right size is ready, any earlier one is stretched.
    pub(crate) fn show(
        &mut self,
        painter: &Painter,
        platform: &Arc<dyn Platform>,
        rect: Rect,
        subject: Subject,
    ) {
        let ctx = painter.ctx();
        let longest = ctx.input(|input| input.max_texture_side) as f32;
        let size = rect.size() * ctx.pixels_per_point().min(longest / rect.size().max_elem());
        let pixels = [size.x, size.y].map(|side| side.round() as usize);
        // The legend's ink must show on it.
        let blank = match subject {
            Subject::PlateBack(_) => PARCHMENT,
            _ => PANEL,
        };
        if self.job.is_none() && self.pixels != pixels {
            self.pixels = pixels;
            self.job = Some(Draw { subject, pixels }.start(platform, ctx));
        }
        if let Some(outcome) = self.job.as_ref().and_then(Job::finished) {
            (self.texture, self.job) = (outcome.ok(), None);
            // The window may have changed its size meanwhile.
            ctx.request_repaint();
        }
        match &self.texture {
            Some(texture) => painter.image(texture.id(), rect, WHOLE, Color32::WHITE),
            None => painter.rect_filled(rect, 0, blank),
        };
    }
}

/// The picture that a room is played with.
pub(crate) struct Plate {
    /// Blank, but of the right shape, until the art is drawn.
    texture: TextureHandle,
    drawing: Option<Job<TextureHandle>>,
}

impl Plate {
    pub(crate) fn new(platform: &Arc<dyn Platform>, ctx: &Context, game: &Game) -> Self {
        let Some(art) = game.art() else {
            return Self {
                texture: style::texture(ctx, &game.to_picture()),
                drawing: None,
            };
        };
        let pieces = [game.plate_size().columns(), game.plate_size().rows()];
        let draw = Draw {
            subject: Subject::Plate(Sent(art)),
            pixels: pieces.map(|pieces| pieces * game.piece_side()),
        };
        let blank = ColorImage::filled(pieces, PANEL);
        Self {
            texture: ctx.load_texture("blank", blank, Default::default()),
            drawing: Some(draw.start(platform, ctx)),
        }
    }

    pub(crate) fn texture(&mut self) -> TextureHandle {
        if let Some(Ok(drawn)) = self.drawing.as_ref().and_then(Job::finished) {
            (self.texture, self.drawing) = (drawn, None);
        }
        self.texture.clone()
    }
}

/// The plate that a game's hall takes after.
pub(crate) fn hall_look(game: &Game) -> Art {
    match game.id().mode {
        Mode::Hall(_) => Art::ALL[(game.id().seed % 5) as usize],
        _ => game.level().art(),
    }
}
