//! The table's rules said the slow and plain way, a piece at a time, and random play against them.

use proptest::prelude::*;
use puzzle_game::{Art, Game, GameId, Move, Piece, Position, Spot, Table, Turning};

use super::table;
use crate::{cases, size};

#[derive(Debug, Clone, PartialEq)]
struct Lying {
    home: Position,
    spot: Option<Spot>,
    quarters: u8,
    /// The lowest number in its group.
    group: usize,
}

#[derive(Debug, Clone, PartialEq)]
struct Model {
    pieces: Vec<Lying>,
    trays: Vec<Vec<Piece>>,
}

fn turned(way: Spot, quarters: u8) -> Spot {
    (0..quarters).fold(way, |way, _| Spot::new(-way.y, way.x))
}

fn in_frame(home: Position) -> Spot {
    Spot::new(home.column as i32 * 100 + 50, home.row as i32 * 100 + 50)
}

/// Where `other` belongs, if `piece` stays where it is.
fn beside(piece: &Lying, other: &Lying) -> Option<Spot> {
    Some(piece.spot? + turned(in_frame(other.home) - in_frame(piece.home), piece.quarters))
}

fn is_near(a: Option<Spot>, b: Option<Spot>) -> bool {
    a.zip(b)
        .is_some_and(|(a, b)| (a.x - b.x).abs() <= 25 && (a.y - b.y).abs() <= 25)
}

impl Model {
    fn of(table: &Table) -> Self {
        let lying = |piece| Lying {
            home: table.home(piece),
            spot: table.spot(piece),
            quarters: table.quarters(piece),
            group: table.group(piece).min().unwrap().number(),
        };
        Self {
            pieces: table.pieces().map(lying).collect(),
            trays: (0..Table::TRAYS).map(|it| table.tray(it).into()).collect(),
        }
    }

    fn members(&self, group: usize) -> impl Iterator<Item = &Lying> {
        self.pieces.iter().filter(move |it| it.group == group)
    }

    /// Lays the whole group of `anchor` around it.
    fn arrange(&mut self, anchor: Lying) {
        for piece in self.pieces.iter_mut().filter(|it| it.group == anchor.group) {
            (piece.spot, piece.quarters) = (beside(&anchor, piece), anchor.quarters);
        }
    }

    /// Every table that the move may leave, as equal groups tie; none if it is refused.
    fn outcomes(mut self, action: Move) -> Vec<Self> {
        match action {
            Move::Lay { piece, to } | Move::Slide { piece, to } => {
                self.trays
                    .iter_mut()
                    .for_each(|it| it.retain(|&it| it != piece));
                let held = self.pieces[piece.number()].clone();
                self.arrange(Lying {
                    spot: Some(to),
                    ..held
                });
                if matches!(action, Move::Slide { .. }) {
                    return self.snapped(piece.number());
                }
            }
            Move::Turn { piece, quarters } if quarters % 4 > 0 => {
                let held = self.pieces[piece.number()].clone();
                self.arrange(Lying {
                    quarters: (held.quarters + quarters) % 4,
                    ..held
                });
            }
            Move::PutAway { piece, tray }
                if self.members(self.pieces[piece.number()].group).count() == 1
                    && self.trays.get(tray).is_some_and(|it| !it.contains(&piece)) =>
            {
                self.trays
                    .iter_mut()
                    .for_each(|it| it.retain(|&it| it != piece));
                self.trays[tray].push(piece);
                self.pieces[piece.number()].spot = None;
            }
            _ => return Vec::new(),
        }
        vec![self]
    }

    fn snapped(self, held: usize) -> Vec<Self> {
        let held = &self.pieces[held];
        let fits = |other: &&Lying| {
            let touches = |it: &Lying| {
                it.home.row.abs_diff(other.home.row) + it.home.column.abs_diff(other.home.column)
                    == 1
            };
            other.group != held.group
                && other.quarters == held.quarters
                && self.members(held.group).any(touches)
                && is_near(beside(held, other), other.spot)
        };
        let fitting: Vec<&Lying> = self.pieces.iter().filter(fits).collect();
        let count = |piece: &Lying| self.members(piece.group).count();
        let most = fitting.iter().map(|it| count(it)).max();
        let frame = Some(in_frame(held.home));
        let anchors: Vec<Lying> = if held.quarters == 0 && is_near(held.spot, frame) {
            vec![Lying {
                spot: frame,
                ..held.clone()
            }]
        } else if fitting.is_empty() {
            vec![held.clone()]
        } else {
            let largest = fitting.iter().filter(|it| Some(count(it)) == most);
            largest.map(|&it| it.clone()).collect()
        };
        let groups: Vec<usize> = fitting.iter().chain([&held]).map(|it| it.group).collect();
        let group = *groups.iter().min().unwrap();
        let join = |anchor| {
            let mut after = self.clone();
            for piece in after
                .pieces
                .iter_mut()
                .filter(|it| groups.contains(&it.group))
            {
                piece.group = group;
            }
            after.arrange(Lying { group, ..anchor });
            after
        };
        anchors.into_iter().map(join).collect()
    }
}

