//! `written-apart`: `LDAP Server` for `LDAP-Server`, and `die Benutzer Einstellungen` for `die Benutzereinstellungen`.

use super::{Context, Definition, FixSafety, Hit, Language, Rule, Scope, Severity};
use crate::spacing::{OpenCompound, Spellings};

pub static RULE: Definition = Definition {
    name: "written-apart",
    summary: "A compound is written as separate words.",
    description: "German writes a compound as one word, or with hyphens, but never with a space: \
        Benutzereinstellungen, LDAP-Server, 3-Zimmer-Wohnung.",
    severity: Severity::Warning,
    fix_safety: FixSafety::Unsafe,
    checks: &[(Scope::Document, check)],
};

fn check(context: &Context<'_>) -> Vec<Hit> {
    let compounds = context.open_compounds.iter().filter(|compound| !compound.has_hyphenated_head(context.prose));
    let hit = |compound: &OpenCompound| {
        let message = message(context, compound);
        Hit::uncertain(Rule::WrittenApart, compound.range(), message, compound.forms().to_vec())
    };
    compounds.map(hit).collect()
}

fn message(context: &Context<'_>, compound: &OpenCompound) -> String {
    let Spellings { needs_hyphen, relinked, .. } = &*compound.spellings;
    let words: Vec<_> = compound.words.iter().map(|word| &context.prose[word.clone()]).collect();
    let (first, head) = (words[..words.len() - 1].join(" "), words[words.len() - 1]);
    let language = context.options.language;
    let fact = match language {
        Language::English => format!("„{first}“ and „{head}“ make one word here"),
        Language::German => format!("„{first}“ und „{head}“ bilden hier ein Wort"),
    };
    let reason = match (language, compound.joined.map(|id| context.text(id)), relinked, needs_hyphen) {
        (Language::English, Some(other), ..) => format!(", as „{other}“ does elsewhere in this file"),
        (Language::English, _, Some(form), _) => format!(", with the first as „{form}-“"),
        (Language::English, .., true) => ", which a hyphen holds together".into(),
        (Language::English, ..) => ", and German puts no space in a compound".into(),
        (Language::German, Some(other), ..) => format!(", so wie „{other}“ an anderer Stelle"),
        (Language::German, _, Some(form), _) => format!(", das mit „{form}-“ beginnt"),
        (Language::German, .., true) => ", das mit Bindestrich geschrieben wird".into(),
        (Language::German, ..) => ", und in einer Zusammensetzung steht kein Leerzeichen".into(),
    };
    fact + &reason
}
