//! What the server itself says, in each message language.

use fuge::grammar::Gender;
use fuge::rules::Language;

#[derive(Debug, Clone, Copy)]
pub enum Phrase<'a> {
    ChangeTo(&'a str),
    ChangeAllTo { word: &'a str, count: usize },
    WhyNoFix,
    FixAllCertain(usize),
    AcceptForProject(&'a str),
    AcceptForUser(&'a str),
    IgnoreLine,
    JoinInto(&'a str),
    NotAccepted { word: &'a str, reason: &'a str },
    OtherFormIsHere,
    Gender,
    GenderName(Gender),
    AlsoRight,
    SameLink,
}

impl Phrase<'_> {
    pub fn say(self, language: Language) -> String {
        match language {
            Language::English => self.in_english(),
            Language::German => self.in_german(),
        }
    }

    fn in_english(self) -> String {
        match self {
            Self::ChangeTo(word) => format!("Change to „{word}“"),
            Self::ChangeAllTo { word, count } => format!("Change all {count} in this file to „{word}“"),
            Self::WhyNoFix => "Show why there is no fix".into(),
            Self::FixAllCertain(count) => format!("Fix all that are certain ({count})"),
            Self::AcceptForProject(word) => format!("Accept „{word}“ in this project"),
            Self::AcceptForUser(word) => format!("Accept „{word}“ everywhere"),
            Self::IgnoreLine => "Ignore on this line".into(),
            Self::JoinInto(word) => format!("Join into „{word}“"),
            Self::NotAccepted { word, reason } => format!("„{word}“ was not stored: {reason}"),
            Self::OtherFormIsHere => "The other form is used here".into(),
            Self::Gender => "Gender".into(),
            Self::GenderName(Gender::Masculine) => "masculine (der)".into(),
            Self::GenderName(Gender::Feminine) => "feminine (die)".into(),
            Self::GenderName(Gender::Neuter) => "neuter (das)".into(),
            Self::AlsoRight => "Also right".into(),
            Self::SameLink => "Same link".into(),
        }
    }

    fn in_german(self) -> String {
        match self {
            Self::ChangeTo(word) => format!("In „{word}“ ändern"),
            Self::ChangeAllTo { word, count } => format!("Alle {count} Vorkommen in dieser Datei in „{word}“ ändern"),
            Self::WhyNoFix => "Anzeigen, warum es keine Korrektur gibt".into(),
            Self::FixAllCertain(count) => format!("Alle sicheren Korrekturen anwenden ({count})"),
            Self::AcceptForProject(word) => format!("„{word}“ in diesem Projekt zulassen"),
            Self::AcceptForUser(word) => format!("„{word}“ überall zulassen"),
            Self::IgnoreLine => "In dieser Zeile ignorieren".into(),
            Self::JoinInto(word) => format!("Zu „{word}“ zusammensetzen"),
            Self::NotAccepted { word, reason } => format!("„{word}“ wurde nicht gespeichert: {reason}"),
            Self::OtherFormIsHere => "Hier steht die andere Form".into(),
            Self::Gender => "Genus".into(),
            Self::GenderName(Gender::Masculine) => "maskulin (der)".into(),
            Self::GenderName(Gender::Feminine) => "feminin (die)".into(),
            Self::GenderName(Gender::Neuter) => "neutral (das)".into(),
            Self::AlsoRight => "Auch richtig".into(),
            Self::SameLink => "Gleiche Fuge".into(),
        }
    }
}
