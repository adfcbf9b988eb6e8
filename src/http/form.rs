//! A request's parameters.

use std::borrow::Cow;
use std::collections::HashMap;

use percent_encoding::percent_decode;

use super::refusal::Refusal;

/// Those of the API besides the text.
const PARAMETERS: [&str; 12] = [
    "apiKey",
    "dicts",
    "disabledCategories",
    "disabledRules",
    "enabledCategories",
    "enabledOnly",
    "enabledRules",
    "language",
    "level",
    "motherTongue",
    "preferredVariants",
    "username",
];

pub struct Form<'r>(HashMap<Cow<'r, str>, Cow<'r, str>>);

impl<'r> Form<'r> {
    /// The body's parameters go before the query's.
    pub fn parse(query: &'r str, body: &'r [u8]) -> Result<Self, Refusal> {
        let not_utf8 = |_| Refusal::bad_request("the parameters are not UTF-8");
        let body = str::from_utf8(body).map_err(not_utf8)?;
        let (text, body) = split_unescaped_text(body).map_or((None, body), |(text, rest)| (Some(text), rest));
        let mut parameters = HashMap::new();
        for encoded in [query.as_bytes(), body.as_bytes()] {
            percent_decode(encoded).decode_utf8().map_err(not_utf8)?;
            parameters.extend(form_urlencoded::parse(encoded));
        }
        parameters.extend(text.map(|text| ("text".into(), text.into())));
        Ok(Self(parameters))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(AsRef::as_ref)
    }

    /// The items of a comma-separated parameter.
    pub fn list(&self, name: &str) -> impl Iterator<Item = &str> {
        self.get(name).unwrap_or_default().split(',').map(str::trim).filter(|item| !item.is_empty())
    }
}

/// LibreOffice 7.4 sends `text=` first and escapes nothing, so its `&`, `+` and `%` stand for themselves. White space
/// gives such a body away. Its text ends where the parameters at its end begin, which the second part holds.
fn split_unescaped_text(body: &str) -> Option<(&str, &str)> {
    let all = body.strip_prefix("text=").filter(|all| all.trim_end().contains(char::is_whitespace))?;
    let (mut text, mut seen) = (all, Vec::new());
    while let Some((before, last)) = text.rsplit_once('&')
        && let Some((name, _)) = last.split_once('=')
        && PARAMETERS.contains(&name)
        && !seen.contains(&name)
        && !(seen.contains(&"language") && last.contains(char::is_whitespace))
    {
        seen.push(name);
        text = before;
    }
    seen.contains(&"language").then_some((text, &all[text.len()..]))
}
