//! What must hold for any text in any format. The fuzz targets share this file.

use fuge::Analyzer;
use fuge::checker;
use fuge::formats::{Edit, Format};
use fuge::settings::Settings;

pub fn check(analyzer: &Analyzer, format: Format, source: &str) {
    let document = match format.read(source, None) {
        Ok(document) => document,
        Err(error) => return assert!(source.is_char_boundary(error.offset)),
    };
    for (offset, _) in source.char_indices().step_by(7) {
        if let Some((span, _)) = document.word_at(offset) {
            assert!(source.get(span).is_some());
        }
    }
    let findings = checker::check(analyzer, &document, &Settings::default(), None);
    assert!(findings.is_sorted_by_key(|finding| finding.span.start));
    for finding in &findings {
        assert!(source.get(finding.span.clone()).is_some_and(|text| !text.is_empty()));
        if let Some(edit) = format.ignore_line(source, finding.span.start) {
            assert!(Edit::apply(source, [&edit]).is_some());
        }
        let Some(best) = finding.suggestions.first().filter(|best| !best.edits.is_empty()) else { continue };
        assert!(
            best.edits.iter().all(|edit| finding.span.start <= edit.span.start && edit.span.end <= finding.span.end)
        );
        let fixed = Edit::apply(source, &best.edits).expect("edits are in order");
        let fixed = format.read(&fixed, None).expect("a fix keeps the file readable");
        // A table's column may have read as German only by the words that are now one.
        let is_there = fixed.prose().contains(&best.text) || fixed.is_foreign() && !finding.certain;
        assert!(is_there, "{source:?}: {:?} became {:?}", document.prose(), fixed.prose());
    }
}
