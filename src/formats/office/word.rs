//! The markup of Word's documents.

use quick_xml::events::BytesStart;

use super::unpacker::{self, Frame, Look, Markup, Meaning, Unpacked};
use super::word_styles::Styles;
use crate::formats::archive::Archive;
use crate::formats::xml::attribute;
use crate::prose::OPAQUE;

const STYLES: &str = "word/styles.xml";

pub(super) fn unpack(archive: &mut Archive<'_>, keeps_leaves: bool) -> Result<Unpacked, String> {
    let styles = if archive.has(STYLES) { archive.parse(STYLES, Styles::parse)? } else { Styles::default() };
    unpacker::unpack(archive, place, &mut Word { styles }, keeps_leaves)
}

fn place(member: &str) -> Option<usize> {
    let stem = member.strip_prefix("word/")?.strip_suffix(".xml")?.trim_end_matches(|c: char| c.is_ascii_digit());
    ["document", "footnotes", "endnotes", "header", "footer"].iter().position(|known| *known == stem)
}

struct Word {
    styles: Styles,
}

impl Markup for Word {
    fn classify(&mut self, element: &BytesStart<'_>, frame: &mut Frame, open: &mut [Frame]) -> Meaning {
        let look = match element.local_name().into_inner() {
            "p" => {
                frame.look = self.styles.default;
                return Meaning::Paragraph;
            }
            "r" => return Meaning::Run,
            "t" => return Meaning::Text,
            "ins" | "moveTo" => return Meaning::Insertion,
            "tab" | "ptab" | "br" | "cr" => return Meaning::Character('\t'),
            "noBreakHyphen" => return Meaning::Character('-'),
            "oMath" | "sym" | "footnoteReference" | "endnoteReference" | "blip" => return Meaning::Character(OPAQUE),
            "del" | "moveFrom" | "Fallback" | "tabs" | "rPrChange" | "pPrChange" | "rt" | "sdtPr" => {
                return Meaning::Skipped;
            }
            // The properties of the paragraph mark are not those of the text.
            "rPr" => return if frame.owner + 1 == open.len() { Meaning::Properties } else { Meaning::Skipped },
            // The schema puts a run's style before its own language, which so has the last word.
            "lang" => Look::in_language(&attribute(element, "val")),
            "pStyle" | "rStyle" => self.styles.look(&attribute(element, "val")),
            _ => return Meaning::Nothing,
        };
        if let Some(owner) = open.get_mut(frame.owner) {
            owner.look = look.over(owner.look);
        }
        Meaning::Nothing
    }
}
