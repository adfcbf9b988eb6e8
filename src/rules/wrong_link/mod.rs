//! `wrong-link`: `Arbeitzimmer` for `Arbeitszimmer`.

mod document;
mod ellipsis;
mod hyphenated;
mod messages;
mod suspects;
mod word;

pub(super) use suspects::Suspects;

use super::{Context, Definition, FixSafety, Hit, Scope, Severity};

pub static RULE: Definition = Definition {
    name: "wrong-link",
    summary: "A compound has the wrong linking element.",
    description: "The first part of a German compound takes a fixed link before the next, such as -s or -n, or none. \
        This word has another: Arbeitzimmer for Arbeitszimmer, Heimatsstadt for Heimatstadt.",
    severity: Severity::Warning,
    fix_safety: FixSafety::WhereCertain,
    checks: &[(Scope::Document, check), (Scope::Passage, ellipsis::check)],
};

fn check(context: &Context<'_>) -> Vec<Hit> {
    let (closed, care) = word::check(context);
    [closed, hyphenated::check(context, care)].concat()
}
