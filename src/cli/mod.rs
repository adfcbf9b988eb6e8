//! The command line.

mod accept;
mod annotate;
mod args;
mod check;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap;
pub mod onnxruntime;
mod parallel;
mod report;
mod status;
mod text;
mod words;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};
use fuge::Analyzer;
use fuge::lexicon::Lexicon;
use fuge::model::Model;

use self::args::{Arguments, Command};
use self::status::{Status, print_error, print_warning};

pub fn run(find_onnxruntime: fn() -> Option<PathBuf>) -> ExitCode {
    let Arguments { command, data_dir } = Arguments::parse();
    // A server's memory counts for more than its start.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if !matches!(command, Command::Lsp { .. } | Command::Serve { .. }) {
        heap::prefer_huge_pages();
    }
    let result = analyzer(data_dir.as_deref(), find_onnxruntime()).and_then(|analyzer| dispatch(command, analyzer));
    result.unwrap_or_else(|error| {
        print_error(format_args!("{error:#}"));
        ExitCode::from(Status::Failed as u8)
    })
}

fn analyzer(data_dir: Option<&Path>, onnxruntime: Option<PathBuf>) -> Result<Analyzer> {
    let (lexicon, mut model) = match data_dir {
        Some(folder) => (Lexicon::open(folder)?, Model::open(folder)?),
        None => (Lexicon::embedded(), Model::embedded()),
    };
    if let Some(library) = onnxruntime {
        model = model.with_onnxruntime(library).context("ORT_DYLIB_PATH")?;
    }
    Ok(Analyzer::new(lexicon, model))
}

fn dispatch(command: Command, analyzer: Analyzer) -> Result<ExitCode> {
    // Kept apart from the result, so that it outlasts a closed pipe.
    let mut status = Status::Clean;
    let result = match command {
        Command::Lsp { stdio: _ } => return Ok(crate::lsp::serve(analyzer)),
        Command::Check(arguments) => check::run(&analyzer, &arguments, &mut status)?,
        Command::Accept { words } => Ok(accept::run(&words)?),
        Command::Annotate { input, output } => Ok(annotate::run(&analyzer, &input, &output)?),
        Command::Serve { port } => return crate::http::serve(analyzer, port),
        Command::Join(arguments) => words::join(&analyzer, &arguments, &mut status),
        Command::Split { words } => words::split(&analyzer, &words, &mut status),
        Command::Explain { word } => words::explain(&analyzer, &word),
        Command::Info { licenses: true } => writeln!(io::stdout(), "{}", analyzer.lexicon().notice().trim_end()),
        Command::Info { licenses: false } => info(&analyzer),
        Command::Completions { shell } => {
            // The generator panics where it cannot write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "fuge", &mut script);
            io::stdout().write_all(&script)
        }
    };
    if let Some(failure) = analyzer.model().load_failure() {
        print_warning(format_args!("using the built-in engine: {failure}"));
    }
    match result.and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error).context("cannot write the output"),
        // onnxruntime's exit handlers only free memory, and take a fifth of a short run.
        // SAFETY: all work is done and all output is written.
        _ => unsafe { libc::_exit(status as i32) },
    }
}

fn info(analyzer: &Analyzer) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "fuge {}", env!("CARGO_PKG_VERSION"))?;
    writeln!(out, "engine: {}", analyzer.model().engine())?;
    for file in analyzer.lexicon().files().into_iter().chain(analyzer.model().files()) {
        writeln!(out, "data: {} ({} bytes)", file.name, indicatif::HumanCount(file.bytes as u64))?;
    }
    match fuge::settings::user_file() {
        Some(file) => writeln!(out, "user settings: {}", file.display()),
        None => Ok(()),
    }
}
