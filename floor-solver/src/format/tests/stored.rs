//! What users have stored through serde must keep opening.

use alloc::string::ToString;

use crate::walk::Moves;
use crate::{Edge, Edges, Floor, Metric, Position, Tile, TileSet};

const STORED: &str = r#"["2 3\n#--\n-#-\n",{"row":1,"column":2},"Firm","Dark"]"#;

#[test]
fn the_stored_forms_never_change() {
    let floor = Floor::from_fn(2, 3, |at| at.row == at.column).unwrap();
    let values = (floor, Position::new(1, 2), Tile::Firm, Tile::Dark);
    assert_eq!(serde_json::to_string(&values).unwrap(), STORED);
    assert_eq!(
        serde_json::from_str::<(Floor, Position, Tile, Tile)>(STORED).unwrap(),
        values
    );
}

#[test]
fn stored_sets_and_settings_never_change() {
    const STORED: &str = r#"["1 2\n-#\n",["Chebyshev","Manhattan","SquaredEuclidean"],{"top_bottom":"Dark","left_right":"Wrap"},"Safe",["King","Rook","Octile"]]"#;
    let values = (
        TileSet::from_fn(1, 2, |at| at.column == 1).unwrap(),
        [
            Metric::Chebyshev,
            Metric::Manhattan,
            Metric::SquaredEuclidean,
        ],
        Edges {
            top_bottom: Edge::Dark,
            left_right: Edge::Wrap,
        },
        Edge::Safe,
        [Moves::King, Moves::Rook, Moves::Octile],
    );
    assert_eq!(serde_json::to_string(&values).unwrap(), STORED);
    assert_eq!(serde_json::from_str(STORED).ok(), Some(values));
}

#[test]
fn a_bad_floor_is_refused_with_its_cause() {
    let error = serde_json::from_str::<Floor>(r#""2 3\n#--\n""#).unwrap_err();
    assert!(error.to_string().contains("missing row"));
}

#[cfg(feature = "serde")]
mod compact {
    use proptest::prelude::*;
    use serde_test::{Configure, Token, assert_de_tokens, assert_tokens};

    use crate::format::compact;
    use crate::grid::{Floor, TileSet};
    use crate::testing::{floors, seeded};

    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    #[serde(transparent)]
    struct Packed<T: compact::Compact>(#[serde(with = "compact")] T);

    #[test]
    fn the_form_is_a_raw_pbm_and_text_loads_too() {
        const TEXT: &str = "2 9\n#-------#\n-#-------\n";
        let packed = || Packed(TEXT.parse::<Floor>().unwrap());
        let bytes = Token::Bytes(b"P4\n9 2\n\x80\x80\x40\x00");
        assert_tokens(&packed().compact(), &[bytes]);
        assert_tokens(&packed().readable(), &[Token::Str("UDQKOSAyCoCAQAA=")]);
        assert_de_tokens(&packed().compact(), &[Token::Bytes(TEXT.as_bytes())]);
        assert_de_tokens(&packed().readable(), &[Token::Str(TEXT)]);
        for damaged in [r#""UDQKOSAyCoCA""#, r#""UDQK!""#, "7"] {
            assert!(serde_json::from_str::<Packed<Floor>>(damaged).is_err());
        }
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn a_set_comes_back_whole(floor in floors(9)) {
            let set = Packed(floor.dark_tiles());
            let json = serde_json::to_string(&set)?;
            prop_assert!(json.len() <= 24 + floor.rows() * floor.columns().div_ceil(8) * 4 / 3);
            prop_assert_eq!(serde_json::from_str::<Packed<TileSet>>(&json)?, set);
        }
    }
}
