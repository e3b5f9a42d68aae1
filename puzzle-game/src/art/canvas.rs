//! Enamel work: coloured fields edged with gold wire.
//!
//! The origin is the plate's centre, y grows downwards, and the shorter side runs from -100 to 100.

use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder,
    Pixmap, Point, SpreadMode, Stroke, Transform,
};

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy)]
pub(super) struct Colour(pub u32);

impl Colour {
    pub(super) fn mix(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let blend = |i: usize| f32::from(from[i]) + (f32::from(to[i]) - f32::from(from[i])) * share;
        Self(u32::from_be_bytes([0, 1, 2, 3].map(|i| blend(i) as u8)))
    }

    /// Lighter for a positive amount, darker for a negative one.
    pub(super) fn shade(self, amount: f32) -> Self {
        self.mix(
            Self(if amount > 0.0 { 0xfff6dc } else { 0x0c0612 }),
            amount.abs(),
        )
    }

    fn skia(self) -> Color {
        let [_, red, green, blue] = self.0.to_be_bytes();
        Color::from_rgba8(red, green, blue, 255)
    }
}

pub(super) const INK: Colour = Colour(0x24130d);
pub(super) const GOLD: Colour = Colour(0xeebb4d);
pub(super) const IVORY: Colour = Colour(0xf8ecd0);
pub(super) const AMBER: Colour = Colour(0xdd8426);
pub(super) const RUST: Colour = Colour(0xa5431c);
pub(super) const CORAL: Colour = Colour(0xdb4a38);
pub(super) const PLUM: Colour = Colour(0x74306e);
pub(super) const LAPIS: Colour = Colour(0x2148a3);
pub(super) const TEAL: Colour = Colour(0x1fa5a0);
pub(super) const JADE: Colour = Colour(0x3d9450);

/// The colour at `turn` of the way round a wheel of colours.
pub(super) fn wheel(colours: &[Colour], turn: f32) -> Colour {
    let place = turn.rem_euclid(1.0) * colours.len() as f32;
    let at = |index: usize| colours[index % colours.len()];
    at(place as usize).mix(at(place as usize + 1), place.fract())
}

pub(super) struct Canvas {
    pixmap: Pixmap,
    transform: Transform,
    pub(super) half_width: f32,
    pub(super) half_height: f32,
}

impl Canvas {
    pub(super) fn new(mut pixmap: Pixmap) -> Self {
        pixmap.fill(INK.skia());
        let (x, y) = (pixmap.width() as f32 / 2.0, pixmap.height() as f32 / 2.0);
        let unit = x.min(y) / 100.0;
        let transform = Transform::from_row(unit, 0.0, 0.0, unit, x, y);
        Self {
            pixmap,
            transform,
            half_width: x / unit,
            half_height: y / unit,
        }
    }

    pub(super) fn into_pixmap(self) -> Pixmap {
        self.pixmap
    }

    fn under(&mut self, change: Transform, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.pre_concat(change);
        draw(self);
        self.transform = outer;
    }

    /// Draws with the origin moved, then turned clockwise, then scaled.
    pub(super) fn at(
        &mut self,
        [x, y]: [f32; 2],
        degrees: f32,
        scale: f32,
        draw: impl FnOnce(&mut Self),
    ) {
        self.under(
            Transform::from_translate(x, y)
                .pre_rotate(degrees)
                .pre_scale(scale, scale),
            draw,
        );
    }

    /// Draws a right half, then its reflection.
    pub(super) fn mirrored(&mut self, draw: impl Fn(&mut Self)) {
        draw(self);
        self.under(Transform::from_scale(-1.0, 1.0), draw);
    }

    /// Draws `count` times round the origin, passing the share of a turn.
    pub(super) fn around(&mut self, count: u8, draw: impl Fn(&mut Self, f32)) {
        for index in 0..count {
            let turn = f32::from(index) / f32::from(count);
            self.at([0.0, 0.0], turn * 360.0, 1.0, |canvas| draw(canvas, turn));
        }
    }

    /// A flat fill.
    pub(super) fn paint(&mut self, outline: impl Outline, colour: Colour) {
        if let Some(path) = outline.path() {
            self.pixmap.fill_path(
                &path,
                &solid(colour.skia()),
                FillRule::Winding,
                self.transform,
                None,
            );
        }
    }

    pub(super) fn line(&mut self, outline: impl Outline, width: f32, colour: Colour) {
        if let Some(path) = outline.path() {
            self.stroke(&path, width, colour.skia());
        }
    }

    pub(super) fn crack(&mut self, outline: impl Outline) {
        if let Some(path) = outline.path() {
            self.stroke(&path, 0.25, Color::from_rgba8(50, 20, 8, 50));
        }
    }

    /// A raised gold line.
    pub(super) fn wire(&mut self, outline: impl Outline + Copy, width: f32) {
        self.line(outline, width + 1.0, INK);
        self.line(outline, width, GOLD.shade(0.2));
    }

