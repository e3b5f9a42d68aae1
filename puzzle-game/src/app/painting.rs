//! Scenery that is drawn in the background, at the size at which it is shown.

use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, Context, Painter, Rect, TextureHandle};
use floor_solver::Floor;
use serde::{Deserialize, Serialize};

use super::job::{Job, Outcome, Sent, Task};
use super::paint::{self, PANEL, PARCHMENT, WHOLE};
use super::platform::{Files, Platform};
use super::scene::Scene;
use crate::{Art, Game, Level, Picture, Position, art::scenery};

#[derive(Serialize, Deserialize)]
pub(super) enum Subject {
    Plate(Sent<Art>),
    PlateBack(Sent<Level>),
    Portal(Sent<Art>),
    Slab(Sent<Art>),
    Hall {
        look: Sent<Art>,
        floor: Floor,
        entrance: Position,
        /// Of the width, that the floor takes.
        share: f32,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Draw {
    pub(super) subject: Subject,
    /// The width and the height.
    pub(super) pixels: [usize; 2],
}

impl Task for Draw {
    type Output = Sent<Arc<Picture>>;

    fn run(self, _: &dyn Files) -> Outcome<Self::Output> {
        let Self { subject, pixels } = self;
        let picture = match subject {
            Subject::Plate(Sent(art)) => art.draw(pixels[0], pixels[1]),
            Subject::PlateBack(Sent(level)) => scenery::plate_back(level, pixels),
            Subject::Portal(Sent(look)) => scenery::portal(look, pixels),
            Subject::Slab(Sent(look)) => scenery::slab(look, pixels),
            Subject::Hall {
                look,
                floor,
                entrance,
                share,
            } => scenery::hall(look.0, &floor, entrance, share, pixels),
        };
        Ok(Sent(picture?.into()))
    }
}

impl Draw {
    pub(super) fn start(self, platform: &Arc<dyn Platform>, ctx: &Context) -> Job<TextureHandle> {
        Job::start_then(platform, ctx, self, |ctx, Sent(picture)| {
            paint::texture(ctx, &picture)
        })
    }
}

#[derive(Default)]
pub(super) struct Painting {
    texture: Option<TextureHandle>,
    /// The width and the height that were last asked for.
    pixels: [usize; 2],
    job: Option<Job<TextureHandle>>,
}

impl Painting {
    /// Until the right size is ready, any earlier one is stretched.
    pub(super) fn show(&mut self, painter: &Painter, scene: &Scene, rect: Rect, subject: Subject) {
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
            self.job = Some(Draw { subject, pixels }.start(scene.platform, ctx));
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
pub(super) struct Plate {
    /// Blank, but of the right shape, until the art is drawn.
    texture: TextureHandle,
    drawing: Option<Job<TextureHandle>>,
}

impl Plate {
    pub(super) fn new(platform: &Arc<dyn Platform>, ctx: &Context, game: &Game) -> Self {
        let Some(art) = game.art() else {
            return Self {
                texture: paint::texture(ctx, &game.to_picture()),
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

    pub(super) fn texture(&mut self) -> TextureHandle {
        if let Some(Ok(drawn)) = self.drawing.as_ref().and_then(Job::finished) {
            (self.texture, self.drawing) = (drawn, None);
        }
        self.texture.clone()
    }
}
