//! Saves and scores in the data folder. A file that cannot be understood is reported and left
//! exactly as it is; play goes on in a numbered file beside it.

use std::{
    collections::BTreeMap,
    error::Error,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use puzzle_game::{Game, LoadError, Mode, Score, Scores, codec};

use crate::files::{self, FileError};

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
    path: PathBuf,
    text: String,
    value: T,
    written: Option<SystemTime>,
}

struct Search<T> {
    found: Option<Stored<T>>,
    unused: Option<PathBuf>,
    problems: Vec<FileError>,
}

impl<T> Search<T> {
    fn writable(&self, folder: &Path) -> Result<PathBuf, FileError> {
        let found = self.found.as_ref().map(|found| &found.path);
        let path = found.or(self.unused.as_ref()).cloned();
        path.ok_or_else(|| FileError::at(folder)("too many unreadable files are in the way"))
    }
}

type Cause = Box<dyn Error + Send + Sync>;

pub(crate) struct Store {
    folder: PathBuf,
    games: BTreeMap<Kind, Stored<Game>>,
    scores: Scores,
}

impl Store {
    /// Also returns the files that could not be used.
    pub(crate) fn open(folder: PathBuf) -> (Self, Vec<FileError>) {
        let mut store = Self {
            folder,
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
    pub(crate) fn keep(&mut self, game: &Game) -> Result<(), FileError> {
        let kind = Kind::of(game.id().mode);
        let untouched =
            |last: &&Stored<Game>| files::read_text(&last.path).is_ok_and(|text| text == last.text);
        let (path, last_picture) = match self.games.get(&kind).filter(untouched) {
            Some(last) => (last.path.clone(), last.value.picture_fingerprint()),
            None => (self.search_games(kind).writable(&self.folder)?, None),
        };
        if game.is_won() {
            if self
                .games
                .remove(&kind)
                .is_some_and(|last| last.path == path)
                && path.exists()
            {
                fs::remove_file(&path).map_err(FileError::at(&path))?;
            }
        } else {
            fs::create_dir_all(&self.folder).map_err(FileError::at(&self.folder))?;
            // The picture goes first, so that no save is ever without it.
            if let Some(fingerprint) = game.picture_fingerprint() {
                let copy = self.picture_path(fingerprint);
                if last_picture != Some(fingerprint) || !copy.exists() {
                    files::write(
                        &copy,
                        &codec::encode(&game.to_picture()).map_err(FileError::at(&copy))?,
                    )?;
                }
            }
            let text = game.save();
            files::write(&path, text.as_bytes())?;
            self.games.insert(
                kind,
                Stored {
                    path,
                    text,
                    value: game.clone(),
                    written: Some(SystemTime::now()),
                },
            );
        }
        // An unreadable save may be of the same picture, so then it stays.
        if let Some(stale) = last_picture
            && self.saved(kind).and_then(Game::picture_fingerprint) != Some(stale)
            && self.search_games(kind).problems.is_empty()
        {
            // A copy left behind does no harm.
            let _ = fs::remove_file(self.picture_path(stale));
        }
        Ok(())
    }

    /// Returns the score's place, if it is among the best.
    pub(crate) fn record(&mut self, score: Score) -> Result<Option<usize>, FileError> {
        // Read afresh, since another window may have added to them.
        let search = self.search_scores();
        let path = search.writable(&self.folder)?;
        if let Some(found) = search.found {
            self.scores = found.value;
        }
        let place = self.scores.record(score);
        fs::create_dir_all(&self.folder).map_err(FileError::at(&self.folder))?;
        files::write(&path, self.scores.to_string().as_bytes())?;
        Ok(place)
    }

    fn picture_path(&self, fingerprint: u64) -> PathBuf {
        self.folder.join(format!("picture-{fingerprint}.png"))
    }

    fn search_scores(&self) -> Search<Scores> {
        self.search("scores", "txt", |text| Ok(text.parse()?))
    }

    fn search_games(&self, kind: Kind) -> Search<Game> {
        self.search(kind.name(), "save", |text| {
            let game = match Game::load(text, None) {
                Err(LoadError::NeedsPicture { fingerprint }) => {
                    let path = self.picture_path(fingerprint);
                    let copy = codec::decode(&files::read_picture(&path)?)
                        .map_err(FileError::at(&path))?;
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
        for number in 1..=NAMES {
            let suffix = if number == 1 {
                String::new()
            } else {
                format!("-{number}")
            };
            let path = self.folder.join(format!("{stem}{suffix}.{extension}"));
            let Ok(metadata) = fs::symlink_metadata(&path) else {
                search.unused.get_or_insert(path);
                continue;
            };
            let read = |text: String| Ok((parse(&text).map_err(FileError::at(&path))?, text));
            match files::read_text(&path).and_then(read) {
                Ok((value, text)) => {
                    search.found.get_or_insert(Stored {
                        path,
                        text,
                        value,
                        written: metadata.modified().ok(),
                    });
                }
                Err(problem) => search.problems.push(problem),
            }
        }
        search
    }
}
