//! The scorer's input, by name. A scorer carries the names that it was fitted to, so a clue whose meaning changes
//! needs a new one.

macro_rules! clues {
    ($($(#[$doc:meta])* $group:ident: $Group:ident { $($clue:ident,)* })*) => {
        $($(#[$doc])* pub struct $Group { $(pub $clue: f32,)* })*

        /// The clues to one suspect. Counts and probabilities are logarithms, and a lead is a difference of costs.
        pub struct Clues { $(pub $group: $Group,)* }

        pub const CLUE_NAMES: &[&str] = &[$($(stringify!($clue),)*)*];

        impl Clues {
            pub fn to_array(&self) -> ClueValues {
                [$($(self.$group.$clue,)*)*]
            }
        }
    };
}

/// In the order of [`CLUE_NAMES`].
pub type ClueValues = [f32; CLUE_NAMES.len()];

clues! {
    /// How the twin compares with the word's other readings.
    readings: ReadingClues {
        twin_cost, lead_over_word, lead_over_other_cut, lead_over_other_link, lead_over_unknown_start,
        lead_over_unknown_end, lead_over_relinked, lead_over_twin_parts, twin_is_known, twin_zipf, twin_is_listed,
        twin_is_compound, pair_is_known, pair_zipf,
    }
    /// What the family and the network say of the written link and the right one.
    links: LinkClues {
        written_probability, right_probability, written_prior, right_prior, written_members, right_members, members,
        written_listed, written_relatives, right_relatives, head_leaning, written_is_plural, right_is_plural,
        right_is_genitive, ends_in_schwa, written_is_unheard_of, written_like_members, right_like_members,
        written_like_share,
        written_in_corpus, right_in_corpus, written_corpus_share, written_hyphenated, right_hyphenated,
        head_leaning_to_right,
    }
    /// How much the parts look like those of a compound, and how much like those of a name.
    parts: PartClues {
        word_length, form_length, next_length, is_inner, cost_before, later_modifiers, modifier_cost, rest_cost,
        is_verb, is_adjective, is_particle, is_suffix, lemma_zipf, lemma_is_countable, lemma_is_name, right_form_lead,
        written_form_lead, has_parts, form_zipf, form_is_name, form_is_foreign, head_zipf, head_is_name,
        head_is_foreign, head_is_participle, head_is_noun, head_is_lower_case, head_members, head_name_share,
        form_is_loan, is_feminine, has_no_gender, ends_in_vowel, has_noun_suffix, head_is_loan,
    }
    /// The innocent readings: the best that cuts the word elsewhere, and the best with another lemma at the joint.
    rivals: RivalClues {
        cut_cost, cut_link_cost, cut_modifiers, cut_starts_with_loan, cut_head_cost, cut_head_length, cut_head_is_true,
        cut_head_is_loan, lemma_link_cost, other_lemma_is_verb,
    }
    /// What kind of slip it would be.
    slip: SlipClues {
        letter_is_missing, letter_is_doubled, writes_bare, writes_genitive, writes_plural, writes_stem, writes_s,
        wants_bare, wants_genitive, wants_plural, is_before_s, link_is_swallowed,
    }
}
