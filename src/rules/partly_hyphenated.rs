//! `partly-hyphenated`: `Open Source-Software` for `Open-Source-Software`.

use super::{Context, Definition, FixSafety, Hit, Language, Rule, Scope, Severity};
use crate::spacing::OpenCompound;

pub static RULE: Definition = Definition {
    name: "partly-hyphenated",
    summary: "A compound has a hyphen before its last part, but a space before that.",
    description: "Where the first part of a compound has several words, the official rules put a hyphen between all \
        of them: Open-Source-Software, not Open Source-Software. Some vendors keep the space in their own names.",
    severity: Severity::Warning,
    fix_safety: FixSafety::Unsafe,
    checks: &[(Scope::Document, check)],
};

fn check(context: &Context<'_>) -> Vec<Hit> {
    let compounds = context.open_compounds.iter().filter(|compound| compound.has_hyphenated_head(context.prose));
    let hit = |compound: &OpenCompound| {
        let first = &context.prose[compound.words[0].clone()];
        let message = match context.options.language {
            Language::English => format!("„{first}“ belongs to the compound, which takes hyphens throughout"),
            Language::German => format!("„{first}“ gehört zur Zusammensetzung, die durchgekoppelt wird"),
        };
        Hit::uncertain(Rule::PartlyHyphenated, compound.range(), message, compound.forms().to_vec())
    };
    compounds.map(hit).collect()
}
