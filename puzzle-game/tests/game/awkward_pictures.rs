//! Files that are sound, but unusual.

use std::io::{self, Cursor};

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, metadata::Orientation};
use puzzle_game::codec::{self, CodecError, PictureFile};
use puzzle_game::{Picture, SortMethod};

use crate::{gradient, painted};

const PROGRESSIVE: &[u8] = include_bytes!("fixtures/progressive.jpg");
/// With a restart marker after each block.
const RESTARTS: &[u8] = include_bytes!("fixtures/restarts.jpg");

fn exif(orientation: u8) -> Vec<u8> {
    [
        b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0",
        &[orientation, 0, 0, 0, 0, 0, 0][..],
    ]
    .concat()
}

fn turned(picture: &Picture, orientation: u8) -> Picture {
    let (width, height) = (picture.width() as u32, picture.height() as u32);
    let pixels = image::RgbImage::from_raw(width, height, picture.as_rgb().into());
    let mut image = DynamicImage::from(pixels.unwrap());
    image.apply_orientation(Orientation::from_exif(orientation).unwrap());
    Picture::from_rgb(
        image.width() as usize,
        image.height() as usize,
        image.into_bytes(),
    )
    .unwrap()
}

/// Adds a chunk just after the header.
fn with_extra_chunk(png: &[u8], name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let (header, rest) = png.split_at(33);
    let named = [name, data].concat();
    let [length, checksum] = [data.len() as u32, crc32fast::hash(&named)].map(u32::to_be_bytes);
    [header, &length, &named, &checksum, rest].concat()
}

/// A 5 × 4 animation: a grey image, then a red frame of 2 × 2, then a blue one.
pub(crate) fn animation(grey_is_a_frame: bool) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 5, 4);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .set_animated(2 + u32::from(grey_is_a_frame), 0)
        .unwrap();
    encoder.set_sep_def_img(!grey_is_a_frame).unwrap();
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&[99; 60]).unwrap();
    writer.set_frame_dimension(2, 2).unwrap();
    writer.set_frame_position(2, 1).unwrap();
    for colour in [[255, 0, 0], [0, 0, 255]] {
        writer.write_image_data(&colour.repeat(4)).unwrap();
    }
    writer.finish().unwrap();
    file
}

fn restored(file: &[u8]) -> Vec<u8> {
    let scrambled = codec::scramble(file, 1).unwrap();
    codec::sort(&scrambled, SortMethod::Merge).unwrap().0
}

#[test]
fn a_jpeg_may_lack_its_end_marker_but_nothing_else() {
    let mut plain = Vec::new();
    let picture = codec::decode(RESTARTS).unwrap().picture;
    let encoder = JpegEncoder::new_with_quality(&mut plain, 90);
    encoder
        .write_image(picture.as_rgb(), 24, 16, ExtendedColorType::Rgb8)
        .unwrap();
    for file in [&plain, PROGRESSIVE, RESTARTS] {
        let (whole, end) = (codec::decode(file).unwrap(), file.len() - 2);
        assert_eq!(codec::decode(&file[..end]).unwrap(), whole);
        for length in 3..end {
            match codec::decode(&file[..length]) {
                // No pixel need depend on the very last bits.
                Ok(cut) => assert!(cut == whole, "{length} of {end}"),
                Err(error) => assert!(matches!(error, CodecError::Damaged(_)), "{error}"),
            }
        }
    }
}

#[test]
fn a_rare_kind_of_jpeg_is_unsupported_and_not_damaged() {
    let frame = RESTARTS
        .windows(2)
        .position(|pair| pair == [0xff, 0xc0])
        .unwrap();
    for (offset, byte, variant) in [
        (1, 0xc9, "arithmetic coding"),
        (1, 0xc3, "lossless coding"),
        (1, 0xc5, "hierarchical coding"),
        (4, 12, "12-bit samples"),
    ] {
        let mut file = RESTARTS.to_vec();
        file[frame + offset] = byte;
        let unsupported = CodecError::Unsupported(format!("a JPEG with {variant}"));
        assert_eq!(codec::decode(&file), Err(unsupported));
    }
}

