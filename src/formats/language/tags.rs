//! What language tags declare.

use crate::grammar::Region;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Declared {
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

const ISO_639_1: &str = "aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv \
    dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is it \
    iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb \
    nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss \
    st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu";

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

    /// By a value that is a language unless it is something else, like `language: SQL` or a key beside `de`.
    pub fn by_code(value: &str) -> Option<Self> {
        let language = value.split(['-', '_']).next()?;
        let is_code = language.len() == 2 && ISO_639_1.split(' ').any(|code| code == language);
        Self::by_name(value, true).or_else(|| Self::by_tag(value).filter(|_| is_code && value.len() <= "xx-XX".len()))
    }
}

/// The region in a name that says German: `de-AT`, `de_CH.UTF-8`, `de-rCH`.
pub(in crate::formats) fn region(name: &str) -> Option<Region> {
    let subtags = name.trim().split(['-', '_', '.', '@', '+']).skip_while(|subtag| !subtag.eq_ignore_ascii_case("de"));
    subtags.skip(1).take(1).find_map(|subtag| match &*subtag.to_ascii_lowercase() {
        "at" | "rat" => Some(Region::Austria),
        "ch" | "rch" | "li" | "rli" => Some(Region::Switzerland),
        "de" | "rde" => Some(Region::Germany),
        _ => None,
    })
}

/// What the German tags in a file say about its region.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::formats) enum Regions {
    #[default]
    NoTag,
    /// They agree, be it on naming none.
    Same(Option<Region>),
    Mixed,
}

impl Regions {
    /// Counts a tag, and returns its language.
    pub fn note(&mut self, tag: &str) -> Option<Declared> {
        let language = Declared::by_tag(tag);
        if language == Some(Declared::German) {
            let noted = Self::Same(region(tag));
            *self = if *self == Self::NoTag || *self == noted { noted } else { Self::Mixed };
        }
        language
    }

    pub fn settle(self, by_path: Option<Region>) -> Option<Region> {
        let region = match self {
            Self::NoTag => by_path,
            Self::Same(region) => region.or(by_path),
            Self::Mixed => None,
        };
        region.filter(|&region| region != Region::Germany)
    }
}
