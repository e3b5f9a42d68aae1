//! Draws the town, one pixel to a tile.

use std::io::{self, Write};

use floor_solver::Position;

use crate::siege::{SIDE, Siege};

type Rgb = [u8; 3];

const STREET: Rgb = [238, 233, 220];
const HOUSE: Rgb = [92, 96, 108];
const UNDER_FIRE: Rgb = [250, 208, 130];
const ROUTE: Rgb = [150, 190, 228];
const CREW: Rgb = [20, 90, 190];
const RAIDER: Rgb = [205, 40, 40];
const TOWER: Rgb = [30, 30, 30];
const KEEP: Rgb = [20, 140, 70];

pub(crate) fn write_png(siege: &Siege, out: &mut dyn Write) -> io::Result<()> {
    let mut pixels = vec![HOUSE; SIDE * SIDE];
    let mut dot = |tile: Position, radius: usize, colour: Rgb| {
        let span = |middle: usize| middle.saturating_sub(radius)..SIDE.min(middle + radius + 1);
        span(tile.row).for_each(|row| pixels[row * SIDE..][span(tile.column)].fill(colour));
    };
    for tile in &siege.town.floor().firm_tiles() {
        dot(
            tile,
            0,
            if siege.under_fire.contains(tile) {
                UNDER_FIRE
            } else {
                STREET
            },
        );
    }
    let routes = siege.crews.iter().flat_map(|crew| &crew.route);
    routes.for_each(|tile| dot(tile, 0, ROUTE));
    siege
        .raiders
        .iter()
        .for_each(|raider| dot(raider.tile(), 1, RAIDER));
    siege.crews.iter().for_each(|crew| dot(crew.tile, 2, CREW));
    siege.towers.iter().for_each(|&tower| dot(tower, 2, TOWER));
    dot(siege.keep, 8, KEEP);

    let mut encoder = png::Encoder::new(out, SIDE as u32, SIDE as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    Ok(writer.finish()?)
}
