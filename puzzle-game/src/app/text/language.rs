//! The player's language. All text is in the Fluent files under `locales/`.

use std::{cell::Cell, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

/// A message in the player's language: `tr!("pieces", count = 12)`. The ID is always a literal,
/// so that a test can find it.
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::text::language::message($id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use tr;

macro_rules! files {
    ($code:literal) => {
        &[
            include_str!(concat!("../../../locales/", $code, "/errors.ftl")),
            include_str!(concat!("../../../locales/", $code, "/help.ftl")),
            include_str!(concat!("../../../locales/", $code, "/pictures.ftl")),
            include_str!(concat!("../../../locales/", $code, "/rooms.ftl")),
            include_str!(concat!("../../../locales/", $code, "/screens.ftl")),
            include_str!(concat!("../../../locales/", $code, "/story.ftl")),
            include_str!(concat!("../../../locales/", $code, "/table.ftl")),
            include_str!(concat!("../../../locales/", $code, "/web.ftl")),
            include_str!(concat!("../../../locales/", $code, "/words.ftl")),
        ]
    };
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    Spanish,
}

thread_local! {
    /// Not a static, since windows that are tested side by side each have their own.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; Language::ALL.len()]> =
    LazyLock::new(|| Language::ALL.map(Language::bundle));

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Spanish];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// The language of a locale such as `es-MX` or `es_ES.UTF-8`.
    pub(crate) fn of(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of these locales that the game speaks, or else English.
    pub(crate) fn first_of(locales: impl IntoIterator<Item = String>) -> Self {
        let first = locales.into_iter().find_map(|locale| Self::of(&locale));
        first.unwrap_or_default()
    }

    pub(crate) fn spoken() -> Self {
        SPOKEN.get()
    }

    /// Makes this the language of all that this thread says.
    pub(crate) fn speak(self) {
        SPOKEN.set(self);
    }

    pub(crate) fn files(self) -> &'static [&'static str] {
        match self {
            Self::English => files!("en"),
            Self::Spanish => files!("es"),
        }
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // The marks that isolate right-to-left text would be drawn.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if number.value >= 0.0 && number.value.fract() == 0.0 => {
                Some(grouped(number.value as u64))
            }
            _ => None,
        }));
        for &file in self.files() {
            let resource = FluentResource::try_new(file.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        bundle
    }
}

/// With its thousands set apart.
pub(crate) fn grouped(number: u64) -> String {
    let (separator, least) = match Language::spoken() {
        Language::English => (",", 1_000),
        Language::Spanish => ("\u{a0}", 10_000),
    };
    let mut digits = number.to_string();
    if number >= least {
        for place in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert_str(place, separator);
        }
    }
    digits
}

pub(crate) fn message<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    format(id, &arguments.into_iter().collect())
}

fn format(id: &str, arguments: &FluentArgs) -> String {
    let bundle = &BUNDLES[Language::spoken() as usize];
    match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle
            .format_pattern(pattern, Some(arguments), &mut Vec::new())
            .into(),
        None => id.into(),
    }
}
