//! `fuge check`: files are checked in parallel and reported in order.

mod diff;
mod file;
mod read;
mod walk;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::builder::styling::AnsiColor;
use fuge::Analyzer;
use fuge::prose::Vocabulary;
use fuge::settings::{self, Resolver};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish};

use self::file::{Checked, Job};
use self::read::Unchecked;
use self::walk::{Input, Origin};
use super::args::Check;
use super::report::{Reporter, Summary};
use super::{Status, parallel, print_error, print_note};

/// Files whose results are held at once, until they are printed in order.
const BATCH: usize = 256;

/// Shorter runs show no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

pub fn run(analyzer: &Analyzer, arguments: &Check, status: &mut Status) -> io::Result<()> {
    let mut summary = Summary::default();
    let result = check_all(analyzer, arguments, &mut summary);
    *status = summary.status();
    result?;
    _ = writeln!(io::stderr(), "{}", summary.line());
    Ok(())
}

fn check_all(analyzer: &Analyzer, arguments: &Check, summary: &mut Summary) -> io::Result<()> {
    let resolver = Arc::new(
        Resolver::new(settings::user_file(), settings::system_language()).with_sensitivity(arguments.sensitivity),
    );
    let (mut inputs, errors) = walk::inputs(&arguments.paths(), arguments.stdin_filename.as_deref(), &resolver);
    errors.into_iter().for_each(|error| fail(summary, error));

    let reads_stdin = inputs.iter().any(|input| input.origin == Origin::Stdin);
    let stdin = &if reads_stdin { read::read_stdin() } else { Ok(Vec::new()) }.unwrap_or_else(|error| {
        inputs.retain(|input| input.origin != Origin::Stdin);
        fail(summary, format!("standard input: {error}"));
        Vec::new()
    });

    let passes = if arguments.across_files { 2 } else { 1 };
    let progress = Progress::new(inputs.len() * passes);
    let mut job = Job { analyzer, arguments, resolver: &resolver, stdin, vocabulary: None, drained: <_>::default() };
    if arguments.across_files {
        let mut all = Vocabulary::default();
        for batch in inputs.chunks(BATCH) {
            let each = parallel::map(batch, |input| progress.step(job.words_of(input)));
            each.into_iter().flatten().for_each(|words| all.merge(words));
        }
        job.vocabulary = Some(all);
    }

    let first = inputs.first().map_or(Path::new("-"), |input| &input.path);
    let language = resolver.for_file(first).options.language;
    // As a filter, `--fix` needs standard output for the text.
    let mut reporter = Reporter::new(arguments.format, language, arguments.fix && reads_stdin)?;
    for batch in inputs.chunks(BATCH) {
        let results = parallel::map(batch, |input| progress.step(job.check(input)));
        progress.0.suspend(|| {
            let mut each = batch.iter().zip(results);
            each.try_for_each(|(input, result)| report(&job, input, result, &mut reporter, summary))?;
            reporter.flush()
        })?;
    }
    drop(progress);
    resolver.problems().into_iter().for_each(|problem| fail(summary, problem.to_string()));
    reporter.finish(summary)
}

fn report(
    job: &Job<'_>,
    input: &Input,
    mut result: Result<Checked, Unchecked>,
    reporter: &mut Reporter,
    summary: &mut Summary,
) -> io::Result<()> {
    if job.arguments.fix && input.origin == Origin::Stdin {
        // An editor replaces its buffer with this output, so the text comes back whatever happened.
        let fixed = result.as_mut().ok().and_then(|checked| checked.fixed_input.take());
        io::stdout().write_all(fixed.as_deref().unwrap_or(job.stdin))?;
        io::stdout().flush()?;
    }
    match result {
        Ok(checked) => {
            summary.add(&checked.report, checked.fixes);
            if let Some(refusal) = checked.refusal {
                fail(summary, format!("{}: {refusal}", input.name()));
            }
            return if job.arguments.diff { diff::print(&checked.diff) } else { reporter.add(&checked.report) };
        }
        Err(Unchecked::Skipped(reason)) => {
            summary.skipped += 1;
            if !job.is_choosy(input) {
                print_note(AnsiColor::Cyan, "note", format_args!("{}: skipped, since {reason}", input.name()));
            }
        }
        Err(Unchecked::Failed { line, message }) => {
            let line = line.map(|line| format!(":{line}")).unwrap_or_default();
            fail(summary, format!("{}{line}: {message}", input.name()));
        }
    }
    Ok(())
}

fn fail(summary: &mut Summary, error: String) {
    print_error(&error);
    summary.errors.push(error);
}

impl Check {
    fn paths(&self) -> Vec<PathBuf> {
        match &*self.paths {
            [] => vec![if self.stdin_filename.is_some() { "-" } else { "." }.into()],
            paths => paths.to_vec(),
        }
    }
}

/// Drawn on standard error, if that is a terminal.
struct Progress(ProgressBar);

impl Progress {
    fn new(steps: usize) -> Self {
        let bar = ProgressBar::with_draw_target(Some(steps as u64), ProgressDrawTarget::hidden());
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    fn step<T>(&self, result: T) -> T {
        if self.0.is_hidden() && self.0.elapsed() > PATIENCE && io::IsTerminal::is_terminal(&io::stderr()) {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.inc(1);
        result
    }
}
