//! When a suggestion may be applied unseen. No reader knows every template language, so a place has to show that it
//! is text: one that does not is only reported. Whether the file itself qualifies is for [`File`](super::File) to say.

mod line;
mod place;
mod spelling;
mod will;
mod word;

use rustc_hash::FxHashSet;

use self::place::Place;
use super::hold::Hold;
use crate::formats::Document;
use crate::lexicon::Lexicon;
use crate::rules::Hit;
use crate::settings::Settings;

/// The policy for the hits of one document.
pub(super) struct Policy<'a> {
    lexicon: &'a Lexicon,
    document: &'a Document<'a>,
    settings: &'a Settings,
    /// The flagged words that also stand where the file is no text.
    names: FxHashSet<&'a str>,
}

impl<'a> Policy<'a> {
    pub fn new(lexicon: &'a Lexicon, document: &'a Document<'a>, settings: &'a Settings, hits: &[Hit]) -> Self {
        Self { lexicon, document, settings, names: spelling::names(document, hits) }
    }

    /// For a hit whose first suggestion can be written.
    pub fn hold(&self, hit: &Hit) -> Option<Hold> {
        let place = Place::new(self.document, hit.range.clone());
        if !self.settings.problems.is_empty() {
            Some(Hold::BrokenSettings)
        } else if will::is_marked_sic(&place) {
            Some(Hold::Sic)
        } else if will::touches_accepted(&self.settings.options.accepted, place.text(), hit.suggestions.first()?) {
            Some(Hold::Accepted)
        } else if !place.has_plain_sides() || !line::reads_as_text(self.lexicon, &place) {
            Some(Hold::Code)
        } else if place.sets_a_word_off() {
            Some(Hold::SetOff)
        } else if self.names.contains(place.text()) || spelling::is_in_source_text(&place) {
            Some(Hold::Name)
        } else {
            None
        }
    }

    /// Whether the words around a hit give it an innocent reading that the rule did not see.
    pub fn doubts_word(&self, hit: &Hit) -> bool {
        let place = Place::new(self.document, hit.range.clone());
        word::continues_last_word(self.lexicon, &place) || word::is_set_against(&place, &hit.suggestions[0])
    }
}
