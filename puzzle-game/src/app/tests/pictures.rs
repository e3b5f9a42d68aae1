use eframe::egui::Key;
use egui_kittest::kittest::Queryable;

use super::memory::{Memory, file};
use super::{Player, photo};
use crate::{app::Start, codec};

#[test]
fn a_scrambled_picture_is_loaded_sorted_and_played_by_keys() {
    let memory = Memory::default();
    memory.get().chosen = Some(file(
        "photo 120.png",
        codec::scramble(&photo(120, 90), 1).unwrap(),
    ));
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::Num3, Key::Num4]);
    player.sees("Load a picture first.");

    player.press(&[Key::Num1, Key::Enter]);
    player.press(&[Key::Num2]);
    player.sees("photo 120.png, 120 × 90 pixels");
    player.press(&[Key::Escape, Key::Num4]);
    player.sees("sort it first.");

    player.press(&[Key::Num3, Key::Num1]);
    player.press(&[Key::Escape, Key::Num4]);
    player.sees("sort it first.");
    player.press(&[Key::Num3, Key::Num3]);
    player.wait(4);
    player.sees("Every row is in its place.");
    player.sees("4,005");
    player.press(&[Key::Enter, Key::Num3]);
    player.sees("in order already.");

    player.press(&[Key::Num4, Key::Num7]);
    player.sees("too small for");
    player.press(&[Key::Num2]);
    assert_eq!(player.game().to_picture().as_rgb()[120 * 3 * 89], 89);
    player.win_puzzle();
    player.sees("12 moves in");
    player.press(&[Key::Enter]);
    assert_eq!(player.puzzle().tray().len(), 12);
}

#[test]
fn bad_pictures_are_explained_and_the_game_goes_on() {
    let memory = Memory::default();
    let mut player = Player::open(
        &memory,
        Start {
            picture: Some(file("dot.png", photo(9, 9))),
            ..Start::default()
        },
    );
    player.sees("A picture of 9 × 9 pixels is too small");
    let good = file("good.png", photo(160, 140));
    let damaged = file("damaged.png", photo(160, 140)[..99].into());
    for (dropped, words) in [
        (damaged, "damaged.png: the picture is damaged"),
        (good, "160 × 140 pixels"),
    ] {
        memory.get().dropped = Some(dropped);
        player.settle();
        player.sees(words);
    }
    player.press(&[Key::Num4, Key::Num1]);
    assert_eq!(player.puzzle().size().to_string(), "7 × 8");
    assert_eq!(player.0.get_by_label("Board").rect().width().round(), 800.0);
}
