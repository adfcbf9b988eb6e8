//! What language tags and paths declare.

use std::ffi::OsStr;
use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Declared {
    German,
    Other,
}

/// Codes that are safe to take for a language when they stand alone in a path.
const CODES: &[&str] = &[
    "af", "ar", "az", "bg", "bn", "bs", "ca", "cs", "cy", "da", "el", "en", "eo", "es", "et", "eu", "fa", "fi", "fr",
    "fy", "ga", "gl", "he", "hu", "hy", "iw", "ja", "ka", "kk", "km", "kn", "ko", "lb", "lt", "lv", "mk", "mn", "nb",
    "ne", "nl", "nn", "pl", "pt", "ro", "ru", "sk", "sl", "sq", "sr", "sv", "sw", "ta", "te", "th", "tr", "uk", "ur",
    "uz", "vi", "zh", "gsw", "nds", "fil",
];

/// Codes that also name departments and the like (`it/`, `hr/`), and count only for translations.
const DOUBTFUL_CODES: &[&str] = &["be", "br", "hi", "hr", "id", "is", "it", "ml", "ms", "mt", "no"];

/// Folders whose subfolders are named for languages.
const LOCALE_FOLDERS: &[&str] = &["_locales", "content", "i18n", "l10n", "lang", "locale", "locales", "translations"];

impl Declared {
    /// By a value that is meant as a language: `de-AT`, `de_CH.UTF-8`, `German`.
    pub fn by_tag(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_', '.', '@', ' ', ',']).next()?;
        let is_any = |names: &[&str]| names.iter().any(|name| language.eq_ignore_ascii_case(name));
        if is_any(&["de", "deu", "ger", "german", "deutsch", "ngerman"]) {
            Some(Self::German)
        } else {
            // Templates leave `LANGUAGE` or `{{ lang }}` here, which declares nothing.
            let is_code = matches!(language.len(), 2 | 3) && language.bytes().all(|b| b.is_ascii_alphabetic());
            (is_code && !is_any(&["und", "mul", "ll", "xx"])).then_some(Self::Other)
        }
    }

    /// By a key or part of a path, which may well be no language at all.
    pub fn by_name(name: &str, is_translation: bool) -> Option<Self> {
        let mut subtags = name.split(['-', '_', '@', '+']);
        let language = subtags.next()?;
        let is_region_or_script = |subtag: &str| match subtag.as_bytes() {
            [a, b] | [b'r', a @ b'A'..=b'Z', b] => a.is_ascii_alphabetic() && b.is_ascii_alphabetic(),
            _ => ["419", "latin", "latn", "cyrl", "hans", "hant", "formal", "informal", "sie", "x"]
                .iter()
                .any(|known| subtag.eq_ignore_ascii_case(known)),
        };
        if !subtags.clone().all(is_region_or_script) {
            return None;
        }
        // Beside prose, `FI/` and `PL/` are abbreviations.
        let is_code = |code: &&str| language == *code || is_translation && language.eq_ignore_ascii_case(code);
        let is_any = |codes: &[&str]| codes.iter().any(is_code);
        // Files are also named for a pair of languages, such as `en-de.xlf`.
        if Self::by_tag(language) == Some(Self::German) || is_any(CODES) && subtags.any(|subtag| subtag == "de") {
            return Some(Self::German);
        }
        (is_any(CODES) || is_translation && is_any(DOUBTFUL_CODES)).then_some(Self::Other)
    }

    /// By a file's name or, failing that, its folders.
    pub fn by_path(path: &Path, is_translation: bool) -> Option<Self> {
        let by_folder = path.parent().and_then(|folder| Self::by_folder(folder, is_translation));
        // `de/hr.json` and `de/user_id.json` are German, so such a name is read as warily as that of prose.
        Self::by_stem(path.file_stem()?.to_str()?, is_translation && by_folder != Some(Self::German)).or(by_folder)
    }

    fn by_stem(stem: &str, is_translation: bool) -> Option<Self> {
        // A translation is `app_nl.arb` or `nl.default.json`. Prose is `README.nl.md`, but not `Angebot-NL.md`.
        let separators: &[char] = if is_translation { &['.', '_', '-'] } else { &['.'] };
        let endings = stem.match_indices(separators).map(|(at, _)| &stem[at + 1..]);
        let mut names = std::iter::once(stem).chain(endings).chain(stem.split('.').filter(|_| is_translation));
        names.find_map(|name| Self::by_name(name, is_translation))
    }

    fn by_folder(folder: &Path, is_translation: bool) -> Option<Self> {
        let names: Vec<_> = folder.iter().rev().filter_map(OsStr::to_str).collect();
        names.iter().enumerate().find_map(|(depth, name)| {
            if let Some(qualifiers) = name.strip_prefix("values-") {
                return qualifiers.split(['-', '+']).find(|qualifier| qualifier.len() == 2).and_then(Self::by_tag);
            }
            // Further up, `de` is as likely a user or a Java package.
            let is_among_locales = names.get(depth + 1).is_some_and(|parent| LOCALE_FOLDERS.contains(parent));
            let is_near = depth == 0 || names[depth - 1] == "LC_MESSAGES";
            (is_near || is_among_locales).then(|| Self::by_name(name.trim_end_matches(".lproj"), is_translation))?
        })
    }
}
