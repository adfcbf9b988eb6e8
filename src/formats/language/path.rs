//! What a path says about a file's language.

use std::ffi::OsStr;
use std::path::Path;

use super::tags::{self, Declared};
use crate::grammar::Region;

/// Folders whose subfolders are named for languages.
const LOCALE_FOLDERS: &[&str] =
    &["_locales", "content", "i18n", "l10n", "lang", "language", "languages", "locale", "locales", "translations"];

/// The same for prose alone: configuration lies under these too.
const MANUAL_FOLDERS: &[&str] = &["HTML", "doc", "docs", "documentation", "help", "manual"];

/// Languages with so many German words that their text can pass for German.
const RELATIVES: &[&str] = &["gsw", "lb", "nds"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) struct PathClaim {
    pub language: Declared,
    pub region: Option<Region>,
    /// Whether the name may as well mean something else, as `eu/` may. Then it yields to plainly German text.
    pub is_guess: bool,
}

impl PathClaim {
    /// By a file's name or, failing that, its folders.
    pub fn of(path: &Path, is_translation: bool) -> Option<Self> {
        let by_folder = path.parent().and_then(|folder| Self::by_folder(folder, is_translation));
        let is_in_german_folder = by_folder.is_some_and(|claim| claim.language == Declared::German);
        // `de/hr.json` and `de/user_id.json` are German, so such a name is read as warily as that of prose.
        let Some(by_stem) = Self::by_stem(path.file_stem()?.to_str()?, is_translation && !is_in_german_folder) else {
            return by_folder;
        };
        Some(Self { region: by_stem.region.or(by_folder.and_then(|claim| claim.region)), ..by_stem })
    }

    fn new(language: Declared, name: &str, may_be_guess: bool) -> Self {
        let is_relative = name.split(['-', '_']).next().is_some_and(|code| RELATIVES.contains(&code));
        let is_guess = may_be_guess && language == Declared::Other && !is_relative;
        Self { language, region: tags::region(name), is_guess }
    }

    fn by_stem(stem: &str, is_translation: bool) -> Option<Self> {
        // A translation is `app_nl.arb` or `nl.default.json`. Prose is `README.nl.md`, but not `Angebot-NL.md`.
        let separators: &[char] = if is_translation { &['.', '_', '-'] } else { &['.'] };
        let endings = stem.match_indices(separators).map(|(at, _)| &stem[at + 1..]);
        let mut names = std::iter::once(stem).chain(endings).chain(stem.split('.').filter(|_| is_translation));
        names.find_map(|name| {
            Some(Self::new(Declared::by_name(name, is_translation)?, name, !is_translation && name == stem))
        })
    }

    fn by_folder(folder: &Path, is_translation: bool) -> Option<Self> {
        let names: Vec<_> = folder.iter().rev().filter_map(OsStr::to_str).collect();
        names.iter().enumerate().find_map(|(depth, &name)| {
            if let Some(qualifiers) = name.strip_prefix("values-") {
                // Only the codes of a mobile network stand before Android's language.
                let is_before = |qualifier: &&str| {
                    *qualifier == "b" || qualifier.starts_with("mcc") || qualifier.starts_with("mnc")
                };
                let code =
                    qualifiers.split(['-', '+']).find(|qualifier| !is_before(qualifier)).filter(|&code| code != "car");
                return Some(Self::new(Declared::by_tag(code?)?, qualifiers, false));
            }
            if let Some(name) = name.strip_suffix(".lproj").filter(|&name| name != "Base") {
                return Some(Self::new(Declared::by_tag(name).unwrap_or(Declared::Other), name, false));
            }
            // Further up, `de` is as likely a user or a Java package.
            let is_among_locales = names.get(depth + 1).is_some_and(|parent| {
                LOCALE_FOLDERS.contains(parent) || !is_translation && MANUAL_FOLDERS.contains(parent)
            });
            let is_gettext = depth > 0 && names[depth - 1] == "LC_MESSAGES";
            let language =
                Declared::by_name(name, is_translation).filter(|_| depth == 0 || is_gettext || is_among_locales)?;
            Some(Self::new(language, name, !is_gettext))
        })
    }
}