    /// A shaded field that casts a soft shadow and is edged with wire.
    pub(super) fn enamel(&mut self, outline: impl Outline + Copy, colour: Colour) {
        self.shadow(outline, 6.0);
        self.glaze(outline, colour);
        self.wire(outline, 0.7);
    }

    /// A soft band of this width along the outline.
    pub(super) fn shadow(&mut self, outline: impl Outline, width: f32) {
        let Some(path) = outline.path() else { return };
        for width in [width, width * 3.5 / 6.0] {
            self.stroke(&path, width, Color::from_rgba8(16, 6, 10, 44));
        }
    }

    /// A fill that is lit from above.
    pub(super) fn glaze(&mut self, outline: impl Outline, colour: Colour) {
        let Some(path) = outline.path() else { return };
        let bounds = path.bounds();
        let stops = [(0.0, 0.28), (0.45, 0.0), (1.0, -0.3)];
        let glaze = LinearGradient::new(
            Point::from_xy(bounds.left(), bounds.top()),
            Point::from_xy(bounds.left() + bounds.width() * 0.4, bounds.bottom()),
            stops
                .map(|(at, amount)| GradientStop::new(at, colour.shade(amount).skia()))
                .to_vec(),
            SpreadMode::Pad,
            Transform::identity(),
        );
        let paint = glaze.map_or(solid(colour.skia()), |shader| Paint {
            shader,
            ..Paint::default()
        });
        self.pixmap
            .fill_path(&path, &paint, FillRule::Winding, self.transform, None);
    }

    /// Fills the disc of radius 100 with a drawing of its own, cut off at the rim.
    #[cfg(feature = "app")]
    pub(super) fn roundel(&mut self, draw: impl FnOnce(&mut Self)) {
        // At twice the size, so that fine wire survives.
        let side = (400.0 * self.transform.get_scale().0).ceil();
        let (Some(pixmap), Some(rim)) = (
            Pixmap::new(side as u32, side as u32),
            Disc(0.0, 0.0, 100.0).path(),
        ) else {
            return;
        };
        let mut inner = Self::new(pixmap);
        draw(&mut inner);
        let place = Transform::from_row(200.0 / side, 0.0, 0.0, 200.0 / side, -100.0, -100.0);
        let shader = tiny_skia::Pattern::new(
            inner.pixmap.as_ref(),
            SpreadMode::Pad,
            tiny_skia::FilterQuality::Bilinear,
            1.0,
            place,
        );
        let paint = Paint {
            shader,
            ..Paint::default()
        };
        self.pixmap
            .fill_path(&rim, &paint, FillRule::Winding, self.transform, None);
    }

    /// A round stone with a glint.
    pub(super) fn gem(&mut self, [x, y]: [f32; 2], radius: f32, colour: Colour) {
        self.enamel(Disc(x, y, radius), colour);
        self.paint(
            Disc(x - radius * 0.3, y - radius * 0.35, radius * 0.22),
            IVORY,
        );
    }

    fn stroke(&mut self, path: &Path, width: f32, colour: Color) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.pixmap
            .stroke_path(path, &solid(colour), &stroke, self.transform, None);
    }
}

fn solid(colour: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour);
    paint
}

pub(super) trait Outline {
    fn path(self) -> Option<Path>;
}

/// A circle: x, y and radius.
#[derive(Clone, Copy)]
pub(super) struct Disc(pub f32, pub f32, pub f32);

impl Outline for Disc {
    fn path(self) -> Option<Path> {
        PathBuilder::from_circle(self.0, self.1, self.2)
    }
}

/// The corners of a rectangle about the origin, clockwise from the top left.
pub(super) fn rectangle(half_width: f32, half_height: f32) -> [[f32; 2]; 4] {
    let (x, y) = (half_width, half_height);
    [[-x, -y], [x, -y], [x, y], [-x, y]]
}

/// A polygon.
impl<const N: usize> Outline for [[f32; 2]; N] {
    fn path(self) -> Option<Path> {
        let mut path = PathBuilder::new();
        let ([x, y], rest) = self.split_first()?;
        path.move_to(*x, *y);
        rest.iter().for_each(|&[x, y]| path.line_to(x, y));
        path.close();
        path.finish()
    }
}

/// SVG's absolute commands `M`, `L`, `Q`, `C` and `Z`, with a space between words.
impl Outline for &str {
    fn path(self) -> Option<Path> {
        let mut path = PathBuilder::new();
        let mut words = self.split_whitespace();
        while let Some(command) = words.next() {
            let mut n = || words.next()?.parse::<f32>().ok();
            match command {
                "M" => path.move_to(n()?, n()?),
                "L" => path.line_to(n()?, n()?),
                "Q" => path.quad_to(n()?, n()?, n()?, n()?),
                "C" => path.cubic_to(n()?, n()?, n()?, n()?, n()?, n()?),
                "Z" => path.close(),
                _ => return None,
            }
        }
        path.finish()
    }
}
