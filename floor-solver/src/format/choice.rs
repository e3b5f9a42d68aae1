/// Something that the caller can tell a [`Reader`](super::Reader), or do with it.
///
/// [`ParseError::choices`](super::ParseError::choices) lists those that would get past an error, so
/// that a program can offer its own options for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// `Reader::with_firm_chars`.
    FirmChars,
    /// `Reader::with_firm_values`.
    FirmValues,
    /// `Reader::with_dark_values`.
    DarkValues,
    /// `Reader::with_dark_property`.
    DarkProperty,
    /// `Reader::with_layer` or `with_layers`.
    Layer,
    /// `Reader::with_level`.
    Level,
    /// `Reader::with_every_line`.
    EveryLine,
    /// `Reader::with_threshold`.
    Threshold,
    /// `Reader::with_transparency`.
    Transparency,
    /// `Reader::read_level`, which gives the moves of a hexagonal map.
    HexMoves,
    /// `Reader::with_square_tiles`.
    SquareTiles,
    /// `Reader::with_files`.
    Files,
    /// `Reader::with_char_costs`.
    CharCosts,
    /// `Reader::with_value_costs`.
    ValueCosts,
    /// `Reader::with_cost_property`.
    CostProperty,
    /// `Reader::with_max_tiles`.
    MaxTiles,
    /// `Reader::survey`, which does not hold the floor.
    Survey,
}

impl Choice {
    /// What the choice does, as advice, and the method that makes it.
    pub(super) fn advice(self) -> (&'static str, &'static str) {
        match self {
            Self::FirmChars => ("name the firm characters", "`with_firm_chars`"),
            Self::FirmValues => ("list the firm values", "`with_firm_values`"),
            Self::DarkValues => ("list the dark values", "`with_dark_values`"),
            Self::DarkProperty => ("name the property of walls", "`with_dark_property`"),
            Self::Layer => ("name one", "`with_layer`"),
            Self::Level => ("pick a level, from 1,", "`with_level`"),
            Self::EveryLine => ("take every line as a row", "`with_every_line`"),
            Self::Threshold => ("give the darkest firm grey", "`with_threshold`"),
            Self::Transparency => ("say what it means", "`with_transparency`"),
            Self::HexMoves => ("walk it as hexagons", "`read_level`"),
            Self::SquareTiles => ("take its tiles as squares", "`with_square_tiles`"),
            Self::Files => ("give the means to open it", "`with_files`"),
            Self::CharCosts => ("give characters their costs", "`with_char_costs`"),
            Self::ValueCosts => ("give values their costs", "`with_value_costs`"),
            Self::CostProperty => ("name the property of costs", "`with_cost_property`"),
            Self::MaxTiles => ("raise it", "`with_max_tiles`"),
            Self::Survey => ("count without holding the floor", "`survey`"),
        }
    }
}
