use alloc::vec;
use alloc::vec::Vec;

use proptest::prelude::*;

use crate::sight::Sight;
use crate::testing::{floors, positions, seeded};
use crate::{Floor, Position, SizeError, TileSet};

fn check<const N: usize>(floor: &Floor, [inside, outside]: [[u8; N]; 2]) {
    let plain = |set: &TileSet| -> Vec<u8> {
        let pixel = |tile| if set.contains(tile) { inside } else { outside };
        positions(floor).flat_map(pixel).collect()
    };
    let blank = outside.repeat(floor.rows() * floor.columns());
    let (set, eye) = (floor.dark_tiles(), Position::new(floor.rows() / 2, 0));
    let view = Sight::new(floor.clone()).unwrap().view([eye]).unwrap();

    let [mut written, mut painted] = [vec![7; blank.len()], blank.clone()];
    set.write_bytes(&mut written, inside, outside).unwrap();
    set.paint_bytes(&mut painted, inside).unwrap();
    assert_eq!([written, painted], [plain(&set), plain(&set)]);

    let [mut written, mut painted] = [vec![7; blank.len()], blank];
    view.write_bytes(&mut written, inside, outside).unwrap();
    view.paint_bytes(&mut painted, inside).unwrap();
    assert_eq!(
        [written, painted],
        [plain(view.tiles()), plain(view.tiles())]
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn each_tile_is_one_pixel(floor in floors(70), grey: [[u8; 1]; 2], rgb: [[u8; 3]; 2], rgba: [[u8; 4]; 2]) {
        check(&floor, grey);
        check(&floor, rgb);
        check(&floor, rgba);
    }
}

#[test]
fn a_slice_of_another_length_is_refused_and_left_alone() {
    let (set, mut bytes) = (!TileSet::new(2, 3).unwrap(), [9; 13]);
    let (expected, found) = (12, 13);
    let error = Err(SizeError::WrongLength { expected, found });
    assert_eq!(set.write_bytes(&mut bytes, [1, 1], [0, 0]), error);
    assert_eq!(set.paint_bytes(&mut bytes, [1, 1]), error);
    assert_eq!(bytes, [9; 13]);
}
