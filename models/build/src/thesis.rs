//! The data for repeating Callow's experiment: as many compounds as that thesis had, with its shares of links.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use fuge::grammar::Link;

use crate::folds::{FOLDS, fold_of, hash};
use crate::mine::Compound;
use crate::training::Encoder;

const COMPOUNDS: usize = 24_819;
/// Table 4.2, which counts one training set.
const LINKS: [(Link, usize); 8] = [
    (Link::S, 5470),
    (Link::N, 1107),
    (Link::En, 392),
    (Link::Er, 88),
    (Link::E, 66),
    (Link::Es, 10),
    (Link::Ens, 1),
    (Link::None, 15_240),
];

type FoldOf<'a> = &'a dyn Fn(&Compound) -> usize;

/// Writes `compounds.tsv`, and a `train` and a `test` table for each fold of each of the two splits.
pub fn write(encoder: &Encoder<'_>, folder: &Path) -> Result<()> {
    let compounds = draw(&encoder.mined.compounds)?;
    let splits: [(&str, FoldOf<'_>); 2] = [
        ("random", &|compound| fold_of("thesis", &compound.key)),
        ("by-modifier", &|compound| fold_of("thesis", encoder.root(compound))),
    ];
    for (name, fold_of) in splits {
        for fold in 0..FOLDS {
            let (test, train): (Vec<_>, Vec<_>) = compounds.iter().partition(|compound| fold_of(compound) == fold);
            let folder = folder.join(name).join(fold.to_string());
            encoder.write(&folder.join("train"), &encoder.training_rows(&train, |_| true))?;
            encoder.write(&folder.join("test"), &encoder.rows(train, &test))?;
        }
    }
    let line = |compound: &&Compound| {
        let Compound { head, key, link, .. } = compound;
        let [random, by_modifier] = splits.map(|(_, fold_of)| fold_of(compound));
        format!("{}\t{head}\t{key}\t{link}\t{random}\t{by_modifier}\n", encoder.dictionary.lemma(compound.modifier).key)
    };
    let lines: String = compounds.iter().map(line).collect();
    Ok(fs::write(
        folder.join("compounds.tsv"),
        format!("modifier\thead\tcompound\tlink\trandom\tby-modifier\n{lines}"),
    )?)
}

/// From the compounds that were counted in running text, as those of a newspaper corpus would be.
fn draw(mined: &[Compound]) -> Result<Vec<&Compound>> {
    let total: usize = LINKS.iter().map(|row| row.1).sum();
    let mut pool: Vec<_> =
        mined.iter().filter(|compound| compound.uses > 0.0 && compound.page_group.is_none()).collect();
    pool.sort_by_cached_key(|compound| hash("draw", &compound.key));
    let mut drawn = Vec::new();
    for (link, count) in LINKS {
        // The last link makes up for the rounding.
        let wanted = if link == Link::None { COMPOUNDS - drawn.len() } else { (count * COMPOUNDS + total / 2) / total };
        drawn.extend(pool.iter().filter(|compound| compound.link == link).take(wanted));
    }
    ensure!(drawn.len() == COMPOUNDS, "too few compounds were mined");
    Ok(drawn)
}
