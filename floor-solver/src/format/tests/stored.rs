//! What users have stored through serde must keep opening.

use alloc::string::ToString;

use crate::{Floor, Position, Tile};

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
fn a_bad_floor_is_refused_with_its_cause() {
    let error = serde_json::from_str::<Floor>(r#""2 3\n#--\n""#).unwrap_err();
    assert!(error.to_string().contains("missing row"));
}
