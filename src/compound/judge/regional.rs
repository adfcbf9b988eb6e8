//! Compounds that are right in Austria or Switzerland only.

use super::suspect::Slip;
use super::verdict::{Correction, LIKELY, Verdict};
use crate::compound::Analyzer;
use crate::compound::lattice::{Edge, Lattice, unknown_cost};
use crate::grammar::{Key, Link, Region, RegionalLink};

/// A known word is only regional if Germany's form is commoner by this much, as a logarithm.
const STANDARD_LEAD: f32 = 0.5;
/// How much worse than the best reading the regional one may be.
const LEEWAY: f32 = 0.5;

impl Analyzer {
    /// The verdict on a word for a reader in a region, from the one that holds where none is set.
    pub(crate) fn for_region(&self, key: &Key, verdict: Verdict, region: Option<Region>) -> Verdict {
        let Some(region) = region else { return verdict };
        let is_right_there = |correction: &Correction| {
            let mut links = RegionalLink::ending(&key.as_str()[..correction.form.end]);
            matches!(correction.slip, Slip::Link(_)) && links.any(|link| link.regions.contains(&region))
        };
        match region {
            Region::Germany if verdict.probability() >= LIKELY => verdict,
            Region::Germany => self.in_germany(key).map_or(verdict, |standard| Verdict::of(vec![standard])),
            _ => Verdict::of(verdict.corrections().iter().filter(|it| !is_right_there(it)).cloned().collect()),
        }
    }

    /// How Germany writes a compound that starts with a regional link.
    fn in_germany(&self, key: &Key) -> Option<Correction> {
        RegionalLink::starting(key.as_str()).find_map(|regional| {
            let lattice = Lattice::new(&self.lexicon, key);
            let is_regional = |edge: &&Edge| {
                (edge.start, edge.end, edge.link) == (0, regional.form.len(), regional.link)
                    && edge.lemma(key) == regional.lemma
            };
            let edge = lattice.edges().filter(is_regional).min_by(|a, b| a.cost().total_cmp(&b.cost()))?;
            let head = lattice.best_from(edge.end)?.head;
            let zipf = |key: &Key| Some(self.lexicon.word_or_lemma(key.as_str(), head.ending)?.zipf.get());
            let twin =
                |(link, cost): (Link, f32)| Some((link, cost, key.with(0..edge.end, &link.apply(&regional.lemma)?)));
            let costs = self.lexicon.link_costs(&edge.modifier, false);
            let twins = costs.each().filter(|&(link, _)| link != edge.link).filter_map(twin);
            let merit = |(_, cost, twin): &(_, f32, Key)| zipf(twin).unwrap_or(-cost);
            let (link, _, twin) = twins.max_by(|a, b| merit(a).total_cmp(&merit(b)))?;

            let cost = lattice.cost_through(edge) - edge.link_cost;
            let is_read_so = head.is_true_head() && cost < (lattice.cost() + LEEWAY).min(unknown_cost(key.len()));
            let is_rarer = zipf(key).is_none_or(|own| zipf(&twin).is_some_and(|other| other >= own + STANDARD_LEAD));
            let is_only_regional = regional.has_head(&head.ending.lemma_of(&key.as_str()[edge.end..]))
                || !regional.regions.contains(&Region::Germany) && is_read_so && is_rarer;
            is_only_regional.then(|| Correction {
                probability: 1.0,
                slip: Slip::Link(link),
                form: 0..edge.end,
                modifier: edge.modifier,
                written: edge.link,
                twin,
                is_beyond_doubt: false,
            })
        })
    }
}
