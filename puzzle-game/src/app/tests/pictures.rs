use eframe::egui::Key;
use egui_kittest::kittest::Queryable;

use super::memory::{Memory, file};
use super::{Player, photo};
use crate::app::Start;
use crate::random::Random;
use crate::{Cutting, Picture, SortMethod, codec};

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

fn launch(memory: &Memory, png: Vec<u8>) -> Player {
    let picture = Some(file("photo.png", png));
    Player::open(
        memory,
        Start {
            picture,
            cutting: Cutting::About(6),
            ..Start::default()
        },
    )
}

/// A pale backdrop whose pixels stray by up to `noise`.
fn backdrop(noise: usize) -> Vec<u8> {
    let mut random = Random::new(1);
    let rgb = (0..90 * 60 * 3)
        .map(|_| 230 + random.below(noise + 1) as u8)
        .collect();
    codec::encode(&Picture::from_rgb(90, 60, rgb).unwrap()).unwrap()
}

#[test]
fn pieces_that_look_alike_bring_an_offer_of_the_table() {
    let mut player = launch(&Memory::default(), backdrop(3));
    player.sees("6 of these 6 square pieces can hardly be told apart");
    player.press(&[Key::Enter]);
    assert!(player.game().id().to_string().starts_with("J-P-2x3-"));
}

#[test]
fn a_blank_picture_sets_no_record_even_when_resumed() {
    let memory = Memory::default();
    let mut player = launch(&memory, backdrop(0));
    player.sees("will not rank");
    player.press(&[Key::Num2]);
    player.press(&[Key::F1, Key::End, Key::C]);
    player.win_puzzle();
    player.sees("Too many pieces are the same");
    player.press(&[Key::End]);
    assert_eq!(memory.names(), ["logbook.txt"]);
}

#[test]
fn a_table_of_any_size_is_chosen_saved_and_resumed() {
    use Key::*;
    let memory = Memory::default();
    memory.get().chosen = Some(file("photo.png", photo(120, 90)));
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Num3, Num1, Enter]);
    player.press(&[Num4, Q, Num8, Num3, Enter]);
    player.sees("from 4 to 4,096 pieces, not 3");
    player.press(&[Backspace, Num4, Num8, Enter]);
    let id = player.game().id();
    assert!(id.to_string().starts_with("JT-P-6x8-"), "{id}");
    player.press(&[H, End, Escape, S]);
    player.sees("Your turned jigsaw, 48 pieces");
    player.sees("0 of 47 joins");
    player.press(&[Enter]);
    assert_eq!((player.game().id(), player.game().score().hints), (id, 1));
}

#[test]
fn a_count_can_be_had_exactly_for_more_cropping() {
    use Key::*;
    let memory = Memory::default();
    memory.get().dropped = Some(file("photo.png", photo(160, 120)));
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Num4, Num8, Num1, Num0, Num0]);
    player.sees("10 rows and 10 columns, with 25% of the picture cropped");
    player.press(&[E]);
    assert_eq!(player.puzzle().size().to_string(), "10 × 10");
}

#[test]
fn the_players_own_picture_is_scrambled_and_handed_back() {
    let memory = Memory::default();
    memory.get().dropped = Some(file("a.b.png", photo(60, 40)));
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::E, Key::S, Key::Num4]);
    player.sees("sort it first.");
    player.press(&[Key::E]);
    player.sees("saved as a.b-scrambled.png");
    let [(_, png)] = &memory.get().exported[..] else {
        panic!("not one copy")
    };
    let original = codec::decode(&photo(60, 40)).unwrap().picture;
    assert_ne!(codec::decode(png).unwrap().picture, original);
    let (sorted, _) = codec::sort(png, SortMethod::Merge).unwrap();
    assert_eq!(codec::decode(&sorted).unwrap().picture, original);
}
