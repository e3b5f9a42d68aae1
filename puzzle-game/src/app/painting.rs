//! Scenery that is drawn in the background, at the size at which it is shown.

use eframe::egui::{Color32, Painter, Rect, TextureHandle};

use super::job::Job;
use super::paint::{self, PANEL, WHOLE};
use super::scene::Scene;
use crate::{Picture, PictureError};

#[derive(Default)]
pub(super) struct Painting {
    texture: Option<TextureHandle>,
    /// The width and the height that were last asked for.
    pixels: [usize; 2],
    job: Option<Job<TextureHandle>>,
}

impl Painting {
    /// Until the right size is ready, any earlier one is stretched.
    pub(super) fn show(
        &mut self,
        painter: &Painter,
        scene: &Scene,
        rect: Rect,
        draw: impl FnOnce([usize; 2]) -> Result<Picture, PictureError> + Send + 'static,
    ) {
        let ctx = painter.ctx();
        let longest = ctx.input(|input| input.max_texture_side) as f32;
        let size = rect.size() * ctx.pixels_per_point().min(longest / rect.size().max_elem());
        let pixels = [size.x, size.y].map(|side| side.round() as usize);
        if self.job.is_none() && self.pixels != pixels {
            let context = ctx.clone();
            self.pixels = pixels;
            self.job = Some(Job::start(scene.platform, ctx, move || {
                Ok(paint::texture(&context, &draw(pixels)?))
            }));
        }
        if let Some(outcome) = self.job.as_ref().and_then(Job::finished) {
            (self.texture, self.job) = (outcome.ok(), None);
            // The window may have changed its size meanwhile.
            ctx.request_repaint();
        }
        match &self.texture {
            Some(texture) => painter.image(texture.id(), rect, WHOLE, Color32::WHITE),
            None => painter.rect_filled(rect, 0, PANEL),
        };
    }
}
