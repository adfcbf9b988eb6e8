//! The table, the sieve and the training set for judging spaces. No text is labelled: compounds are torn apart.

mod counts;
mod dice;
mod evaluate;
mod examples;
mod labels;
mod lessons;
mod neighbours;
mod sieve;
mod tear;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, Subcommand};
use fuge::Analyzer;
use fuge::lexicon::Lexicon;
use fuge::model::Model;
use fuge::model::spaces::usage;

use self::counts::Counts;
use crate::packages::WORDFREQ;
use crate::sources::frequencies;

#[derive(Args)]
pub struct Arguments {
    /// The folder with a checkout of each source of the corpus, under OWNER/NAME
    corpus: PathBuf,
    #[command(subcommand)]
    step: Step,
}

#[derive(Subcommand)]
enum Step {
    /// Writes usage.bin, and the training set for models/train/spaces.py
    Prepare,
    /// Prints the torn compounds that are found, and the alarms, on the held-out pages
    Evaluate {
        /// List the alarms too
        #[arg(long)]
        show: bool,
    },
}

pub fn run(Arguments { corpus, step }: &Arguments, data_dir: &Path, work_dir: &Path) -> Result<()> {
    let sources = work_dir.join("sources");
    let (held_out, lessons): (Vec<_>, Vec<_>) =
        lessons::read(corpus, &sources)?.into_iter().partition(lessons::Lesson::is_held_out);
    let lexicon = Lexicon::open(data_dir)?;
    match step {
        Step::Prepare => {
            let analyzer = Analyzer::new(lexicon, Model::embedded());
            let english = frequencies(&WORDFREQ.fetch(&sources)?, "en")?;
            let english = english.into_iter().map(|(word, uses)| (word, uses.log10())).collect();
            let counts = Counts::of(&analyzer, &lessons, english);
            let examples = examples::Examples::of(&analyzer, &counts, &lessons)?;
            let table = counts.table(None, &sieve::fit(&examples.rows));
            crate::replace(&data_dir.join(usage::FILE), &table)?;
            examples.write(&usage::Usage::from_bytes(table)?, &work_dir.join("spaces"))
        }
        Step::Evaluate { show } => {
            evaluate::report(&Analyzer::new(lexicon, Model::open(data_dir)?), &held_out, *show);
            Ok(())
        }
    }
}
