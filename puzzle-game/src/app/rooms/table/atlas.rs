//! What the pieces are drawn from: one texture, and their shapes and colours.

use std::cell::OnceCell;

use eframe::egui::{
    Color32, ColorImage, Context, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions, Vec2,
    pos2, vec2,
};
use jigsaw_catalog::{Outlines, Point};
use serde::{Deserialize, Serialize};

use super::shape::{Detail, Shape};
use crate::app::platform::Files;
use crate::app::platform::job::{Outcome, Sent, Task};
use crate::{Game, Picture, Piece, Position};

/// The slow part of a [`Atlas`], made in the background.
#[derive(Serialize, Deserialize)]
pub(crate) struct Pixels {
    image: Sent<ColorImage>,
    outlines: Outlines,
    colours: Vec<[u8; 3]>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CutPieces {
    pub(super) game: Sent<Game>,
    /// The most texels that the graphics card takes on a side.
    pub(super) longest: usize,
}

impl Task for CutPieces {
    type Output = Pixels;

    fn run(self, _: &dyn Files) -> Outcome<Pixels> {
        let (Sent(game), longest) = (self.game, self.longest);
        let outlines = game.outlines().ok_or("this game has no table")?;
        let picture = game.to_picture();
        let (width, height) = (picture.width(), picture.height());
        let image = if width.max(height) < longest {
            with_white_corner(&picture)
        } else {
            let cut = outlines.cut();
            let side = (longest - 1) / cut.rows().max(cut.columns());
            with_white_corner(&picture.resized(cut.columns() * side, cut.rows() * side)?)
        };
        let colours = outlines.cut().pieces();
        Ok(Pixels {
            image: Sent(image),
            outlines,
            colours: colours
                .map(|(_, rect)| mean_colour(&picture, rect))
                .collect(),
        })
    }
}

/// Repeats the first row and column, and makes the new corner white. Shadows and bevels take their
/// colour from that texel, so all the pieces make one mesh.
fn with_white_corner(picture: &Picture) -> ColorImage {
    let size = [picture.width() + 1, picture.height() + 1];
    let mut pixels = Vec::with_capacity(size[0] * size[1]);
    let colour = |&[red, green, blue]: &[u8; 3]| Color32::from_rgb(red, green, blue);
    for row in 0..size[1] {
        let (line, _) = picture.row(row.saturating_sub(1)).as_chunks();
        pixels.push(colour(&line[0]));
        pixels.extend(line.iter().map(colour));
    }
    pixels[0] = Color32::WHITE;
    ColorImage::new(size, pixels)
}

fn mean_colour(picture: &Picture, rect: jigsaw_catalog::Rect) -> [u8; 3] {
    const SAMPLES: u32 = 8;
    let along =
        |start: u32, length: u32, step| (start + length * (2 * step + 1) / (2 * SAMPLES)) as usize;
    let sample = |index| {
        let row = along(rect.y, rect.height, index / SAMPLES);
        picture.pixel(Position::new(
            row,
            along(rect.x, rect.width, index % SAMPLES),
        ))
    };
    [0, 1, 2].map(|channel| {
        let samples = (0..SAMPLES * SAMPLES).filter_map(sample);
        (samples.map(|rgb| u32::from(rgb[channel])).sum::<u32>() / (SAMPLES * SAMPLES)) as u8
    })
}

pub(super) struct Atlas {
    pub(super) texture: TextureHandle,
    /// The part of the texture that is the picture.
    pub(super) picture: Rect,
    /// The picture's own place on the table.
    pub(super) frame: Rect,
    outlines: Outlines,
    colours: Vec<[u8; 3]>,
    /// Made when first drawn.
    shapes: Vec<[OnceCell<Shape>; Detail::LEVELS]>,
}

impl Atlas {
    pub(super) fn new(ctx: &Context, pixels: Pixels) -> Self {
        let Pixels {
            image: Sent(image),
            outlines,
            colours,
        } = pixels;
        let corner = pos2(1.0 / image.width() as f32, 1.0 / image.height() as f32);
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        let cut = outlines.cut();
        Self {
            texture: ctx.load_texture("jigsaw", image, options),
            picture: Rect::from_min_max(corner, pos2(1.0, 1.0)),
            frame: Rect::from_min_max(Pos2::ZERO, pos2(cut.columns() as f32, cut.rows() as f32)),
            shapes: colours.iter().map(|_| Default::default()).collect(),
            outlines,
            colours,
        }
    }

    pub(super) fn colour(&self, piece: Piece) -> Color32 {
        let [red, green, blue] = self.colours[piece.number()];
        Color32::from_rgb(red, green, blue)
    }

    /// Where a piece's centre is in the texture, and the size of a piece there.
    pub(super) fn in_texture(&self, piece: Piece) -> (Pos2, Vec2) {
        let home = self.home(piece);
        let size = self.picture.size() / self.frame.size();
        let centre = vec2(home.column as f32 + 0.5, home.row as f32 + 0.5);
        (self.picture.min + centre * size, size)
    }

    pub(super) fn shape(&self, piece: Piece, detail: Detail) -> &Shape {
        self.shapes[piece.number()][detail as usize].get_or_init(|| {
            let (home, cut) = (self.home(piece), self.outlines.cut());
            let outline = self.outlines.piece(home).expect("the piece is of this cut");
            let side = f64::from(cut.picture().width) / cut.columns() as f64;
            let centre = |line: usize| (line as f64 + 0.5) * side;
            let centre = Point::new(centre(home.column), centre(home.row));
            Shape::new(&outline, centre, side, detail)
        })
    }

    fn home(&self, piece: Piece) -> jigsaw_catalog::Position {
        let columns = self.outlines.cut().columns();
        jigsaw_catalog::Position::new(piece.number() / columns, piece.number() % columns)
    }
}
