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
