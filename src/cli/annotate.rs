//! `fuge annotate`

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fuge::Analyzer;
use fuge::checker::{File, Finding, Origin};
use fuge::formats::{self, Format, Note, Source};
use fuge::settings::{Resolver, absolute, atomic};

use super::check::read::read_file;
use super::status::print_note;
use super::text::count;

pub fn run(analyzer: &Analyzer, input: &Path, output: &Path) -> Result<()> {
    let is_same = input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|output| input == output));
    ensure!(!is_same, "{}: the input is never overwritten; give the copy another name", output.display());
    let is_docx = |path| Format::by_name(path) == Format::named("docx");
    ensure!(is_docx(input), "{}: only a DOCX file can be annotated", input.display());
    let old = output.is_file().then(|| fs::read(output)).transpose().with_context(|| output.display().to_string())?;
    ensure!(old.is_none() || is_docx(output), "{}: not a DOCX file, so it is not overwritten", output.display());

    let (copy, changes) = annotated(analyzer, input).with_context(|| input.display().to_string())?;
    atomic::replace(output, old.as_deref(), &copy).with_context(|| output.display().to_string())?;
    print_note(format_args!("{}: written with {}", output.display(), count(changes, "tracked change")));
    Ok(())
}

/// The copy's bytes, and how many findings it marks.
fn annotated(analyzer: &Analyzer, input: &Path) -> Result<(Vec<u8>, usize)> {
    let path = absolute(input);
    let settings = Resolver::of_user().for_file(&path);
    if let Some(problem) = settings.problems.first() {
        bail!("not annotated, since a mistake in the settings may hide accepted words: {problem}");
    }
    let file = File { path: Some(&path), settings: &settings, origin: Origin::Named };
    let bytes = read_file(input)?;
    let source = Source::decode(&bytes, file.expected_format().context("not annotated")?, None)?;
    let findings = file.check(analyzer, &file.read(source.text()).context("not annotated")?, None);
    Ok((formats::annotate(&bytes, &findings.iter().map(note).collect::<Vec<_>>())?, findings.len()))
}

fn note(finding: &Finding) -> Note<'_> {
    let replacement = finding.suggestions.first().map(|best| &*best.text);
    Note { span: finding.span.clone(), replacement, comment: &finding.message }
}
