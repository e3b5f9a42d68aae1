//! Positions from and to the vectors of game engines, by way of `mint`.

use core::num::TryFromIntError;

use super::Position;

macro_rules! convert {
    ($vector:ident) => {
        /// `x` is the column and `y` the row. It fails where either is negative or too large.
        ///
        /// ```
        /// use floor_solver::Position;
        ///
        #[doc = concat!("use mint::", stringify!($vector), " as Xy;")]
        /// assert_eq!(Position::try_from(Xy { x: 7, y: 2 }), Ok(Position::new(2, 7)));
        /// assert!(Position::try_from(Xy { x: -1, y: 2 }).is_err());
        /// assert_eq!(Xy::try_from(Position::new(2, 7)), Ok(Xy { x: 7_i32, y: 2 }));
        /// ```
        impl<T: TryInto<usize, Error: Into<TryFromIntError>>> TryFrom<mint::$vector<T>>
            for Position
        {
            type Error = TryFromIntError;

            fn try_from(mint::$vector { x, y }: mint::$vector<T>) -> Result<Self, Self::Error> {
                let [x, y] = [x, y].map(|part| part.try_into().map_err(Into::into));
                Ok(Self::from_xy(x?, y?))
            }
        }

        /// `x` is the column and `y` the row. It fails where either is too large for `T`.
        impl<T: TryFrom<usize>> TryFrom<Position> for mint::$vector<T> {
            type Error = T::Error;

            fn try_from(position: Position) -> Result<Self, Self::Error> {
                let (x, y) = (position.column.try_into()?, position.row.try_into()?);
                Ok(Self { x, y })
            }
        }
    };
}

convert!(Point2);
convert!(Vector2);
