//! Axial coordinates, in which a straight run of hexes repeats one step.

use super::{HexLayout, Moves, Position};

impl Position {
    /// The hex at the axial coordinates `[q, r]`, which are the `x` and `y` of hexx's `Hex`. `None`
    /// if it is above the first row or left of the first column.
    ///
    /// ```
    /// use floor_solver::{HexLayout, Position};
    ///
    /// assert_eq!(Position::from_axial([-1, 4], HexLayout::OddR), Some(Position::new(4, 1)));
    /// assert_eq!(Position::from_axial([-1, 0], HexLayout::OddR), None);
    /// ```
    pub fn from_axial([q, r]: [i32; 2], layout: HexLayout) -> Option<Self> {
        let (row, column) = Moves::Hex(layout).row_and_column((r.into(), q.into()));
        Self::checked_from_xy(column, row)
    }

    /// The axial coordinates `[q, r]` of this hex. It is `None` only for a position that is too
    /// large for any floor.
    ///
    /// ```
    /// use floor_solver::{HexLayout, Position};
    ///
    /// assert_eq!(Position::new(4, 1).to_axial(HexLayout::OddR), Some([-1, 4]));
    /// assert_eq!(Position::new(4, 1).to_axial(HexLayout::EvenQ), Some([1, 3]));
    /// ```
    pub fn to_axial(self, layout: HexLayout) -> Option<[i32; 2]> {
        let (column, row) = self.checked_to_xy::<i32>()?;
        let (r, q) = Moves::Hex(layout).lattice(row.into(), column.into());
        Some([q as i32, r as i32])
    }
}
