//! The translation files against each other, and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{Spacing, TokenStream, TokenTree};

use crate::app::text::language::{Language, grouped};
use crate::app::text::tr;

type Names = BTreeSet<String>;

/// What a message needs, with the messages that it quotes.
#[derive(Debug, Default, PartialEq)]
struct Needs {
    arguments: Names,
    /// The cases that it selects among, but for plurals, which differ by language.
    cases: Names,
}

struct Messages(BTreeMap<&'static str, Pattern<&'static str>>);

impl Messages {
    fn of(language: Language) -> Self {
        let mut messages = BTreeMap::new();
        for &file in language.files() {
            let resource = fluent_syntax::parser::parse(file)
                .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
            for entry in resource.body {
                if let Entry::Message(message) = entry {
                    let earlier = messages.insert(message.id.name, message.value.unwrap());
                    assert!(earlier.is_none(), "{} is defined twice", message.id.name);
                }
            }
        }
        Self(messages)
    }

    fn needs(&self, id: &str, used: &mut Names) -> Needs {
        let mut needs = Needs::default();
        self.visit_message(id, &mut needs, used);
        needs
    }

    fn visit_message(&self, id: &str, needs: &mut Needs, used: &mut Names) {
        used.insert(id.into());
        let pattern = self.0.get(id).unwrap_or_else(|| panic!("{id} is missing"));
        self.visit(pattern, needs, used);
    }

    fn visit(&self, pattern: &Pattern<&str>, needs: &mut Needs, used: &mut Names) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            let (inline, variants) = match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            };
            match inline {
                InlineExpression::VariableReference { id } => {
                    needs.arguments.insert(id.name.into());
                }
                InlineExpression::MessageReference { id, .. } => {
                    self.visit_message(id.name, needs, used);
                }
                _ => {}
            }
            for variant in variants {
                let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                    variant.key;
                if !["one", "many", "other"].contains(&name) {
                    needs.cases.insert(name.into());
                }
                self.visit(&variant.value, needs, used);
            }
        }
    }
}

/// The ID and the arguments of each `tr!`.
fn find_calls(code: TokenStream, calls: &mut Vec<(String, Names)>) {
    use TokenTree::{Group, Ident, Literal, Punct};
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let Group(group) = token else { continue };
        find_calls(group.stream(), calls);
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        if let ([.., Ident(name), Punct(_)], [Literal(id), ..]) = (&tokens[..index], &inside[..])
            && name == "tr"
        {
            let arguments = inside.windows(3).filter_map(|three| match three {
                [Punct(comma), Ident(name), Punct(sign)]
                    if (comma.as_char(), sign.as_char()) == (',', '=')
                        && sign.spacing() == Spacing::Alone =>
                {
                    Some(name.to_string())
                }
                _ => None,
            });
            calls.push((id.to_string().replace('"', ""), arguments.collect()));
        }
    }
}

fn calls_under(folder: &Path, calls: &mut Vec<(String, Names)>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            calls_under(&path, calls);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            find_calls(fs::read_to_string(path).unwrap().parse().unwrap(), calls);
        }
    }
}

#[test]
fn each_language_has_just_the_messages_and_arguments_that_the_code_uses() {
    let mut calls = Vec::new();
    calls_under(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &mut calls,
    );
    let english = Messages::of(Language::English);
    for language in Language::ALL {
        let (messages, mut used) = (Messages::of(language), Names::new());
        for (id, arguments) in &calls {
            let needs = messages.needs(id, &mut used);
            assert_eq!(&needs.arguments, arguments, "{language:?}: {id}");
            assert_eq!(needs, english.needs(id, &mut Names::new()), "{id}");
        }
        let unused: Vec<_> = messages
            .0
            .keys()
            .filter(|&&id| !used.contains(id))
            .collect();
        assert!(unused.is_empty(), "{language:?} never says {unused:?}");
    }
}

#[test]
fn numbers_and_plurals_follow_the_language() {
    let pieces = || [1, 4096, 12_000].map(|count| tr!("count-pieces", count = count));
    assert_eq!(pieces(), ["1 piece", "4,096 pieces", "12,000 pieces"]);
    assert_eq!([999, 1_234_567].map(grouped), ["999", "1,234,567"]);
    Language::Spanish.speak();
    assert_eq!(pieces(), ["1 pieza", "4096 piezas", "12\u{a0}000 piezas"]);
}

#[test]
fn the_first_known_locale_is_chosen() {
    let chosen = |locales: &str| Language::first_of(locales.split(' ').map(String::from));
    for locales in ["es", "es-419", "es_ES.UTF-8", "ca-ES ES-mx en"] {
        assert_eq!(chosen(locales), Language::Spanish, "{locales}");
    }
    for locales in ["", "C", "est", "fr en-GB es"] {
        assert_eq!(chosen(locales), Language::English, "{locales}");
    }
}
