use alloc::string::ToString;
use alloc::vec::Vec;

use png::{BitDepth, ColorType, Encoder};

use crate::format::{Choice, ParseErrorKind, Reader, Transparency};

fn over_white() -> Reader {
    Reader::new()
        .with_threshold(128)
        .with_transparency(Transparency::White)
}

/// One row of `width` pixels.
fn picture(width: u32, colour: ColorType, depth: BitDepth, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, 1);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(&[0, 0, 0, 0, 0, 0, 250, 250, 0][..]);
        encoder.set_trns(&[0][..]);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(pixels)
        .unwrap();
    file
}

#[test]
fn a_pixel_is_dark_when_it_is_darker_than_mid_grey_over_white() {
    use BitDepth::{Eight, One, Sixteen, Two};
    use ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
    for (colour, depth, pixels, text) in [
        (Grayscale, One, &[0b0110_1111][..], "1 4 #--#"),
        (Grayscale, Eight, &[0, 127, 128, 255], "1 4 ##--"),
        (
            Grayscale,
            Sixteen,
            &[0, 255, 127, 255, 128, 0, 255, 0],
            "1 4 ##--",
        ),
        (
            GrayscaleAlpha,
            Eight,
            &[0, 127, 0, 128, 127, 255, 128, 255],
            "1 4 -##-",
        ),
        (
            Rgb,
            Eight,
            &[255, 0, 0, 0, 255, 0, 0, 0, 255, 128, 128, 128],
            "1 4 #-#-",
        ),
        (
            Rgba,
            Eight,
            &[0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 0, 0, 90, 200],
            "1 4 -#-#",
        ),
        (Indexed, Two, &[0b00_01_10_01], "1 4 -#-#"),
    ] {
        assert_eq!(
            over_white().parse(&picture(4, colour, depth, pixels)),
            text.parse(),
            "{colour:?} {depth:?}"
        );
    }
}

#[test]
fn light_cells_on_a_transparent_ground_need_a_meaning() {
    let file = |pixels: &[u8]| picture(3, ColorType::GrayscaleAlpha, BitDepth::Eight, pixels);
    let (with_light, without) = (
        file(&[255, 255, 0, 0, 0, 255]),
        file(&[0, 255, 0, 0, 0, 255]),
    );
    assert_eq!(Reader::new().parse(&without), "1 3 #-#".parse());
    let error = Reader::new().parse(&with_light).unwrap_err();
    assert_eq!(error.choices(), [Choice::Transparency]);
    for (meaning, floor) in [
        (Transparency::White, "1 3 --#"),
        (Transparency::Black, "1 3 -##"),
        (Transparency::Mask, "1 3 #-#"),
    ] {
        let reader = Reader::new().with_transparency(meaning);
        assert_eq!(reader.parse(&with_light), floor.parse());
    }
}

#[test]
fn only_the_colours_that_pixels_have_are_asked_about() {
    let file = |pixels| picture(4, ColorType::Indexed, BitDepth::Two, pixels);
    assert_eq!(
        Reader::new().parse(&file(&[0b00_01_00_01])),
        "1 4 -#-#".parse()
    );
    let error = Reader::new().parse(&file(&[0b00_01_10_01])).unwrap_err();
    assert_eq!(error.choices(), [Choice::Transparency]);
}

#[test]
fn a_mask_of_one_bit_is_asked_about_as_others_are() {
    let file = |pixels: u8| {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, 4, 1);
        encoder.set_depth(BitDepth::One);
        encoder.set_trns(&[0, 0][..]);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&[pixels])
            .unwrap();
        file
    };
    assert_eq!(Reader::new().parse(&file(0b0000_1111)), "1 4 ----".parse());
    let error = Reader::new().parse(&file(0b0110_0000)).unwrap_err();
    assert_eq!(error.choices(), [Choice::Transparency]);
    let mask = Reader::new().with_transparency(Transparency::Mask);
    assert_eq!(mask.parse(&file(0b0110_0000)), "1 4 -##-".parse());
}

#[test]
fn unknown_ground_is_asked_about_but_a_smoothed_edge_is_not() {
    let file = |greys: &[u8]| {
        let pixels = [greys, &[255; 5000][greys.len()..]].concat();
        picture(5000, ColorType::Grayscale, BitDepth::Eight, &pixels)
    };
    let error = Reader::new().parse(&file(&[0, 205])).unwrap_err();
    assert_eq!(error.choices(), [Choice::Threshold]);
    let edge = Reader::new().parse(&file(&Vec::from_iter(0..=255)));
    assert_eq!(edge.unwrap().dark_count(), 128);
}

#[test]
fn a_cut_or_altered_file_is_refused() {
    let file = picture(4, ColorType::Grayscale, BitDepth::Eight, &[0, 255, 0, 255]);
    for length in 4..file.len() {
        let message = Reader::new()
            .parse(&file[..length])
            .unwrap_err()
            .to_string();
        assert!(
            message.starts_with("damaged PNG file: "),
            "{length}: {message}"
        );

        let mut altered = file.clone();
        altered[length] ^= 0x10;
        assert!(Reader::new().parse(&altered).is_err(), "{length}");
    }
}

#[test]
fn the_limit_applies_before_any_pixel_is_decoded() {
    let file = picture(4, ColorType::Grayscale, BitDepth::One, &[0]);
    let error = Reader::new()
        .with_max_tiles(3)
        .parse(&file[..40])
        .unwrap_err();
    assert!(matches!(error.kind(), ParseErrorKind::TooManyTiles { .. }));
}

#[test]
fn a_transparent_grey_is_firm_and_a_colour_past_the_palette_is_dark() {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 4, 1);
    encoder.set_depth(BitDepth::Two);
    encoder.set_trns(&[0, 1][..]);
    let pixels = [0b00_01_10_11];
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();
    assert_eq!(over_white().parse(&file), "1 4 #---".parse());
    let file = picture(4, ColorType::Indexed, BitDepth::Two, &pixels);
    assert_eq!(over_white().parse(&file), "1 4 -#-#".parse());
}

#[test]
fn a_mask_too_wide_to_hold_as_colours_is_read_back() {
    // At three bytes a pixel, a row would be over 64 MiB.
    let columns = 23_000_000;
    let mut floor = crate::Floor::new(1, columns).unwrap();
    floor
        .set(crate::Position::new(0, columns - 2), crate::Tile::Dark)
        .unwrap();
    let mut file = Vec::new();
    crate::format::write(&mut file, &floor, crate::format::Format::Png).unwrap();
    assert!(Reader::new().parse(&file) == Ok(floor));
}

#[test]
fn low_values_in_16_bits_are_not_a_solid_wall() {
    let file = |pixels: &[u8]| picture(3, ColorType::Grayscale, BitDepth::Sixteen, pixels);
    let mask = file(&[0, 0, 0, 255, 0, 1]);
    for file in [&mask, &file(&[0, 10, 0, 250, 0, 10])] {
        let error = Reader::new().parse(file).unwrap_err();
        assert_eq!(error.choices(), [Choice::Threshold]);
    }
    assert_eq!(
        Reader::new().with_threshold(1).parse(&mask),
        "1 3 #--".parse()
    );
    assert_eq!(Reader::new().parse(&file(&[0; 6])), "1 3 ###".parse());
}
