//! The serde forms of the first release that had them.

use crate::walk::Route;
use crate::{Costs, Direction};

#[test]
fn stored_costs_and_directions_open_and_are_checked() {
    let stored = r#"[{"rows":1,"columns":2,"values":[1,9]},"UpLeft"]"#;
    let values = (
        Costs::from_values(1, 2, alloc::vec![1, 9]).unwrap(),
        Direction::UpLeft,
    );
    let open = serde_json::from_str::<(Costs, Direction)>;
    assert_eq!(serde_json::to_string(&values).unwrap(), stored);
    assert_eq!(open(stored).unwrap(), values);
    for values in ["[1,0]", "[1]"] {
        assert!(
            serde_json::from_str::<(Costs, Direction)>(&stored.replace("[1,9]", values)).is_err()
        );
    }
}

#[test]
fn a_stored_route_opens_whole_and_a_broken_one_is_refused() {
    let stored = r#"{"moves":"Octile","tiles":[{"row":0,"column":0},{"row":1,"column":1}],"any_angle_waypoints":[{"row":0,"column":0},{"row":1,"column":1}],"cost":2.5,"is_partial":true}"#;
    let route: Route = serde_json::from_str(stored).unwrap();
    assert_eq!(
        (route.length(), route.cost(), route.is_partial()),
        (2f64.sqrt(), 2.5, true)
    );
    assert_eq!(serde_json::to_string(&route).unwrap(), stored);
    for (good, bad, message) in [
        ("Octile", "Rook", "not one step"),
        (r#""row":1"#, r#""row":4000000000"#, "on no floor"),
        (
            r#"waypoints":[{"row":0"#,
            r#"waypoints":[{"row":1"#,
            "waypoints",
        ),
        ("2.5", "-1", "cost"),
    ] {
        let error = serde_json::from_str::<Route>(&stored.replacen(good, bad, 1)).unwrap_err();
        assert!(alloc::format!("{error}").contains(message), "{error}");
    }
}
