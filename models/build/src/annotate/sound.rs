//! Hearing a compound in Wiktionary's IPA: each part keeps its sound and its stress, and the first has the main one.
//! That tells `Apfelmus` from `Narzissmus`, and `Tagesration` from `Frustration`.

use crate::dictionary::Dictionary;

const MAIN_STRESS: char = 'ˈ';
const SIDE_STRESS: char = 'ˌ';
const VOWELS: &str = "aeiouyæøœɐɑɒɔəɛɜɪʊʌʏ";
/// Under a vowel that makes no syllable.
const GLIDE: [char; 2] = ['\u{32f}', '\u{311}'];
/// Under or over a consonant that makes one.
const SYLLABIC: [char; 2] = ['\u{329}', '\u{30d}'];

/// How well a word's sound fits some cut, from worst to best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Unlike,
    /// The head has its own sound, but the main stress too: `Jahrzehnt`, `Frustration`.
    Doubtful,
    Like,
    /// The head has its own sound, and a stress after the main one.
    Clear,
}

/// `None` where the word's sound is not known. All three are keys.
pub fn fit(dictionary: &Dictionary, word: &str, modifier: &str, head: &str) -> Option<Fit> {
    let sounds = |key: &str| dictionary.pronunciations.get(key).into_iter().flat_map(|sounds| sounds.split('|'));
    let head_syllables = sounds(head).map(|sound| stresses(sound).len()).next().unwrap_or_else(|| vowel_groups(head));
    let fit = |sound: &str| {
        let (letters, stresses) = (letters(sound), stresses(sound));
        let (of_modifier, of_head) = stresses.split_at(stresses.len().saturating_sub(head_syllables));
        // A glottal stop stands before a head's first vowel, unlike that of `Ball|ast`.
        let is_apart = !head.starts_with(['a', 'e', 'i', 'o', 'u']) || sound.contains('ʔ');
        let ends_in_head = sounds(head).any(|head| letters.ends_with(&self::letters(head)));
        let has_head = is_apart && ends_in_head;
        let has_modifier = sounds(modifier).any(|modifier| letters.starts_with(&self::letters(modifier)));
        // The stress of `Ab|treibung` falls before the t.
        let marked = sound.match_indices([MAIN_STRESS, SIDE_STRESS]).map(|(at, _)| &sound[at..]);
        let is_longer = |end: &str| sounds(head).all(|head| self::letters(end).len() > self::letters(head).len());
        if ends_in_head && marked.filter(|end| self::stresses(end).len() == head_syllables).any(is_longer) {
            return Fit::Unlike;
        }
        let is_stressed = |syllables: &[Option<char>]| syllables.iter().any(Option::is_some);
        // `Wiederaufnahme`, unlike `Garderobe`.
        let starts_stressed = matches!(of_head, [Some(MAIN_STRESS), _, ..]) && sound.contains('ʔ');
        match (of_modifier.contains(&Some(MAIN_STRESS)), is_stressed(of_head), has_head) {
            (true, true, true) => Fit::Clear,
            (true, true, false) | (true, false, true) => Fit::Like,
            (false, _, true) if has_modifier && (is_stressed(of_modifier) || starts_stressed) => Fit::Like,
            (false, _, true) => Fit::Doubtful,
            (true, false, false) if has_modifier && head_syllables > 1 => Fit::Doubtful,
            (_, _, false) => Fit::Unlike,
        }
    };
    sounds(word).filter(|sound| sound.contains(MAIN_STRESS)).map(fit).max()
}

/// The mark before each syllable.
fn stresses(sound: &str) -> Vec<Option<char>> {
    let (mut syllables, mut mark) = (Vec::new(), None);
    let mut signs = sound.chars().peekable();
    while let Some(sign) = signs.next() {
        if [MAIN_STRESS, SIDE_STRESS].contains(&sign) {
            mark = Some(sign);
        } else if SYLLABIC.contains(&sign) || VOWELS.contains(sign) && signs.next_if(|c| GLIDE.contains(c)).is_none() {
            syllables.push(mark.take());
        }
    }
    syllables
}

/// Without what transcribers write in several ways.
fn letters(sound: &str) -> String {
    let plain = |sign: char| match sign {
        'ʁ' | 'ʀ' | 'ɐ' => Some('r'),
        'm' | 'ŋ' => Some('n'),
        'g' => Some('ɡ'),
        MAIN_STRESS | SIDE_STRESS | 'ː' | 'ʔ' | 'ə' | '\u{300}'..='\u{36f}' => None,
        _ => Some(sign),
    };
    sound.chars().filter_map(plain).collect()
}

fn vowel_groups(key: &str) -> usize {
    key.split(|letter| !"aeiouy".contains(letter)).filter(|group| !group.is_empty()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compound_keeps_the_sound_and_stress_of_its_parts() {
        let sounds = [
            ("apfelmus", "ˈap͡fl̩ˌmuːs"),
            ("narzissmus", "naʁˈt͡sɪsmʊs"),
            ("mus", "muːs"),
            ("frustration", "fʁʊstʁaˈt͡si̯oːn"),
            ("ration", "ʁaˈt͡si̯oːn"),
            ("ballast", "ˈbalast"),
            ("ast", "ast"),
            ("abtreibung", "ˈapˌtʁaɪ̯bʊŋ"),
            ("reibung", "ˈʁaɪ̯bʊŋ"),
        ];
        let mut dictionary = Dictionary::default();
        dictionary.pronunciations = sounds.into_iter().map(|(key, sound)| (key.into(), sound.into())).collect();
        let fit = |modifier: &str, head: &str| fit(&dictionary, &[modifier, head].concat(), modifier, head);
        assert_eq!(fit("apfel", "mus"), Some(Fit::Clear));
        assert_eq!(fit("narziss", "mus"), Some(Fit::Unlike));
        assert_eq!(fit("frust", "ration"), Some(Fit::Doubtful));
        assert_eq!(fit("ball", "ast"), Some(Fit::Unlike));
        assert_eq!(fit("abt", "reibung"), Some(Fit::Unlike));
        assert_eq!(fit("birnen", "mus"), None);
    }
}
