//! `misplaced-hyphen`: `Vor und Nachteile`, `PDF- Datei` and `PDF -Datei`.

mod loose;
mod missing;

use super::{Context, Definition, FixSafety, Hit, Scope, Severity};

pub static RULE: Definition = Definition {
    name: "misplaced-hyphen",
    summary: "A hyphen is missing for a part that is left out, or has a space beside it.",
    description: "A hyphen stands for the part that two compounds share: Vor- und Nachteile. \
        Inside a compound, it has no space on either side: PDF-Datei.",
    severity: Severity::Warning,
    fix_safety: FixSafety::Unsafe,
    checks: &[(Scope::Passage, check)],
};

fn check(context: &Context<'_>) -> Vec<Hit> {
    [missing::check(context), loose::check(context)].concat()
}
