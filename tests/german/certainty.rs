//! Each ground on which the judge leaves a correction to the writer.

use crate::{assert_silent, hits};

#[test]
fn a_flagged_word_is_not_certain_where_no_rule_holds_without_exception() {
    for (word, ground) in [
        ("Lüftungsteuergerät", "it may be a tax"),
        ("Produktionplaner", "English has -ion too"),
        ("Himmelkörper", "much of the family has no link"),
        ("Bedienungfreundlich", "the rule for -ung is one for nouns"),
        ("Festungtor", "the correction is not likely enough"),
    ] {
        let hits = hits(word);
        assert!(hits.len() == 1 && !hits[0].certain, "{ground}: {hits:?}");
    }
}

#[test]
fn a_form_of_a_known_word_passes() {
    assert_silent(&["Betriebstätten"]);
}
