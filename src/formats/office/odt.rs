//! The markup of OpenDocument text.

use quick_xml::events::BytesStart;
use rustc_hash::FxHashMap;

use super::unpacker::{self, Frame, Look, Markup, Meaning, Unpacked, is_code_style};
use crate::formats::archive::Archive;
use crate::formats::xml::attribute;
use crate::prose::OPAQUE;

/// The automatic styles so far, and the name of the one that is being defined.
#[derive(Default)]
struct Writer {
    styles: FxHashMap<String, Look>,
    style_name: String,
}

pub(super) fn unpack(archive: &mut Archive<'_>) -> Result<Unpacked, String> {
    let place = |name: &str| ["content.xml", "styles.xml"].iter().position(|member| *member == name);
    unpacker::unpack(archive, place, &mut Writer::default(), false)
}

impl Markup for Writer {
    fn classify(&mut self, element: &BytesStart<'_>, frame: &mut Frame, _: &mut [Frame]) -> Meaning {
        match element.local_name().into_inner() {
            name @ ("p" | "h" | "span" | "a") => {
                let style = attribute(element, "style-name");
                frame.look = self.styles.get(&style).copied().unwrap_or_default().over(frame.look);
                frame.look.is_code |= is_code_style(&style);
                frame.holds_text = true;
                return if matches!(name, "p" | "h") { Meaning::Paragraph } else { Meaning::Run };
            }
            "s" => return Meaning::Character(' '),
            "tab" | "line-break" => return Meaning::Character('\t'),
            "note-citation" | "object" | "image" => return Meaning::Character(OPAQUE),
            "tracked-changes" | "annotation" | "styles" | "ruby-text" | "title" | "desc" => return Meaning::Skipped,
            "note" | "frame" => frame.holds_text = false,
            "style" => {
                self.style_name = attribute(element, "name");
                let is_code = is_code_style(&attribute(element, "parent-style-name"));
                self.styles.insert(self.style_name.clone(), Look { is_code, language: None });
            }
            "text-properties" => {
                if let Some(look) = self.styles.get_mut(&std::mem::take(&mut self.style_name)) {
                    let tag = [attribute(element, "language"), attribute(element, "country")].join("-");
                    *look = Look::in_language(&tag).over(*look);
                }
            }
            _ => {}
        }
        Meaning::Nothing
    }
}
