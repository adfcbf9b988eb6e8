use fuge::prose::Vocabulary;
use fuge::rules::{self, Options, Rule};

use crate::{ANALYZER, assert_fixes, assert_silent, fixed, hits, hits_with};

#[test]
fn the_rarer_form_points_to_the_other() {
    let prose = "Schadenersatz, des Schadensersatzes, Schadenersatz";
    let [hit] = &hits(prose)[..] else { panic!("{:?}", hits(prose)) };
    assert_eq!((hit.rule, &prose[hit.range.clone()], hit.certain), (Rule::InconsistentLink, "Schadensersatzes", false));
    assert_eq!(hit.suggestions, ["Schadenersatzes"]);
    assert_eq!(hit.related, Some(0..13));
}

#[test]
fn it_holds_in_longer_and_in_new_compounds() {
    assert_fixes(&[
        ("Dokumenttyp Dokumententypen Dokumenttypen", "Dokumenttyp Dokumenttypen Dokumenttypen"),
        (
            "Schadensersatzkalender Schadensersatzkalender SCHADENERSATZKALENDER",
            "Schadensersatzkalender Schadensersatzkalender SCHADENSERSATZKALENDER",
        ),
    ]);
}

#[test]
fn a_tie_gives_one_hint() {
    assert_eq!(hits("Schadenersatz Schadensersatz").len(), 1);
}

#[test]
fn the_settings_decide_the_house_style() {
    let options = Options { prefer: ["Schadensersatz"].into_iter().collect(), ..Options::default() };
    for prose in ["Schadenersatz Schadenersatzes Schadensersatz", "Schadenersatz Schadenersatzes Schadenersatz"] {
        assert_eq!(fixed(prose, &hits_with(prose, &options)), "Schadensersatz Schadensersatzes Schadensersatz");
    }
}

#[test]
fn a_run_counts_all_its_files() {
    let files = ["Schadenersatz", "Schadensersatz, Schadensersatzes"];
    let mut run = Vocabulary::default();
    files.iter().for_each(|file| run.merge(Vocabulary::of(file)));
    let counts = files.map(|file| rules::check(&ANALYZER, file, &Options::default(), Some(&run)).len());
    assert_eq!(counts, [1, 0]);
}

#[test]
fn different_words_are_no_variants() {
    assert_silent(&[
        "Landmann Landsmann Landsmann",
        "Gasthaus Gästehaus Gästehaus",
        "Landrecht Landesrecht Landesrecht",
        "Staatsbund Staatenbund Staatenbund",
        "Schadenersatz https://example.org/Schadensersatz https://example.org/Schadensersatz",
    ]);
}
