use fuge::grammar::Region::{self, Austria, Germany, Switzerland};
use fuge::rules::{Hit, Options};

use crate::{assert_fixes, assert_silent, fixed, hits_with};

fn hits_in(region: Region, prose: &str) -> Vec<Hit> {
    hits_with(prose, &Options { region: Some(region), ..Options::default() })
}

#[test]
fn without_a_region_the_established_compounds_of_each_pass() {
    assert_silent(&["Zugsverkehr", "Zugsbegleiterinnen", "Aufnahmsprüfung", "Wartsaal", "Auslandreise", "Badzimmer"]);
    assert_silent(&["Rindsterrine", "Werksfeuerwerk"]);
}

#[test]
fn a_regional_modifier_does_not_pass_before_any_head() {
    assert_fixes(&[("Sonnbrille", "Sonnenbrille"), ("Zugsspitze", "Zugspitze"), ("Sonncreme", "Sonnencreme")]);
}

#[test]
fn a_region_makes_new_compounds_in_its_own_way_only() {
    let flagged = |word| [Austria, Switzerland, Germany].map(|region| !hits_in(region, word).is_empty());
    assert_eq!(flagged("Aufnahmsgerät"), [false, true, true]);
    assert_eq!(flagged("Wartschlange"), [true, false, true]);
    assert_eq!(flagged("Arbeitzimmer"), [true, true, true]);
}

#[test]
fn in_germany_a_form_that_is_only_regional_is_reported_and_never_certain() {
    let prose = "Zugsverkehr, Fabriksarbeitern, Badzimmer, Adventkalender, Spitalsfinanzierungsdebatte, Zugs-Ticket";
    let hits = hits_in(Germany, prose);
    assert!(fixed(prose, &hits).starts_with("Zugverkehr, Fabrikarbeitern, Badezimmer, Adventskalender, Spitalf"));
    assert!(hits.iter().all(|hit| !hit.certain));
    assert_eq!(hits_in(Germany, "Sonntag Sonnabend Mittagessen Bahnhofstraße Werksleiter Badmöbel Aufzugsschacht"), []);
}

#[test]
fn only_taxes_go_without_their_s() {
    assert_silent(&["Schenkungsteuer", "Vergnügungsteuerbescheid", "Verpackungsteuern"]);
    assert_fixes(&[("Lüftungsteuergerät", "Lüftungssteuergerät"), ("Heizungsteuerung", "Heizungssteuerung")]);
}
