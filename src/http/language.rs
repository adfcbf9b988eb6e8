//! The languages of the API, and which of them are checked.

use fuge::grammar::Region;
use serde::Serialize;
use serde_json::json;

use super::form::Form;
use super::refusal::Refusal;

const GERMAN: Language<'_> = Language::german("German", "de", None);
const CHECKED: [Language<'_>; 4] = [
    GERMAN,
    Language::german("German (Germany)", "de-DE", Some(Region::Germany)),
    Language::german("German (Austria)", "de-AT", Some(Region::Austria)),
    Language::german("German (Swiss)", "de-CH", Some(Region::Switzerland)),
];

#[derive(Clone, Copy, Serialize)]
pub struct Language<'r> {
    name: &'r str,
    code: &'r str,
    #[serde(skip)]
    pub region: Option<Region>,
}

impl<'r> Language<'r> {
    const fn german(name: &'r str, code: &'r str, region: Option<Region>) -> Self {
        Self { name, code, region }
    }

    /// `auto` is taken for German, since the rules pass over other languages by themselves.
    pub fn asked_in(form: &'r Form<'_>) -> Result<Self, Refusal> {
        match form.get("language").map(str::trim).filter(|code| !code.is_empty()) {
            None => Err(Refusal::bad_request("the parameter `language` is missing; try de, de-AT or auto")),
            Some("auto") => Ok(form.list("preferredVariants").map(Self::of).find(Self::is_german).unwrap_or(GERMAN)),
            Some(code) => Ok(Self::of(code)),
        }
    }

    pub fn is_german(&self) -> bool {
        CHECKED.iter().any(|checked| checked.code == self.code)
    }

    fn of(code: &'r str) -> Self {
        let mut subtags = code.split(['-', '_']);
        if !subtags.next().is_some_and(|language| language.eq_ignore_ascii_case("de")) {
            return Self { name: code, code, region: None };
        }
        let with_country = format!("de-{}", subtags.next().unwrap_or_default());
        CHECKED.into_iter().find(|checked| checked.code.eq_ignore_ascii_case(&with_country)).unwrap_or(GERMAN)
    }
}

/// The answer to `/v2/languages`.
pub fn list() -> String {
    json!(CHECKED.map(|Language { name, code, .. }| json!({"name": name, "code": GERMAN.code, "longCode": code})))
        .to_string()
}
