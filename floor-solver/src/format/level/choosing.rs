//! The choices that a [`Reader`] takes for level files.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use std::io::{self, Read};
use std::path::Path;

use super::files::Opener;
use super::legend::Rows;
use super::{Transparency, Values};
use crate::Tile;
use crate::format::Reader;

/// # Choices for level files
///
/// A file that could mean two floors is an error until one of these settles it. A choice that a
/// file's format has no use for is passed over.
impl Reader {
    /// In a grid of characters, with or without a header, these are firm and the rest dark.
    pub fn with_firm_chars(mut self, characters: &str) -> Self {
        self.legend.firm_chars = Some(characters.chars().collect());
        self
    }

    /// In a CSV file or a layer, these values are firm and the rest dark. A Tiled layer's values are
    /// the numbers in the file without their flip flags, and an empty tile is 0.
    pub fn with_firm_values(mut self, values: impl Into<Values>) -> Self {
        self.legend.values = Some((values.into(), Tile::Firm));
        self
    }

    /// In a CSV file or a layer, these values are dark and the rest firm. It replaces
    /// [`with_firm_values`](Self::with_firm_values).
    ///
    /// ```
    /// use floor_solver::format::Reader;
    ///
    /// let floor = Reader::new().with_dark_values(4..=9).parse(b"4,1,9\n2,2,7")?;
    /// assert_eq!(floor, "2 3  #-#  --#".parse()?);
    /// # Ok::<(), floor_solver::format::ParseError>(())
    /// ```
    pub fn with_dark_values(mut self, values: impl Into<Values>) -> Self {
        self.legend.values = Some((values.into(), Tile::Dark));
        self
    }

    /// In a Tiled map, the tiles for which this property is true in their tileset are dark, as are
    /// any that the values make so. Write `name=value` for another value, as in `walkable=false`.
    /// An object's own property, or its template's, says whether that object is a wall.
    pub fn with_dark_property(mut self, property: impl Into<String>) -> Self {
        self.legend.dark_property = Some(property.into());
        self
    }

    /// In a grid of characters, these have their costs and the rest cost 1.
    pub fn with_char_costs(mut self, costs: impl IntoIterator<Item = (char, u8)>) -> Self {
        self.legend.char_costs = Some(costs.into_iter().collect());
        self
    }

    /// In a CSV file, a PGM picture or a layer, these values have their costs and the rest cost 1.
    /// Without it, a value of a CSV file or a PGM picture is its own cost.
    pub fn with_value_costs(mut self, costs: impl IntoIterator<Item = (i64, u8)>) -> Self {
        self.legend.value_costs = Some(costs.into_iter().collect());
        self
    }

    /// In a Tiled map, a tile costs what this property says in its tileset. One without the property
    /// costs what [`with_value_costs`](Self::with_value_costs) gives it, or else 1.
    pub fn with_cost_property(mut self, name: impl Into<String>) -> Self {
        self.legend.cost_property = Some(name.into());
        self
    }

    /// Chooses a layer of tiles or of objects in a Tiled or LDtk file, by its name or, where that is
    /// not enough, by its path: `Group/Walls` or `Level_0/Walls`.
    pub fn with_layer(self, name: impl Into<String>) -> Self {
        self.with_layers([name])
    }

    /// Joins several layers, in place of any chosen before. A tile is dark if any of them makes it
    /// so, and has the dearest of their costs.
    pub fn with_layers(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.legend.layers = names.into_iter().map(Into::into).collect();
        self
    }

    /// Picks one of the levels in a text, counted from 1. A line that may be a title is then one.
    ///
    /// ```
    /// use floor_solver::format::Reader;
    ///
    /// let text = b"; Cellar\n###\n#.#\n\n; Attic\n#..\n";
    /// let floor = Reader::new().with_firm_chars(".").with_level(2).parse(text)?;
    /// assert_eq!(floor, "1 3  #--".parse()?);
    /// # Ok::<(), floor_solver::format::ParseError>(())
    /// ```
    pub fn with_level(mut self, number: usize) -> Self {
        self.legend.rows = Some(Rows::OfLevel(number));
        self
    }

    /// Every line of a grid of characters or a CSV file is a row of one floor, and none is a title
    /// or a header. It replaces [`with_level`](Self::with_level).
    pub fn with_every_line(mut self) -> Self {
        self.legend.rows = Some(Rows::EveryLine);
        self
    }

    /// In a PGM or PNG picture, a grey below this, of 255, is dark. The default is 128, or what the
    /// YAML of a ROS map says.
    pub fn with_threshold(mut self, threshold: u8) -> Self {
        self.legend.threshold = Some(threshold);
        self
    }

    /// Says what the transparent parts of a PNG mean. Without it they are firm, and a picture that
    /// has light pixels too is an error.
    pub fn with_transparency(mut self, transparency: Transparency) -> Self {
        self.legend.transparency = Some(transparency);
        self
    }

    /// Takes the rows and columns of a hexagonal or staggered Tiled map as those of square tiles.
    pub fn with_square_tiles(mut self) -> Self {
        self.legend.has_square_tiles = true;
        self
    }

    /// Gives the means to open the files that a level names: tilesets, templates, and the picture of
    /// a ROS map. Without it, no other file is opened.
    ///
    /// `open` gets the name as the level has it, which is relative to the level's folder unless it is
    /// absolute. A level from a stranger can name any file, so check the name there.
    ///
    /// ```no_run
    /// use std::{fs::File, path::Path};
    ///
    /// use floor_solver::format::Reader;
    ///
    /// let reader = Reader::new().with_files(|name| File::open(Path::new("maps").join(name)));
    /// let floor = reader.with_dark_property("solid").read(File::open("maps/yard.tmx")?)?;
    /// # Ok::<(), floor_solver::format::ReadError>(())
    /// ```
    pub fn with_files<R: Read + 'static>(
        mut self,
        open: impl Fn(&Path) -> io::Result<R> + Send + Sync + 'static,
    ) -> Self {
        self.legend.files = Some(Opener(Arc::new(move |name| Ok(Box::new(open(name)?)))));
        self
    }
}
