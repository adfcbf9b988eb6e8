//! `fuge check`: files are checked in parallel and reported in order.

mod baseline;
mod diff;
mod file;
mod interactive;
mod outcome;
mod progress;
pub(super) mod read;
mod walk;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use fuge::Analyzer;
use fuge::prose::Vocabulary;
use fuge::settings::Resolver;

use self::baseline::{Baseline, Recording};
use self::file::Job;
use self::interactive::Review;
use self::outcome::Outcome;
use self::progress::Progress;
use self::walk::{Input, Origin};
use super::args::Check;
use super::parallel;
use super::report::{Reporter, Summary};
use super::status::{Status, print_note, print_warning};

/// Files whose results are held at once, until they are printed in order.
const BATCH: usize = 256;

/// The outer error is one that keeps the run from starting, and the inner one is the output's.
pub fn run(analyzer: &Analyzer, arguments: &Check, status: &mut Status) -> Result<io::Result<()>> {
    let paths = arguments.paths();
    if arguments.interactive {
        ensure!(!paths.iter().any(|path| path.as_os_str() == "-"), "--interactive takes files, not standard input");
        interactive::require_terminal()?;
    }
    let baseline = arguments.baseline.as_deref().map(Baseline::read).transpose()?;
    let recording = arguments.write_baseline.as_deref().map(Recording::new).transpose()?;

    let mut summary = Summary::default();
    let resolver = Arc::new(Resolver::of_user().with_sensitivity(arguments.sensitivity));
    let (inputs, stdin) = inputs(arguments, &paths, &resolver, &mut summary);
    let (resolver, stdin) = (&*resolver, &*stdin);
    let job = Job { analyzer, arguments, resolver, stdin, baseline, vocabulary: None, drained: <_>::default() };
    let result = check_all(job, &inputs, recording, &mut summary);
    *status = summary.status();
    if result.is_ok() {
        if summary.checked == 0 && summary.errors.is_empty() {
            print_warning(match arguments.verbose || summary.skipped() == 0 {
                true => "no file was checked",
                false => "no file was checked; --verbose gives the reason for each",
            });
        }
        _ = writeln!(io::stderr(), "{}", summary.line());
    }
    Ok(result)
}

/// The files, and what standard input holds if it is among them.
fn inputs(
    arguments: &Check,
    paths: &[PathBuf],
    resolver: &Arc<Resolver>,
    summary: &mut Summary,
) -> (Vec<Input>, Vec<u8>) {
    let walk::Found { mut inputs, excluded_folders, errors } =
        walk::inputs(paths, arguments.stdin_filename.as_deref(), resolver);
    errors.into_iter().for_each(|error| summary.fail(error));
    summary.excluded_folders = excluded_folders.len();
    for folder in excluded_folders.iter().filter(|_| arguments.verbose) {
        print_note(format_args!("{}/: skipped, since the settings exclude it", walk::name(folder)));
    }
    let reads_stdin = inputs.iter().any(|input| input.origin == Origin::Stdin);
    let stdin = if reads_stdin { read::read_stdin() } else { Ok(Vec::new()) }.unwrap_or_else(|error| {
        inputs.retain(|input| input.origin != Origin::Stdin);
        summary.fail(format!("standard input: {error}"));
        Vec::new()
    });
    (inputs, stdin)
}

fn check_all(
    mut job: Job<'_>,
    inputs: &[Input],
    recording: Option<Recording<'_>>,
    summary: &mut Summary,
) -> io::Result<()> {
    let arguments = job.arguments;
    let progress = Progress::new(inputs.len() * if arguments.across_files { 2 } else { 1 });
    if arguments.across_files {
        let mut all = Vocabulary::default();
        for batch in inputs.chunks(BATCH) {
            let each = parallel::map(batch, |input| progress.step(job.words_of(input)));
            each.into_iter().flatten().for_each(|words| all.merge(words));
        }
        job.vocabulary = Some(all);
    }

    let first = inputs.first().map_or(Path::new("-"), |input| &input.path);
    let language = job.resolver.for_file(first).options.language;
    // As a filter, `--fix` needs standard output for the text.
    let is_filter = arguments.fix && inputs.iter().any(|input| input.origin == Origin::Stdin);
    let reporter = Reporter::new(arguments.format, language, is_filter, arguments.fix)?;
    let mut outcome = Outcome { job: &job, summary, reporter, recording, review: Review::default() };
    // A reader that goes away ends a run that only reports. One that fixes goes on to the last file.
    let mut printed = Ok(());
    for batch in inputs.chunks(BATCH) {
        let results = parallel::map(batch, |input| progress.step(job.check(input)));
        progress.suspend(|| {
            let each = batch.iter().zip(results).map(|(input, result)| outcome.add(input, result));
            let batch = each.fold(Ok(()), io::Result::and).and_then(|()| outcome.reporter.flush());
            printed = std::mem::replace(&mut printed, Ok(())).and(batch);
        });
        if printed.is_err() && !arguments.fix {
            return printed;
        }
    }
    drop(progress);
    printed.and(outcome.finish())
}
