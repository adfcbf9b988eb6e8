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
mod slips;
mod sources;
mod training;
mod trial;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use fuge::model::scorer;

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
    /// Measures the model on held-out words, and fails if a figure is below its floor
    Evaluate {
        /// List the misses too
        #[arg(long)]
        show: bool,
    },
}

fn main() -> Result<()> {
    let Arguments { data_dir, work_dir, command } = Arguments::parse();
    let mut dictionary = Dictionary::new(&Sources::fetch(&work_dir.join("sources"))?);
    let mined = mine::mine(&mut dictionary);
    let encoder = Encoder { dictionary: &dictionary, mined: &mined };
    match command {
        Command::Lexicon => {
            for (name, bytes) in assemble::files(&dictionary, &mined, &Selection::all(&mined)) {
                replace(&data_dir.join(name), &bytes)?;
            }
            let line = |compound: &mine::Compound| {
                let lemma = dictionary.lemma(compound.modifier);
                let source = if compound.is_listed { "listed" } else { "seen" };
                format!(
                    "{}\t{}\t{}\t{}\t{:?}\t{source}\n",
                    compound.key, lemma.key, compound.link, compound.head, lemma.grammar.class
                )
            };
            fs::write(work_dir.join("compounds.tsv"), mined.compounds.iter().map(line).collect::<String>())?;
            encoder.write_training_set(&work_dir)
        }
        Command::Calibrate => {
            let trials = Trials::new(&dictionary, &mined, &data_dir);
            replace(&data_dir.join(scorer::FILE), &calibrate::calibrate(&trials)?.write())?;
            evaluate::words(&trials, true).map(drop)
        }
        Command::Evaluate { show } => {
            ensure!(
                evaluate::words(&Trials::new(&dictionary, &mined, &data_dir), show)?,
                "a figure is below its floor"
            );
            Ok(())
        }
    }
}

/// By renaming, since a running fuge may have the old file mapped.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let new = path.with_extension("new");
    fs::write(&new, bytes)?;
    eprintln!("{}: {} bytes", path.display(), bytes.len());
    Ok(fs::rename(new, path)?)
}
