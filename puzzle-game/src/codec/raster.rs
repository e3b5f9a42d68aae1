//! Upright pixels at the file's own depth, so that scrambling loses nothing.

use std::{borrow::Cow, io::Cursor};

use image::{
    ColorType, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    metadata::Orientation,
};

use super::{CodecError, jpeg, row_chunk};
use crate::{Picture, RowOrder, picture};

pub(super) struct Raster {
    width: u32,
    height: u32,
    colour: png::ColorType,
    depth: png::BitDepth,
    /// Rows as PNG stores them: 16-bit samples are big-endian.
    samples: Vec<u8>,
    profile: Option<Vec<u8>>,
}

impl Raster {
    pub(super) fn read(file: &[u8]) -> Result<Self, CodecError> {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
        let Ok(format @ (Png | Jpeg | Bmp | Gif | WebP)) = image::guess_format(file) else {
            return Err(CodecError::UnknownFormat);
        };
        let mut reader = ImageReader::with_format(Cursor::new(file), format);
        let mut limits = Limits::no_limits();
        limits.max_alloc = Some(Picture::MAX_PIXELS as u64 * 8);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        picture::check_size(width as usize, height as usize)?;
        if format == Jpeg && !jpeg::is_whole(file) {
            return Err(CodecError::Damaged(CUT_SHORT.into()));
        }
        // Broken metadata is no reason to refuse sound pixels.
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let profile = decoder.icc_profile().ok().flatten();
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        // Some viewers clip 16-bit grey to white, but show the same levels in colour rightly.
        if image.color() == ColorType::L16 {
            image = image.into_rgb16().into();
        }
        Ok(Self::from_image(image, profile))
    }

    fn from_image(image: DynamicImage, profile: Option<Vec<u8>>) -> Self {
        let (width, height, kind) = (image.width(), image.height(), image.color());
        let colour = match (kind.has_color(), kind.has_alpha()) {
            (false, false) => png::ColorType::Grayscale,
            (false, true) => png::ColorType::GrayscaleAlpha,
            (true, false) => png::ColorType::Rgb,
            (true, true) => png::ColorType::Rgba,
        };
        let mut samples = image.into_bytes();
        let mut depth = png::BitDepth::Eight;
        if kind.bytes_per_pixel() > kind.channel_count() {
            depth = png::BitDepth::Sixteen;
            for sample in samples.as_chunks_mut().0 {
                *sample = u16::from_ne_bytes(*sample).to_be_bytes();
            }
        }
        // A CMYK profile no longer describes the pixels once they are RGB.
        let space: &[u8] = if kind.has_color() { b"RGB " } else { b"GRAY" };
        let profile = profile.filter(|profile| profile.get(16..20) == Some(space));
        Self {
            width,
            height,
            colour,
            depth,
            samples,
            profile,
        }
    }

    pub(super) fn from_picture(picture: &Picture) -> Self {
        Self {
            width: picture.width() as u32,
            height: picture.height() as u32,
            colour: png::ColorType::Rgb,
            depth: png::BitDepth::Eight,
            samples: picture.as_rgb().to_vec(),
            profile: None,
        }
    }

    pub(super) fn height(&self) -> usize {
        self.height as usize
    }

    pub(super) fn gather_rows(&mut self, rows: &[u32]) {
        self.samples = picture::gather_rows(&self.samples, rows);
    }

    pub(super) fn into_picture(self) -> Result<Picture, CodecError> {
        let (width, height) = (self.width as usize, self.height as usize);
        let bytes = match self.depth {
            png::BitDepth::Sixteen => self.samples.into_iter().step_by(2).collect(),
            _ => self.samples,
        };
        Ok(match self.colour {
            png::ColorType::Grayscale => Picture::from_rgb(
                width,
                height,
                bytes.iter().flat_map(|&grey| [grey; 3]).collect(),
            ),
            png::ColorType::GrayscaleAlpha => {
                let spread = |&[grey, alpha]: &[u8; 2]| [grey, grey, grey, alpha];
                let rgba: Vec<u8> = bytes.as_chunks().0.iter().flat_map(spread).collect();
                Picture::from_rgba(width, height, &rgba)
            }
            png::ColorType::Rgba => Picture::from_rgba(width, height, &bytes),
            _ => Picture::from_rgb(width, height, bytes),
        }?)
    }

    pub(super) fn to_png(&self, order: Option<&RowOrder>) -> Result<Vec<u8>, CodecError> {
        let mut info = png::Info::with_size(self.width, self.height);
        info.color_type = self.colour;
        info.bit_depth = self.depth;
        info.icc_profile = self.profile.as_deref().map(Cow::Borrowed);
        let mut file = Vec::new();
        let write = || {
            let mut encoder = png::Encoder::with_info(&mut file, info)?;
            encoder.set_compression(png::Compression::Fast);
            let mut writer = encoder.write_header()?;
            if let Some(order) = order {
                writer.write_chunk(row_chunk::NAME, &row_chunk::write(order))?;
            }
            writer.write_image_data(&self.samples)?;
            writer.finish()
        };
        write().map_err(|error| CodecError::Encoding(error.to_string()))?;
        Ok(file)
    }
}

const CUT_SHORT: &str = "the file ends too soon";

fn damaged(error: ImageError) -> CodecError {
    CodecError::Damaged(match error {
        // The bytes are in memory, so running out of them is the only way that reading fails.
        ImageError::IoError(_) => CUT_SHORT.into(),
        other => other
            .to_string()
            .replace(char::is_control, " ")
            .trim()
            .into(),
    })
}
