//! The reasons why a place is not changed unseen.

use crate::formats::Obstacle;
use crate::rules::Language;

/// What keeps a suggestion from being applied unseen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hold {
    /// It has no edits at all.
    NoEdit(Obstacle),
    /// The file is not known to be German prose or a German translation.
    UnknownFile,
    BrokenSettings,
    /// What stands beside the word, or in its line, looks like code or data.
    Code,
    /// Markup sets one of its words off, as it does a name.
    SetOff,
    /// The same spelling stands in the source text, or in code elsewhere in the file.
    Name,
    Sic,
    /// A part of it is accepted.
    Accepted,
}

impl Hold {
    /// A clause that can follow a colon.
    pub fn reason(self, language: Language) -> &'static str {
        let (english, german) = match self {
            Self::NoEdit(Obstacle::ReadOnly) => ("such files are only read", "solche Dateien werden nur gelesen"),
            Self::NoEdit(Obstacle::Approved) => {
                ("the segment is locked or approved", "das Segment ist gesperrt oder freigegeben")
            }
            Self::NoEdit(Obstacle::Referenced) => {
                ("links may go by this text", "Verweise können an diesem Text hängen")
            }
            Self::NoEdit(Obstacle::Aligned) => {
                ("the columns would no longer fit", "die Spalten würden nicht mehr passen")
            }
            Self::NoEdit(Obstacle::MayBeCode) => ("it may be a key or code", "es kann ein Schlüssel oder Code sein"),
            Self::NoEdit(Obstacle::StruckOut) => ("it is struck out", "die Stelle ist durchgestrichen"),
            Self::NoEdit(Obstacle::Markup) => ("the markup would break", "die Auszeichnung würde beschädigt"),
            Self::UnknownFile => (
                "the file is not known to be German text; see [file-types] in fuge.toml",
                "die Datei ist nicht als deutscher Text bekannt; siehe [file-types] in fuge.toml",
            ),
            Self::BrokenSettings => (
                "the mistake in the settings may hide accepted words",
                "der Fehler in den Einstellungen kann akzeptierte Wörter verdecken",
            ),
            Self::Code => ("the place looks like code or data", "die Stelle sieht nach Code oder Daten aus"),
            Self::SetOff => ("markup sets one of the words off", "eines der Wörter ist ausgezeichnet"),
            Self::Name => (
                "the same spelling stands in code or in the source text",
                "dieselbe Schreibweise steht im Code oder im Ausgangstext",
            ),
            Self::Sic => ("it is marked with [sic]", "die Stelle ist mit [sic] markiert"),
            Self::Accepted => ("a part of it is accepted", "ein Teil davon ist akzeptiert"),
        };
        if language == Language::German { german } else { english }
    }

    /// `no fix: the segment is locked or approved`.
    pub(super) fn remark(self, language: Language) -> String {
        format!(
            "{}: {}",
            if language == Language::German { "keine Korrektur" } else { "no fix" },
            self.reason(language)
        )
    }
}