/// Kind, piece, other piece and miss, from which `choose` makes a move that often snaps.
pub(super) type Choice = (u8, usize, usize, (i32, i32));

pub(super) fn choose(table: &Table, (kind, piece, other, (x, y)): Choice) -> Move {
    let pieces: Vec<Piece> = table.pieces().collect();
    let (piece, other) = (pieces[piece % pieces.len()], other % pieces.len());
    let model = Model::of(table);
    let fitting = beside(&model.pieces[other], &model.pieces[piece.number()]);
    let to = fitting.unwrap_or_default() + Spot::new(x, y);
    match kind {
        0 => Move::PutAway {
            piece,
            tray: other % 7,
        },
        1 => Move::Lay { piece, to },
        2 => Move::Slide {
            piece,
            to: table.spot_in_frame(piece) + Spot::new(x, y),
        },
        3 | 4 if table.turning() == Turning::Quarters => {
            let quarters = 4 + model.pieces[other].quarters - table.quarters(piece);
            Move::Turn { piece, quarters }
        }
        _ => Move::Slide { piece, to },
    }
}

pub(super) fn choice() -> impl Strategy<Value = Choice> {
    (0..10_u8, 0..60_usize, 0..60_usize, (-28..=28, -28..=28))
}

pub(super) fn new_game() -> impl Strategy<Value = Game> {
    let turning = prop_oneof![Just(Turning::Upright), Just(Turning::Quarters)];
    (2..4_usize, 2..6_usize, turning, any::<u64>()).prop_map(|(rows, columns, turning, seed)| {
        Game::new(GameId::table(Art::Owl, size(rows, columns), turning, seed)).unwrap()
    })
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn moves_match_the_model(mut game in new_game(), choices in prop::collection::vec(choice(), 0..70)) {
        for choice in choices {
            let (before, action) = (game.clone(), choose(table(&game), choice));
            let outcomes = Model::of(table(&game)).outcomes(action);
            if game.play(action).is_err() {
                prop_assert!(outcomes.is_empty() || game.is_won(), "{action:?}");
                prop_assert_eq!(&game, &before);
                continue;
            }
            let table = table(&game);
            let model = Model::of(table);
            prop_assert!(outcomes.contains(&model), "{action:?}");
            prop_assert_eq!(game.is_won(), model.pieces.iter().all(|piece| piece.group == 0));

            // Every piece is in exactly one place.
            let lying = table.groups().into_iter().flat_map(|piece| table.group(piece));
            let mut found: Vec<Piece> = lying.chain(model.trays.concat()).collect();
            found.sort();
            prop_assert_eq!(found, table.pieces().collect::<Vec<_>>());
            prop_assert_eq!(table.progress(), table.size().pieces() - table.groups().len() - model.trays.concat().len());
        }
    }

    #[test]
    fn undo_restores_and_saves_round_trip(
        mut game in new_game(),
        gestures in prop::collection::vec(prop::collection::vec(choice(), 1..4), 0..16),
    ) {
        let seen = |game: &Game| (game.room().clone(), game.score());
        let mut past = vec![seen(&game)];
        for gesture in gestures {
            let moves: Vec<Move> = gesture.into_iter().map(|it| choose(table(&game), it)).collect();
            let before = game.clone();
            match game.play_together(&moves) {
                Ok(_) => past.push(seen(&game)),
                Err(_) => prop_assert_eq!(&game, &before),
            }
        }
        prop_assert_eq!(game.score().moves as usize, past.len() - 1);
        let mut again = Game::new(game.id()).unwrap();
        for moves in game.played_together() {
            again.play_together(moves).unwrap();
        }
        prop_assert_eq!(&again, &game);
        prop_assert_eq!(Game::load(&game.save(), None), Ok(game.clone()));
        if !game.is_won() {
            let end = game.clone();
            for earlier in past.iter().rev().skip(1) {
                prop_assert!(game.undo().is_some());
                prop_assert_eq!(&seen(&game), earlier);
                prop_assert_eq!(Game::load(&game.save(), None), Ok(game.clone()));
            }
            prop_assert_eq!(game.undo(), None);
            for later in &past[1..] {
                game.redo();
                prop_assert_eq!(&seen(&game), later);
            }
            prop_assert_eq!(game, end);
        }
    }

    #[test]
    fn spread_pieces_touch_nothing(
        mut game in new_game(),
        choices in prop::collection::vec(choice(), 0..8),
        (x, y) in prop_oneof![(-600..900, -600..900), any::<(i32, i32)>()],
    ) {
        for choice in choices {
            let _ = game.play(choose(table(&game), choice));
        }
        let before = table(&game).clone();
        let chosen: Vec<Piece> = before.pieces().step_by(2).filter(|&it| before.is_loose(it)).collect();
        let moves = before.spread(before.pieces().step_by(2).chain(chosen.clone()), Spot::new(x, y));
        prop_assert_eq!(moves.len(), chosen.len());
        prop_assert_eq!(game.play_together(&moves).is_ok(), !moves.is_empty());
        for piece in chosen {
            super::assert_lies_clear(table(&game), piece);
        }
    }
}
