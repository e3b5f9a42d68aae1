//! What the player prefers, and its stored form.

use std::{fmt, str::FromStr};

use crate::LoadError;
use crate::app::text::language::Language;
use crate::stored::Lines;

const VERSION: u32 = 1;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum TextSize {
    #[default]
    Normal,
    Large,
    Largest,
}

impl TextSize {
    pub(crate) const ALL: [Self; 3] = [Self::Normal, Self::Large, Self::Largest];

    pub(crate) fn scale(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Large => 1.15,
            Self::Largest => 1.3,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Large => "large",
            Self::Largest => "largest",
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) text_size: TextSize,
    pub(crate) full_screen: bool,
    /// `None` follows the system.
    pub(crate) reduced_motion: Option<bool>,
    pub(crate) muted: bool,
}

impl Settings {
    /// Makes the changes that led from `before` to `after`, and no others.
    pub(super) fn follow(&mut self, before: Self, after: Self) {
        fn pick<T: PartialEq>(own: T, before: T, after: T) -> T {
            if before == after { own } else { after }
        }
        *self = Self {
            language: pick(self.language, before.language, after.language),
            text_size: pick(self.text_size, before.text_size, after.text_size),
            full_screen: pick(self.full_screen, before.full_screen, after.full_screen),
            reduced_motion: pick(
                self.reduced_motion,
                before.reduced_motion,
                after.reduced_motion,
            ),
            muted: pick(self.muted, before.muted, after.muted),
        };
    }

    fn read(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            // `system`, or a language that only a later release speaks, gives `None`.
            ["language", code] => self.language = Language::of(code),
            ["text-size", name] => {
                self.text_size = TextSize::ALL.into_iter().find(|size| size.name() == name)?;
            }
            ["full-screen", flag] => self.full_screen = flag.parse().ok()?,
            ["reduced-motion", "system"] => self.reduced_motion = None,
            ["reduced-motion", flag] => self.reduced_motion = Some(flag.parse().ok()?),
            ["muted", flag] => self.muted = flag.parse().ok()?,
            _ => return None,
        }
        Some(())
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let language = self.language.map_or("system", Language::code);
        writeln!(f, "puzzle-game settings {VERSION}")?;
        writeln!(f, "language {language}")?;
        writeln!(f, "text-size {}", self.text_size.name())?;
        writeln!(f, "full-screen {}", self.full_screen)?;
        match self.reduced_motion {
            Some(reduced) => writeln!(f, "reduced-motion {reduced}")?,
            None => writeln!(f, "reduced-motion system")?,
        }
        writeln!(f, "muted {}\nend", self.muted)
    }
}

impl FromStr for Settings {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let header = "`puzzle-game settings` and a version";
        let mut lines = Lines::open(text, "settings", VERSION, header)?;
        let mut settings = Self::default();
        while let Some(words) = lines.entry()? {
            settings
                .read(&words)
                .ok_or(lines.expected("a setting and its value, or `end`"))?;
        }
        Ok(settings)
    }
}
