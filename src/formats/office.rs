//! DOCX and ODT. They are unpacked to one line of text for each paragraph, so a finding's line is its paragraph.

use std::io::{Cursor, Read};

use quick_xml::events::BytesStart;
use rustc_hash::FxHashMap;
use zip::ZipArchive;

use super::builder::Builder;
use super::language::Declared;
use super::xml::{self, Node, Nodes};
use super::{Definition, FormatError, Obstacle, TEXT, scan};
use crate::prose::OPAQUE;

pub(super) const DOCX: Definition = Definition {
    name: "docx",
    extensions: &["docx", "docm", "dotx"],
    language_ids: &[],
    unpack: Some(|bytes| unpack(bytes, docx_part, word_element)),
    read,
    comment_openers: &[],
    ..TEXT
};

pub(super) const ODT: Definition = Definition {
    name: "odt",
    extensions: &["odt", "ott"],
    unpack: Some(|bytes| unpack(bytes, odt_part, writer_element)),
    ..DOCX
};

/// The most XML that is unpacked from one file. Images do not count.
const MAX_UNPACKED_BYTES: u64 = 256 << 20;

/// Parts of the names that Word, Writer and Pandoc give their styles for code.
const CODE_STYLES: &[&str] = &["Code", "Verbatim", "Preformatted", "Source_20_Text", "Teletype"];

/// The place of an archive's member in the text, if it has one. The body is 0.
fn docx_part(name: &str) -> Option<usize> {
    let stem = name.strip_prefix("word/")?.strip_suffix(".xml")?.trim_end_matches(|c: char| c.is_ascii_digit());
    ["document", "footnotes", "endnotes", "header", "footer"].iter().position(|part| *part == stem)
}

fn odt_part(name: &str) -> Option<usize> {
    ["content.xml", "styles.xml"].iter().position(|part| *part == name)
}

/// What an element means for the text.
enum Meaning {
    Nothing,
    /// It and its content are not shown.
    Skipped,
    Paragraph,
    /// Text that shares its properties.
    Run,
    /// Its content is text.
    Text,
    /// It stands for this character, whatever its content.
    Character(char),
}

#[derive(Debug, Clone, Copy, Default)]
struct Frame {
    is_skipped: bool,
    holds_text: bool,
    /// Code, or another language.
    is_hidden: bool,
    /// The innermost paragraph, among those that are open.
    paragraph: Option<usize>,
    /// The depth of the innermost run or paragraph, which a property applies to.
    owner: usize,
}

#[derive(Debug, Default)]
struct Unpacker {
    text: String,
    /// A paragraph, and after it those in its text boxes and notes.
    paragraphs: Vec<String>,
    frames: Vec<Frame>,
    /// ODT's automatic styles that say whether their text is hidden, and the one that is being defined.
    styles: FxHashMap<String, bool>,
    style_name: String,
}

