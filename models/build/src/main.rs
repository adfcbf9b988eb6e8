//! Builds fuge's lexicon and training set from pinned sources, fits the scorer, and evaluates the result.

mod annotate;
mod assemble;
mod bound;
mod calibrate;
mod dictionary;
mod evaluate;
mod families;
mod folds;
mod homographs;
mod mine;
mod packages;
mod plant;
mod running_text;
mod slips;
mod sources;
mod thesis;
mod training;
mod trial;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use fuge::Analyzer;
use fuge::lexicon::Lexicon;
use fuge::model::{Model, scorer};

use crate::assemble::Selection;
use crate::dictionary::Dictionary;
use crate::sources::Sources;
use crate::training::Encoder;
use crate::trial::Trials;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// The folder of the shipped files
    #[arg(long, global = true, default_value = "models")]
    data_dir: PathBuf,
    /// The folder for downloads and training sets
    #[arg(long, global = true, default_value = "target/data")]
    work_dir: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Fetches the sources, mines compounds, and writes the FSTs and the training set
    Lexicon,
    /// Fits the scorer to the lexicon and the trained network
    Calibrate,
    /// Writes the compounds and folds for repeating the thesis's experiment
    Thesis,
    /// Measures the model on held-out words, and fails if a figure is below its floor
    EvaluateWords {
        /// List the misses too
        #[arg(long)]
        show: bool,
    },
    /// Measures the rules on German text, and fails if a figure is below its floor
    EvaluateText {
        /// List the alarms too
        #[arg(long)]
        show: bool,
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
}

fn main() -> Result<()> {
    let Arguments { data_dir, work_dir, command } = Arguments::parse();
    let mine = || -> Result<_> {
        let mut dictionary = Dictionary::new(&Sources::fetch(&work_dir.join("sources"))?);
        let mined = mine::mine(&mut dictionary);
        Ok((dictionary, mined))
    };
    match command {
        Command::Lexicon => {
            let (dictionary, mined) = &mine()?;
            fs::create_dir_all(&data_dir)?;
            for (name, bytes) in assemble::files(dictionary, mined, &Selection::all(mined)) {
                replace(&data_dir.join(name), &bytes)?;
            }
            let lines: String = mined.compounds.iter().map(|compound| compound.to_line(dictionary)).collect();
            fs::write(work_dir.join("compounds.tsv"), lines)?;
            Encoder { dictionary, mined }.write_training_set(&work_dir)?;
        }
        Command::Calibrate => {
            let (dictionary, mined) = &mine()?;
            let trials = Trials::new(dictionary, mined, &data_dir);
            replace(&data_dir.join(scorer::FILE), &calibrate::calibrate(&trials)?.write())?;
        }
        Command::Thesis => {
            let (dictionary, mined) = &mine()?;
            thesis::write(&Encoder { dictionary, mined }, &work_dir.join("thesis"))?;
        }
        Command::EvaluateWords { show } => {
            let (dictionary, mined) = &mine()?;
            ensure!(evaluate::words(&Trials::new(dictionary, mined, &data_dir), show)?, "a figure is below its floor");
        }
        Command::EvaluateText { show, files } => {
            let analyzer = Analyzer::new(Lexicon::open(&data_dir)?, Model::open(&data_dir)?);
            ensure!(running_text::evaluate(&analyzer, &files, show)?, "a figure is below its floor");
        }
    }
    Ok(())
}

/// By renaming, since a running fuge may have the old file mapped.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let new = path.with_extension("new");
    fs::write(&new, bytes)?;
    eprintln!("{}: {} bytes", path.display(), bytes.len());
    Ok(fs::rename(new, path)?)
}
