//! From a file in any of the five formats to its pixels.

use std::hint::black_box;
use std::io::{BufRead, Cursor, Read, Seek};

use image::{ImageDecoder, ImageFormat, ImageReader, Limits};
use png::{BitDepth, ColorType, Transformations};

use super::raster::{Raster, room_for};
use super::{CodecError, jpeg::Markers};
use crate::Picture;

/// Enough for the decoder to finish a block of a JPEG.
const FILLER_BYTES: usize = 256;

pub(super) fn format(file: &mut (impl BufRead + Seek)) -> Result<ImageFormat, CodecError> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    let reader = ImageReader::new(file).with_guessed_format();
    match reader.map_err(CodecError::from_io)?.format() {
        Some(format @ (Png | Jpeg | Bmp | Gif | WebP)) => Ok(format),
        _ => Err(CodecError::UnknownFormat),
    }
}

pub(super) fn pixels(file: impl BufRead + Seek, format: ImageFormat) -> Result<Raster, CodecError> {
    match format {
        ImageFormat::Png => png(file),
        ImageFormat::Jpeg => jpeg(file),
        // Of an animation, these decode a frame and then lay it on a canvas.
        ImageFormat::WebP => eight_bits(file, format, 12),
        ImageFormat::Gif => eight_bits(file, format, 5),
        _ => eight_bits(file, format, 0),
    }
}

/// `scratch` is the most bytes a pixel that the decoder takes for itself.
fn eight_bits(
    file: impl BufRead + Seek,
    format: ImageFormat,
    scratch: usize,
) -> Result<Raster, CodecError> {
    let mut reader = ImageReader::with_format(file, format);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(Picture::MAX_PIXELS as u64 * 8);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(CodecError::from_image)?;
    let colour = match decoder.color_type() {
        image::ColorType::L8 => ColorType::Grayscale,
        image::ColorType::La8 => ColorType::GrayscaleAlpha,
        image::ColorType::Rgb8 => ColorType::Rgb,
        image::ColorType::Rgba8 => ColorType::Rgba,
        other => return Err(CodecError::Unsupported(format!("{other:?} pixels"))),
    };
    let (width, height) = decoder.dimensions();
    let mut raster = Raster::new(width, height, colour, BitDepth::Eight)?;
    // A decoder aborts where it finds no memory, so see first that there is some.
    drop(black_box(room_for(
        raster.width() * raster.height() * scratch,
    )?));
    let exif = decoder.exif_metadata().ok().flatten();
    raster.describe(decoder.icc_profile().ok().flatten(), exif.as_deref());
    (decoder.read_image(&mut raster.samples)).map_err(CodecError::from_image)?;
    Ok(raster)
}

fn jpeg(mut file: impl Read) -> Result<Raster, CodecError> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(CodecError::from_io)?;
    let markers = Markers::read(&bytes);
    let decode = |bytes: &[u8]| {
        let decoded = eight_bits(Cursor::new(bytes), ImageFormat::Jpeg, markers.scratch());
        decoded.map_err(|error| match (error, markers.rare_variant()) {
            (CodecError::Damaged(_) | CodecError::Unsupported(_), Some(variant)) => {
                CodecError::Unsupported(format!("a JPEG with {variant}"))
            }
            (error, _) => error,
        })
    };
    if markers.has_end() {
        return decode(&bytes);
    }
    if !markers.has_every_scan() {
        return Err(CodecError::cut_short());
    }
    // The decoder paints what is missing grey, and reports success. If nothing but the end marker
    // is missing, more data changes no pixel.
    let (length, as_it_is) = (bytes.len(), crc32fast::hash(&decode(&bytes)?.samples));
    (bytes.try_reserve_exact(FILLER_BYTES)).map_err(|_| CodecError::OutOfMemory)?;
    let mut followed_by = |marker: &[u8], filler| {
        bytes.truncate(length);
        bytes.extend(marker);
        bytes.resize(length + FILLER_BYTES, filler);
        let raster = decode(&bytes).ok();
        let unchanged = raster.filter(|raster| crc32fast::hash(&raster.samples) == as_it_is);
        unchanged.ok_or_else(CodecError::cut_short)
    };
    followed_by(&[], 0b0000_0000)?;
    followed_by(&[], 0b1101_1011)?;
    followed_by(&markers.next_restart(), 0b0000_0000)
}

fn png(mut file: impl BufRead + Seek) -> Result<Raster, CodecError> {
    let limits = png::Limits {
        bytes: Picture::MAX_PIXELS * 8,
    };
    let mut transformations = Transformations::EXPAND;
    let mut reader = loop {
        let mut decoder = png::Decoder::new_with_limits(&mut file, limits);
        decoder.set_ignore_text_chunk(true);
        decoder.set_transformations(transformations);
        let header = decoder.read_header_info().map_err(CodecError::from_png)?;
        crate::picture::check_size(header.width as usize, header.height as usize)?;
        let reader = decoder.read_info().map_err(CodecError::from_png)?;
        if !has_stand_in(reader.info()) || transformations == Transformations::ALPHA {
            break reader;
        }
        // Its first frame may leave part of the canvas clear.
        transformations = Transformations::ALPHA;
        drop(reader);
        file.rewind().map_err(CodecError::from_io)?;
    };
    let ((width, height), (colour, depth)) = (reader.info().size(), reader.output_color_type());
    let mut raster = Raster::new(width, height, colour, depth)?;
    if has_stand_in(reader.info()) {
        reader
            .next_frame(&mut raster.samples)
            .map_err(CodecError::from_png)?;
    }
    reader
        .next_frame(&mut raster.samples)
        .map_err(CodecError::from_png)?;
    let info = reader.info();
    if let Some(frame) = &info.frame_control {
        place_frame(&mut raster, frame, info.interlaced);
    }
    let profile = info.icc_profile.as_deref().map(Vec::from);
    raster.describe(profile, info.exif_metadata.as_deref());
    Ok(raster)
}

/// Whether an animation starts with an image that is only for viewers that cannot play it.
fn has_stand_in(info: &png::Info) -> bool {
    info.animation_control.is_some() && info.frame_control.is_none()
}

/// Moves a frame from the start of the samples to its place on the canvas, and clears the rest.
fn place_frame(raster: &mut Raster, frame: &png::FrameControl, interlaced: bool) {
    let size = raster.pixel_bytes();
    let (line, length) = (raster.width() * size, frame.width as usize * size);
    // The decoder packs a frame's rows together, unless it is interlaced.
    let stride = if interlaced { line } else { length };
    let mut settled = raster.samples.len();
    for row in (0..frame.height as usize).rev() {
        let to = (frame.y_offset as usize + row) * line + frame.x_offset as usize * size;
        raster
            .samples
            .copy_within(row * stride..row * stride + length, to);
        raster.samples[to + length..settled].fill(0);
        settled = to;
    }
    raster.samples[..settled].fill(0);
}
