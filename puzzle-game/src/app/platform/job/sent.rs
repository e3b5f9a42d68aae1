//! How the game's own types travel to a task and back, without `serde` in their public face.

use std::sync::Arc;

use eframe::egui::ColorImage;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_bytes::Bytes;

use super::task::Outcome;
use crate::app::platform::{Contents, Failure};
use crate::{Art, Game, Level, Picture, RowOrder, SortFrame, SortMethod, Tally};

#[derive(Clone)]
pub(crate) struct Sent<T>(pub(crate) T);

/// Gives the form that a value is written in, and the way back from it.
macro_rules! travels {
    ($type:ty, |$value:ident| $write:expr, |$parts:tt: $form:ty| $read:expr) => {
        impl Serialize for Sent<$type> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = &self.0;
                $write.serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for Sent<$type> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read = |$parts: $form| -> Outcome<$type> { Ok($read) };
                read(Deserialize::deserialize(deserializer)?)
                    .map(Self)
                    .map_err(D::Error::custom)
            }
        }
    };
}

travels!(Art, |art| art.to_string(), |name: &str| name.parse()?);
travels!(SortMethod, |method| method.name(), |name: &str| name
    .parse()?);
travels!(Level, |level| level.number(), |number: u8| Level::new(
    number
)
.ok_or("no such level")?);
travels!(RowOrder, |order| order.numbers(), |numbers: Vec<u32>| {
    RowOrder::new(numbers)?
});
travels!(
    SortFrame,
    |frame| (&frame.numbers, frame.tally.comparisons, frame.tally.moves),
    |(numbers, comparisons, moves): (Vec<u32>, u64, u64)| SortFrame {
        numbers,
        tally: Tally { comparisons, moves }
    }
);
travels!(Arc<[u8]>, |bytes| Bytes::new(bytes), |bytes: &[u8]| bytes
    .into());
travels!(
    Contents,
    |read| read().map(serde_bytes::ByteBuf::from),
    |found: Result<&[u8], Failure>| {
        let found = found.map(Vec::from);
        Box::new(move || found.clone())
    }
);
travels!(
    Arc<Picture>,
    |picture| (
        picture.width(),
        picture.height(),
        Bytes::new(picture.as_rgb())
    ),
    |(width, height, rgb): (usize, usize, &[u8])| Picture::from_rgb(width, height, rgb.into())?
        .into()
);
travels!(
    ColorImage,
    |image| (image.resolution(), Bytes::new(image.as_raw())),
    |(size, rgba): ([usize; 2], &[u8])| ColorImage::from_rgba_premultiplied(size, rgba)
);
travels!(
    Game,
    |game| (game.save(), game.own_picture().cloned().map(Sent)),
    |(text, picture): (&str, Option<Sent<Arc<Picture>>>)| Game::load(
        text,
        picture.map(|picture| Arc::unwrap_or_clone(picture.0))
    )?
);