type Classifier = fn(&mut Unpacker, &BytesStart<'_>, &mut Frame) -> Meaning;

fn attribute(element: &BytesStart<'_>, name: &str) -> String {
    let mut found = String::new();
    _ = xml::attributes(element, 0, |key, value| {
        if key == name {
            value.clone_into(&mut found);
        }
    });
    found
}

fn is_code_style(name: &str) -> bool {
    CODE_STYLES.iter().any(|style| name.contains(style))
}

fn word_element(unpacker: &mut Unpacker, element: &BytesStart<'_>, frame: &mut Frame) -> Meaning {
    let is_hidden = match element.local_name().into_inner() {
        "p" => return Meaning::Paragraph,
        "r" => return Meaning::Run,
        "t" => return Meaning::Text,
        "tab" | "ptab" | "br" | "cr" => return Meaning::Character('\t'),
        "noBreakHyphen" => return Meaning::Character('-'),
        "oMath" | "sym" | "footnoteReference" | "endnoteReference" | "blip" => return Meaning::Character(OPAQUE),
        "del" | "moveFrom" | "Fallback" | "tabs" | "rPrChange" | "pPrChange" | "rt" | "sdtPr" => {
            return Meaning::Skipped;
        }
        // The properties of the paragraph mark are not those of the text.
        "rPr" if frame.owner + 1 != unpacker.frames.len() => return Meaning::Skipped,
        "lang" => Declared::by_tag(&attribute(element, "val")) == Some(Declared::Other),
        "pStyle" | "rStyle" => is_code_style(&attribute(element, "val")),
        _ => false,
    };
    if let Some(owner) = unpacker.frames.get_mut(frame.owner) {
        owner.is_hidden |= is_hidden;
    }
    Meaning::Nothing
}

fn writer_element(unpacker: &mut Unpacker, element: &BytesStart<'_>, frame: &mut Frame) -> Meaning {
    match element.local_name().into_inner() {
        name @ ("p" | "h" | "span" | "a") => {
            let style = attribute(element, "style-name");
            frame.is_hidden = is_code_style(&style) || *unpacker.styles.get(&style).unwrap_or(&frame.is_hidden);
            frame.holds_text = true;
            return if matches!(name, "p" | "h") { Meaning::Paragraph } else { Meaning::Run };
        }
        "s" => return Meaning::Character(' '),
        "tab" | "line-break" => return Meaning::Character('\t'),
        "note-citation" | "object" | "image" => return Meaning::Character(OPAQUE),
        "tracked-changes" | "annotation" | "styles" | "ruby-text" | "title" | "desc" => return Meaning::Skipped,
        "note" | "frame" => frame.holds_text = false,
        "style" => {
            unpacker.style_name = attribute(element, "name");
            if is_code_style(&attribute(element, "parent-style-name")) {
                unpacker.styles.insert(unpacker.style_name.clone(), true);
            }
        }
        "text-properties" => {
            if let Some(language) = Declared::by_tag(&attribute(element, "language")) {
                unpacker.styles.entry(std::mem::take(&mut unpacker.style_name)).or_insert(language == Declared::Other);
            }
        }
        _ => {}
    }
    Meaning::Nothing
}

impl Unpacker {
    fn read_part(&mut self, source: &str, classify: Classifier) -> Result<(), FormatError> {
        let mut nodes = Nodes::new(source);
        while let Some((node, span)) = nodes.read()? {
            let frame = self.frames.last().copied().unwrap_or_default();
            match node {
                Node::Start(_) if frame.is_skipped => self.frames.push(frame),
                Node::Start(element) => self.open(&element, frame, classify),
                Node::End => {
                    self.frames.pop();
                    if self.frames.last().is_none_or(|outer| outer.paragraph.is_none()) {
                        self.text.extend(self.paragraphs.drain(..).map(|paragraph| paragraph + "\n"));
                    }
                }
                _ if frame.is_skipped || !frame.holds_text => {}
                _ if frame.is_hidden => self.push(frame, OPAQUE.encode_utf8(&mut [0; 4])),
                Node::Text => self.push(frame, &source[span]),
                Node::Entity => self.push(frame, &htmlize::unescape(&source[span])),
            }
        }
        Ok(())
    }

    fn open(&mut self, element: &BytesStart<'_>, mut frame: Frame, classify: Classifier) {
        match classify(self, element, &mut frame) {
            Meaning::Nothing => {}
            Meaning::Skipped => frame.is_skipped = true,
            Meaning::Paragraph => {
                (frame.paragraph, frame.owner) = (Some(self.paragraphs.len()), self.frames.len());
                self.paragraphs.push(String::new());
            }
            Meaning::Run => frame.owner = self.frames.len(),
            Meaning::Text => frame.holds_text = true,
            Meaning::Character(character) => {
                self.push(frame, character.encode_utf8(&mut [0; 4]));
                frame.is_skipped = true;
            }
        }
        self.frames.push(frame);
    }

    fn push(&mut self, frame: Frame, text: &str) {
        if let Some(paragraph) = frame.paragraph.and_then(|index| self.paragraphs.get_mut(index)) {
            paragraph.push_str(&text.replace(['\n', '\r'], " "));
        }
    }
}

fn unpack(bytes: &[u8], place: fn(&str) -> Option<usize>, classify: Classifier) -> Result<String, String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))
        .map_err(|error| format!("cannot be unpacked; it is damaged or has a password ({error})"))?;
    let names = archive.file_names().filter_map(Result::ok);
    let mut parts: Vec<_> = names.filter_map(|name| Some((place(&name)?, name.into_owned()))).collect();
    parts.sort();
    if parts.first().is_none_or(|(place, _)| *place != 0) {
        return Err("the archive holds no document".into());
    }
    let mut unpacker = Unpacker::default();
    let mut room = MAX_UNPACKED_BYTES;
    for (_, name) in parts {
        let too_large = || format!("unpacks to more than {} MB", MAX_UNPACKED_BYTES >> 20);
        let member = archive.by_name(&name).map_err(|error| format!("{name}: {error}"))?;
        // The stated size gives a quick refusal, but it may be a lie.
        room.checked_sub(member.size()).ok_or_else(too_large)?;
        let mut content = Vec::new();
        member.take(room + 1).read_to_end(&mut content).map_err(|error| format!("{name}: {error}"))?;
        room = room.checked_sub(content.len() as u64).ok_or_else(too_large)?;
        let (source, ..) = encoding_rs::UTF_8.decode(&content);
        unpacker.read_part(&source, classify).map_err(|error| format!("{name}: {error}"))?;
    }
    Ok(unpacker.text)
}

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    builder.lock = Some(Obstacle::ReadOnly);
    for (index, line) in scan::lines(source, 0).enumerate() {
        let start = builder.position();
        let mut done = line.start;
        for tab in memchr::memchr_iter(b'\t', source[line.clone()].as_bytes()).map(|at| line.start + at) {
            builder.text(done..tab);
            done = tab + 1;
            builder.line_break(tab..done);
        }
        builder.text(done..line.end);
        builder.end_unit(start, &(index + 1).to_string(), None);
    }
    Ok(())
}
