//! Builds fuge's lexicon and training set from pinned sources, fits the scorer, and evaluates the result.

mod annotate;
mod assemble;
mod attested;
mod bound;
mod calibrate;
mod corpus;
mod counts;
mod dictionary;
mod evaluate;
mod families;
mod folds;
mod genders;
mod homographs;
mod mine;
#[cfg(test)]
mod mining_tests;
mod packages;
mod plant;
mod running_text;
mod slips;
mod sources;
mod spaces;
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
use crate::attested::Attested;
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
    /// Counts the words of the corpus, for the other steps
    Count {
        /// The folder that holds the checkouts, each under owner/name
        corpus: PathBuf,
    },
    /// Fetches the sources, mines compounds, and writes the FSTs and the training set
    Lexicon,
    /// Fits the scorer to the lexicon and the trained network, and measures it
    Calibrate {
        /// List the misses on held-out words too
        #[arg(long)]
        show: bool,
    },
    /// Prepares or measures the network for spaces
    Spaces(spaces::Arguments),
    /// Writes the compounds and folds for repeating the thesis's experiment
    Thesis,
    /// Measures links and genders on held-out words, and fails if a figure is below its floor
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
    let counts_file = Path::new(env!("CARGO_MANIFEST_DIR")).join("data").join(counts::FILE);
    let mine = || -> Result<_> {
        let sources = Sources::fetch(&work_dir.join("sources"))?;
        let mut dictionary = Dictionary::new(&sources);
        let [english, _] = &sources.foreign;
        let attested = Attested::add_to(&mut dictionary, &counts::read(&fs::read(&counts_file)?)?, english);
        let mined = mine::mine(&mut dictionary, attested);
        Ok((dictionary, mined))
    };
    match command {
        Command::Count { corpus } => replace(&counts_file, &counts::write(&counts::count(&corpus::read(&corpus)?))?)?,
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
        Command::Calibrate { show } => {
            let (dictionary, mined) = &mine()?;
            let trials = Trials::new(dictionary, mined, &data_dir);
            replace(&data_dir.join(scorer::FILE), &calibrate::calibrate(&trials)?.write())?;
            evaluate::words(&trials, show)?;
        }
        Command::Spaces(arguments) => spaces::run(&arguments, &data_dir, &work_dir)?,
        Command::Thesis => {
            let (dictionary, mined) = &mine()?;
            thesis::write(&Encoder { dictionary, mined }, &work_dir.join("thesis"))?;
        }
        Command::EvaluateWords { show } => {
            let (mut dictionary, mined) = mine()?;
            let are_links_right = evaluate::words(&Trials::new(&dictionary, &mined, &data_dir), show)?;
            let are_genders_right = genders::evaluate(&mut dictionary, &mined, Model::open(&data_dir)?, show);
            ensure!(are_links_right && are_genders_right, "a figure is below its floor");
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