#[test]
fn a_scrambled_picture_is_sorted_before_it_is_turned() {
    let picture = gradient(7, 12);
    let scrambled = codec::scramble(&codec::encode(&picture).unwrap(), 3).unwrap();
    for orientation in 1..=8 {
        let file = with_extra_chunk(&scrambled, b"eXIf", &exif(orientation));
        let upright = turned(&picture, orientation);
        let (sorted, _) = codec::sort(&file, SortMethod::Quick).unwrap();
        assert_eq!(codec::decode(&sorted).unwrap().picture, upright);

        let shown = codec::decode(&file).unwrap();
        let sorted = shown.order.unwrap().sort(&shown.picture, SortMethod::Merge);
        assert_eq!(sorted.unwrap().0, upright);
    }
}

#[test]
fn a_webp_is_turned_with_or_without_the_exif_prefix() {
    let picture = gradient(7, 12);
    for prefix in [&b""[..], b"Exif\0\0"] {
        let mut file = Vec::new();
        let mut encoder = WebPEncoder::new_lossless(&mut file);
        encoder
            .set_exif_metadata([prefix, &exif(6)].concat())
            .unwrap();
        encoder
            .write_image(picture.as_rgb(), 7, 12, ExtendedColorType::Rgb8)
            .unwrap();
        assert_eq!(codec::decode(&file).unwrap().picture, turned(&picture, 6));
    }
}

#[test]
fn an_animation_gives_its_first_frame_and_never_its_stand_in() {
    let first = |file: Vec<u8>| codec::decode(&restored(&file)).unwrap().picture;
    assert_eq!(first(animation(true)), painted(5, 4, |_, _| [99; 3]));
    let red_on_clear = |row, column| match (row, column) {
        (1..3, 2..4) => [255, 0, 0],
        _ => [255; 3],
    };
    assert_eq!(first(animation(false)), painted(5, 4, red_on_clear));
}

#[test]
fn a_grey_profile_survives_at_either_depth() {
    let profile = [&[0; 16][..], b"GRAY", &[0; 112]].concat();
    for (kind, bytes) in [(ExtendedColorType::L8, 6), (ExtendedColorType::L16, 12)] {
        let (mut file, levels) = (Vec::new(), Vec::from_iter(0..bytes));
        let mut encoder = PngEncoder::new(&mut file);
        encoder.set_icc_profile(profile.clone()).unwrap();
        encoder.write_image(&levels, 2, 3, kind).unwrap();
        let mut decoder =
            image::codecs::png::PngDecoder::new(Cursor::new(restored(&file))).unwrap();
        assert_eq!(decoder.icc_profile().unwrap().as_ref(), Some(&profile));
        assert_eq!(
            DynamicImage::from_decoder(decoder).unwrap().as_bytes(),
            levels
        );
    }
}

#[test]
fn what_a_png_would_lack_is_named() {
    let plain = codec::encode(&gradient(3, 3)).unwrap();
    let with_gamma = with_extra_chunk(&plain, b"gAMA", &45_455_u32.to_be_bytes());
    assert_eq!(restored(&with_gamma), with_gamma);
    for (file, left_out) in [
        (with_gamma, None),
        (animation(true), Some("its other frames")),
        (
            with_extra_chunk(&plain, b"tEXt", b"Title\0Owl"),
            Some("its notes"),
        ),
        (
            with_extra_chunk(&plain, b"eXIf", &exif(1)),
            Some("its camera data"),
        ),
        (
            with_extra_chunk(&plain, b"mkBF", b"layers"),
            Some("some of its metadata"),
        ),
        (
            [&plain, &b"more"[..]].concat(),
            Some("the data after its end"),
        ),
        (RESTARTS.into(), Some("its own format, for PNG")),
    ] {
        assert_eq!(
            PictureFile::read(Cursor::new(file)).unwrap().left_out(),
            left_out
        );
    }
}

#[test]
fn a_write_that_fails_at_any_byte_is_an_error() {
    let png = codec::encode(&gradient(3, 3)).unwrap();
    let file = PictureFile::read(Cursor::new(&png)).unwrap();
    for room in 0..png.len() {
        let error = file.write_png(&mut vec![0; room][..]).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::WriteZero);
    }
}
