//! Saves and scores in the data folder. A file that cannot be understood is reported and left
//! exactly as it is; play goes on in a numbered file beside it.

use std::{collections::BTreeMap, error::Error, sync::Arc};

use jiff::Timestamp;

use super::platform::{Failure, Platform};
use crate::{Game, LoadError, Mode, Score, Scores, codec};

/// How many numbered names a file may go by.
const NAMES: usize = 20;

/// Each kind of game keeps one save.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Adventure,
    Temple,
    Puzzle,
}

impl Kind {
    pub(crate) fn of(mode: Mode) -> Self {
        match mode {
            Mode::Adventure => Self::Adventure,
            Mode::Temple(_) => Self::Temple,
            _ => Self::Puzzle,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Adventure => "adventure",
            Self::Temple => "temple",
            Self::Puzzle => "puzzle",
        }
    }
}

/// A file that was understood when it held `text`.
struct Stored<T> {
    name: String,
    text: String,
    value: T,
    written: Option<Timestamp>,
}

struct Search<T> {
    found: Option<Stored<T>>,
    unused: Option<String>,
    problems: Vec<Failure>,
}

impl<T> Search<T> {
    fn writable(&self) -> Result<String, Failure> {
        let found = self.found.as_ref().map(|found| &found.name);
        let name = found.or(self.unused.as_ref()).cloned();
        name.ok_or_else(|| {
            Failure::of("the data folder")("too many unreadable files are in the way")
        })
    }
}

type Cause = Box<dyn Error + Send + Sync>;

pub(crate) struct Store {
    platform: Arc<dyn Platform>,
    games: BTreeMap<Kind, Stored<Game>>,
    scores: Scores,
}

impl Store {
    /// Also returns the files that could not be used.
    pub(crate) fn open(platform: Arc<dyn Platform>) -> (Self, Vec<Failure>) {
        let mut store = Self {
            platform,
            games: BTreeMap::new(),
            scores: Scores::default(),
        };
        let Search {
            found,
            mut problems,
            ..
        } = store.search_scores();
        store.scores = found.map(|found| found.value).unwrap_or_default();
        for kind in [Kind::Adventure, Kind::Temple, Kind::Puzzle] {
            let search = store.search_games(kind);
            problems.extend(search.problems);
            store.games.extend(search.found.map(|found| (kind, found)));
        }
        (store, problems)
    }

    pub(crate) fn saved(&self, kind: Kind) -> Option<&Game> {
        self.games.get(&kind).map(|stored| &stored.value)
    }

    pub(crate) fn latest(&self) -> Option<&Game> {
        self.games
            .values()
            .max_by_key(|stored| stored.written)
            .map(|stored| &stored.value)
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Saves a game in place of the last of its kind. A won game leaves no save.
    pub(crate) fn keep(&mut self, game: &Game) -> Result<(), Failure> {
        let kind = Kind::of(game.id().mode);
        let untouched = |last: &&Stored<Game>| {
            self.platform
                .read(&last.name)
                .is_ok_and(|bytes| bytes.as_deref() == Some(last.text.as_bytes()))
        };
        let (name, last_picture) = match self.games.get(&kind).filter(untouched) {
            Some(last) => (last.name.clone(), last.value.picture_fingerprint()),
            None => (self.search_games(kind).writable()?, None),
        };
        if game.is_won() {
            if self
                .games
                .remove(&kind)
                .is_some_and(|last| last.name == name)
            {
                self.platform.remove(&name)?;
            }
        } else {
            // The picture goes first, so that no save is ever without it.
            if let Some(fingerprint) = game.picture_fingerprint() {
                let copy = self.picture_name(fingerprint);
                if last_picture != Some(fingerprint)
                    || !self
                        .platform
                        .list()?
                        .iter()
                        .any(|listed| listed.name == copy)
                {
                    self.platform.write(
                        &copy,
                        &codec::encode(&game.to_picture()).map_err(Failure::of(&copy))?,
                    )?;
                }
            }
            let text = game.save();
            self.platform.write(&name, text.as_bytes())?;
            self.games.insert(
                kind,
                Stored {
                    name,
                    text,
                    value: game.clone(),
                    written: Some(self.platform.now().timestamp()),
                },
            );
        }
        // An unreadable save may be of the same picture, so then it stays.
        if let Some(stale) = last_picture
            && self.saved(kind).and_then(Game::picture_fingerprint) != Some(stale)
            && self.search_games(kind).problems.is_empty()
        {
            // A copy left behind does no harm.
            let _ = self.platform.remove(&self.picture_name(stale));
        }
        Ok(())
    }

    /// Returns the score's place, if it is among the best.
    pub(crate) fn record(&mut self, score: Score) -> Result<Option<usize>, Failure> {
        // Read afresh, since another window may have added to them.
        let search = self.search_scores();
        let name = search.writable()?;
        if let Some(found) = search.found {
            self.scores = found.value;
        }
        let place = self.scores.record(score);

        self.platform
            .write(&name, self.scores.to_string().as_bytes())?;
        Ok(place)
    }

    fn picture_name(&self, fingerprint: u64) -> String {
        format!("picture-{fingerprint}.png")
    }

    fn search_scores(&self) -> Search<Scores> {
        self.search("scores", "txt", |text| Ok(text.parse()?))
    }

    fn search_games(&self, kind: Kind) -> Search<Game> {
        self.search(kind.name(), "save", |text| {
            let game = match Game::load(text, None) {
                Err(LoadError::NeedsPicture { fingerprint }) => {
                    let name = self.picture_name(fingerprint);
                    let copy =
                        codec::decode(&self.platform.read(&name)?.ok_or("its picture is missing")?)
                            .map_err(Failure::of(name.clone()))?;
                    Game::load(text, Some(copy.picture))?
                }
                other => other?,
            };
            if Kind::of(game.id().mode) == kind {
                Ok(game)
            } else {
                Err("the save is of another kind of game".into())
            }
        })
    }

    fn search<T>(
        &self,
        stem: &str,
        extension: &str,
        parse: impl Fn(&str) -> Result<T, Cause>,
    ) -> Search<T> {
        let mut search = Search {
            found: None,
            unused: None,
            problems: Vec::new(),
        };
        let listed = self.platform.list().unwrap_or_default();
        for number in 1..=NAMES {
            let suffix = if number == 1 {
                String::new()
            } else {
                format!("-{number}")
            };
            let name = format!("{stem}{suffix}.{extension}");
            let Some(listed) = listed.iter().find(|listed| listed.name == name) else {
                search.unused.get_or_insert(name);
                continue;
            };
            let read = |text: String| Ok((parse(&text).map_err(Failure::of(name.clone()))?, text));
            match self
                .platform
                .read(&name)
                .map(|bytes| String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned())
                .and_then(read)
            {
                Ok((value, text)) => {
                    search.found.get_or_insert(Stored {
                        name,
                        text,
                        value,
                        written: Some(listed.written),
                    });
                }
                Err(problem) => search.problems.push(problem),
            }
        }
        search
    }
}
