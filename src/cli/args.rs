//! The commands and their flags. The doc comments are the help text.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand};
use encoding_rs::Encoding;
use fuge::checker::Fixes;
use fuge::rules::Sensitivity;

use super::report::ReportFormat;

/// Checks German compounds: Arbeitzimmer → Arbeitszimmer, LDAP Server → LDAP-Server
#[derive(Parser)]
#[command(name = "fuge", bin_name = "fuge", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Use the lexicon and model in this folder in place of the embedded ones
    #[arg(long, global = true, value_name = "DIR", display_order = 100)]
    pub data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Check files, folders or standard input
    #[command(after_help = "Exit status: 0 clean, 1 findings (hints never count), 2 could not do the job")]
    Check(Check),
    /// Add words to `accept` in the nearest fuge.toml, or in a new one in the working folder
    Accept {
        /// A word, a phrase in quotes, or a pattern such as 'Kategorie*'
        #[arg(value_name = "WORD", required = true)]
        words: Vec<String>,
    },
    /// Copy a Word file, with each first suggestion as a tracked change and its reason as a comment
    Annotate {
        #[arg(value_name = "IN.docx")]
        input: PathBuf,
        #[arg(value_name = "OUT.docx")]
        output: PathBuf,
    },
    /// Make a compound from parts (Arbeit Zimmer) or a phrase (Haus für Hunde)
    Join(Join),
    /// Show the parts and links of compounds
    Split {
        /// Without any, each line of standard input is a word
        #[arg(value_name = "WORD")]
        words: Vec<String>,
    },
    /// Show the evidence and the verdict on a word, or on words that stand apart
    Explain { word: String },
    /// Run the language server on standard input and output
    Lsp {
        /// Changes nothing; some editors pass it
        #[arg(long)]
        stdio: bool,
    },
    /// Serve LanguageTool's HTTP API on this machine, for LibreOffice and other programs
    Serve {
        /// 0 picks a free one
        #[arg(long, value_name = "N", default_value_t = 8081)]
        port: u16,
    },
    /// Show the version, the data files and the engine
    Info {
        /// Print the credits and licence terms of the data
        #[arg(long)]
        licenses: bool,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
#[command(group = ArgGroup::new("fixing").args(["fix", "diff"]))]
pub struct Check {
    /// Files and folders, or - for standard input [default: the working folder]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
    /// Apply the fixes that are certain, and report what is left
    #[arg(long)]
    pub fix: bool,
    /// Show what --fix would change, as a unified diff
    #[arg(long, conflicts_with_all = ["fix", "format"])]
    pub diff: bool,
    /// With --fix or --diff, apply every first suggestion, though never in code or locked text
    #[arg(long, requires = "fixing")]
    pub unsafe_fixes: bool,
    /// Decide on each finding with one key
    #[arg(long, short, conflicts_with_all = ["fixing", "format", "write_baseline"])]
    pub interactive: bool,
    /// Report and fix only the findings that this file does not record
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Record all findings in this file, for --baseline
    #[arg(long, value_name = "FILE", conflicts_with_all = ["baseline", "diff", "format"])]
    pub write_baseline: Option<PathBuf>,
    /// Compare spellings across all files, not only within each
    #[arg(long)]
    pub across_files: bool,
    /// With strict, also show the findings that are less sure [default: as in fuge.toml, else normal]
    #[arg(long, value_parser = PossibleValuesParser::new(["normal", "strict"]).map(sensitivity))]
    pub sensitivity: Option<Sensitivity>,
    /// The encoding of files that have no byte order mark and are not UTF-8, such as windows-1252
    #[arg(long, value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
    /// Treat standard input as this file, for its format, its settings and the report
    #[arg(long, value_name = "PATH")]
    pub stdin_filename: Option<PathBuf>,
    /// Skip the named files that would be skipped in a folder, such as code and configuration
    #[arg(long)]
    pub skip_unrelated: bool,
    /// List each file with its format, or with the reason why it is skipped
    #[arg(long, short)]
    pub verbose: bool,
}

impl Check {
    pub fn paths(&self) -> Vec<PathBuf> {
        match &*self.paths {
            [] => vec![if self.stdin_filename.is_some() { "-" } else { "." }.into()],
            paths => paths.to_vec(),
        }
    }

    /// None where nothing is to be fixed.
    pub fn fixes(&self) -> Option<Fixes> {
        (self.fix || self.diff).then_some(if self.unsafe_fixes { Fixes::Unsafe } else { Fixes::Certain })
    }
}

#[derive(Args)]
pub struct Join {
    /// Without any, each line of standard input holds the parts of one compound
    #[arg(value_name = "PART")]
    pub parts: Vec<String>,
    /// List up to N forms, with their probabilities
    #[arg(long, value_name = "N")]
    pub top: Option<NonZeroUsize>,
    /// Ask only the network, without looking the compound up
    #[arg(long)]
    pub model_only: bool,
}

fn sensitivity(name: String) -> Sensitivity {
    if name == "strict" { Sensitivity::Strict } else { Sensitivity::Normal }
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("not a known encoding; try windows-1252, iso-8859-15, macintosh or utf-16le")
}
