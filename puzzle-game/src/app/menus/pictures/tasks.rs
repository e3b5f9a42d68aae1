//! The slow work of the picture menu.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::platform::job::{Outcome, Sent, Task};
use crate::app::platform::{Contents, Failure, FileKind, Files};
use crate::codec::CodecError;
use crate::{Art, Picture, RowOrder, SortFrame, SortMethod, codec};

/// The longer side of the copy that is shown.
const SHOWN_SIDE: usize = 1400;
const FRAMES: usize = 400;

#[derive(Serialize, Deserialize)]
pub(crate) enum Load {
    File { name: String, read: Sent<Contents> },
    Art(Sent<Art>),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Loaded {
    pub(super) file: Option<Sent<Arc<[u8]>>>,
    /// With its rows in order.
    pub(super) whole: Sent<Arc<Picture>>,
    pub(super) shown: Sent<Arc<Picture>>,
    pub(super) order: Option<Sent<RowOrder>>,
}

impl Task for Load {
    type Output = Loaded;

    fn run(self, _: &dyn Files) -> Outcome<Loaded> {
        let (file, whole, order) = match self {
            Self::Art(Sent(art)) => (None, art.draw(800, 700)?, None),
            Self::File { name, read } => {
                let bytes = read.0()?;
                let decoded = codec::decode(&bytes).map_err(Failure::of(name))?;
                let whole = match &decoded.order {
                    Some(order) => order.sort(&decoded.picture, SortMethod::Merge)?.0,
                    None => decoded.picture,
                };
                (Some(Sent(bytes.into())), whole, decoded.order)
            }
        };
        let longest = whole.width().max(whole.height());
        let shown = |side: usize| (side * SHOWN_SIDE.min(longest)).div_ceil(longest);
        let shown = whole.resized(shown(whole.width()), shown(whole.height()))?;
        Ok(Loaded {
            file,
            whole: Sent(whole.into()),
            shown: Sent(shown.into()),
            order: order.map(Sent),
        })
    }
}

/// Hands the player a picture, scrambled by the seed if there is one.
#[derive(Serialize, Deserialize)]
pub(crate) struct Export {
    pub(super) stem: String,
    pub(super) original: Original,
    pub(super) seed: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Original {
    File(Sent<Arc<[u8]>>),
    Pixels(Sent<Arc<Picture>>),
}

impl Task for Export {
    /// Where it is.
    type Output = String;

    fn run(self, files: &dyn Files) -> Outcome<String> {
        let file = match self.original {
            Original::File(Sent(file)) => file,
            Original::Pixels(Sent(picture)) => codec::encode(&picture)?.into(),
        };
        Ok(match self.seed {
            Some(seed) => files.export(
                &self.stem,
                FileKind::Picture,
                &codec::scramble(&file, seed)?,
            )?,
            None => files.export(&self.stem, FileKind::Picture, &file)?,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Film {
    pub(super) order: Option<Sent<RowOrder>>,
    pub(super) method: Sent<SortMethod>,
}

impl Task for Film {
    type Output = Vec<Sent<SortFrame>>;

    fn run(self, _: &dyn Files) -> Outcome<Self::Output> {
        let Sent(order) = self.order.ok_or(CodecError::NotScrambled)?;
        let frames = order.film(self.method.0, FRAMES);
        Ok(frames.into_iter().map(Sent).collect())
    }
}
