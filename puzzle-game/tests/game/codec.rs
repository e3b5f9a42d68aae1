use std::io::Cursor;

use image::{
    DynamicImage, ImageBuffer, ImageEncoder, ImageFormat, RgbImage, Rgba, codecs::jpeg::JpegEncoder,
};
use puzzle_game::codec::{self, CodecError};
use puzzle_game::{PictureError, Position, SortMethod};

use crate::gradient;

/// `gradient(6, 8)`, scrambled with seed 1.
const SCRAMBLED: &[u8] = include_bytes!("fixtures/scrambled-v1.png");
/// Pure cyan, as Adobe's inverted CMYK.
const CMYK: &[u8] = include_bytes!("fixtures/cyan-cmyk.jpg");

fn file(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Red on the left and blue on the right.
fn flag() -> RgbImage {
    RgbImage::from_fn(64, 32, |x, _| {
        if x < 32 { [255, 0, 0] } else { [0, 0, 255] }.into()
    })
}

#[track_caller]
fn assert_colour(file: &[u8], at: Position, colour: [u8; 3]) {
    let found = codec::decode(file).unwrap().picture.pixel(at).unwrap();
    assert!(
        found.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 8),
        "{found:?} is not {colour:?}"
    );
}

/// Edits one chunk's data, and mends its checksum.
fn with_chunk(file: &[u8], name: &[u8], edit: impl Fn(&mut [u8])) -> Vec<u8> {
    let mut file = file.to_vec();
    let start = file.windows(4).position(|window| window == name).unwrap();
    let end = start + 4 + u32::from_be_bytes(file[start - 4..start].try_into().unwrap()) as usize;
    edit(&mut file[start + 4..end]);
    let checksum = crc32fast::hash(&file[start..end]);
    file[end..end + 4].copy_from_slice(&checksum.to_be_bytes());
    file
}

#[test]
fn all_five_formats_load_and_none_loads_when_cut_short() {
    for format in [
        ImageFormat::Png,
        ImageFormat::Jpeg,
        ImageFormat::Bmp,
        ImageFormat::Gif,
        ImageFormat::WebP,
    ] {
        let file = file(&flag().into(), format);
        assert_colour(&file, Position::new(9, 9), [255, 0, 0]);
        assert_colour(&file, Position::new(9, 55), [0, 0, 255]);
        for length in [20, file.len() / 2, file.len() - 20] {
            assert!(
                matches!(codec::decode(&file[..length]), Err(CodecError::Damaged(_))),
                "{format:?} at {length}"
            );
        }
    }
    assert_eq!(codec::decode(b""), Err(CodecError::UnknownFormat));
    assert_eq!(
        codec::decode(b"a shopping list"),
        Err(CodecError::UnknownFormat)
    );
}

#[test]
fn a_turned_photo_stands_upright_and_may_have_a_trailer() {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 95);
    // One entry: orientation 6, a quarter turn clockwise.
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec(),
        )
        .unwrap();
    encoder.encode_image(&flag()).unwrap();
    file.extend(b"a phone's video clip");
    assert_colour(&file, Position::new(9, 9), [255, 0, 0]);
    assert_colour(&file, Position::new(55, 9), [0, 0, 255]);
}

#[test]
fn cmyk_looks_right() {
    assert_colour(CMYK, Position::new(4, 4), [0, 255, 255]);
}

#[test]
fn every_depth_looks_right_and_survives_scrambling_exactly() {
    let sample = |x: u32, y: u32| {
        Rgba([
            0x8001 + y as u16,
            0x8002,
            0x8003,
            if x == 0 { 0xffff } else { 0 },
        ])
    };
    let deep = DynamicImage::from(ImageBuffer::from_fn(2, 9, sample));
    let others: [DynamicImage; 5] = [
        deep.to_luma8().into(),
        deep.to_luma16().into(),
        deep.to_luma_alpha8().into(),
        deep.to_rgb16().into(),
        deep.to_rgba8().into(),
    ];
    for image in others.iter().chain([&deep]) {
        let original = file(image, ImageFormat::Png);
        assert_colour(&original, Position::new(0, 0), [128; 3]);
        assert_colour(
            &original,
            Position::new(0, 1),
            if image.has_alpha() {
                [255; 3]
            } else {
                [128; 3]
            },
        );
        let twice = codec::scramble(&codec::scramble(&original, 1).unwrap(), 2).unwrap();
        let (restored, _) = codec::sort(&twice, SortMethod::Quick).unwrap();
        assert_eq!(
            image::load_from_memory(&restored).unwrap().to_rgba16(),
            image.to_rgba16()
        );
        assert_eq!(
            codec::sort(&restored, SortMethod::Quick),
            Err(CodecError::NotScrambled)
        );
    }
}

#[test]
fn a_version_1_scramble_still_sorts_and_opens_as_an_ordinary_png() {
    let decoded = codec::decode(SCRAMBLED).unwrap();
    assert_eq!(
        image::load_from_memory(SCRAMBLED).unwrap().as_bytes(),
        decoded.picture.as_rgb()
    );
    assert_ne!(decoded.picture, gradient(6, 8));
    assert_eq!(
        decoded
            .order
            .unwrap()
            .sort(&decoded.picture, SortMethod::Merge)
            .unwrap()
            .0,
        gradient(6, 8)
    );
}

#[test]
fn bad_row_numbers_are_named() {
    let edited = |edit: fn(&mut [u8])| codec::decode(&with_chunk(SCRAMBLED, b"roWS", edit));
    assert_eq!(edited(|data| data[0] = 2), Err(CodecError::NewerVersion(2)));
    assert!(matches!(
        edited(|data| data.copy_within(1..5, 5)),
        Err(CodecError::RowNumbers(_))
    ));
    let cropped = with_chunk(SCRAMBLED, b"IHDR", |header| header[7] = 7);
    assert!(matches!(
        codec::decode(&cropped),
        Err(CodecError::RowNumbers(_))
    ));
    let mut flipped = SCRAMBLED.to_vec();
    flipped[45] ^= 1;
    assert!(
        codec::decode(&flipped)
            .unwrap_err()
            .to_string()
            .contains("checksum")
    );
}

#[test]
fn an_enormous_picture_is_refused_from_its_header() {
    let small = codec::encode(&gradient(2, 2)).unwrap();
    let huge = with_chunk(&small, b"IHDR", |header| {
        header[..8].copy_from_slice(&[0, 0, 100, 0, 0, 0, 100, 0]);
    });
    assert_eq!(
        codec::decode(&huge),
        Err(PictureError::TooLarge {
            width: 25_600,
            height: 25_600
        }
        .into())
    );
}
