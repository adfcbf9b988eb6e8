//! The paragraphs of an office file as lines of text, whichever markup holds them.

use std::ops::Range;

use quick_xml::events::BytesStart;

use crate::formats::FormatError;
use crate::formats::archive::{Archive, NOTE_LINE};
use crate::formats::language::{self, Declared};
use crate::formats::xml::{Node, Nodes};
use crate::grammar::Region;
use crate::prose::OPAQUE;

/// Parts of the names that Word, Writer and Pandoc give their styles for code.
const CODE_STYLES: &[&str] = &["Code", "Verbatim", "Preformatted", "Source_20_Text", "Teletype"];

pub(super) fn is_code_style(name: &str) -> bool {
    CODE_STYLES.iter().any(|style| name.contains(style))
}

/// What an element means for the text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Meaning {
    #[default]
    Nothing,
    /// It and its content are not shown.
    Skipped,
    Paragraph,
    /// Text that shares its properties.
    Run,
    /// The properties of a run.
    Properties,
    /// A tracked insertion around runs.
    Insertion,
    /// Its content is text.
    Text,
    /// It stands for this character, whatever its content.
    Character(char),
}

/// What a style or a run's own properties say about its text.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Look {
    pub is_code: bool,
    pub language: Option<(Declared, Option<Region>)>,
}

impl Look {
    pub fn in_language(tag: &str) -> Self {
        Self { is_code: false, language: Declared::by_tag(tag).map(|language| (language, language::region(tag))) }
    }

    pub fn over(self, inherited: Self) -> Self {
        Self { is_code: self.is_code || inherited.is_code, language: self.language.or(inherited.language) }
    }

    /// A document's default language is often its template's, so it hides no text. It may still name the region.
    pub fn of_default(self) -> Self {
        Self { is_code: false, language: self.language.filter(|(language, _)| *language == Declared::German) }
    }

    fn is_hidden(self) -> bool {
        self.is_code || matches!(self.language, Some((Declared::Other, _)))
    }
}

/// An open element.
#[derive(Debug, Clone, Default)]
pub(super) struct Frame {
    pub holds_text: bool,
    pub look: Look,
    /// The depth of the innermost run or paragraph, which a property applies to.
    pub owner: usize,
    meaning: Meaning,
    is_skipped: bool,
    /// Inside properties, or in the text of a run, where no paragraph or further text belongs.
    is_sealed: bool,
    /// The innermost paragraph, among those that are open, and its length when this element began.
    paragraph: Option<usize>,
    text_start: usize,
    tag: Range<usize>,
    /// For a run: the end of its properties.
    properties_end: usize,
}

/// An element that holds a run's text, with the spans of its member's XML.
#[derive(Debug)]
pub(super) struct Leaf {
    /// In the unpacked text.
    pub text: Range<usize>,
    pub member: usize,
    pub element: Range<usize>,
    /// The run's start tag and properties.
    pub run_head: Range<usize>,
    /// The start tag of the tracked insertion that the run stands in.
    pub insertion: Option<Range<usize>>,
}

#[derive(Debug, Default)]
pub(super) struct Unpacked {
    pub text: String,
    /// The names of the members that were read, the body first.
    pub members: Vec<String>,
    /// In the text's order, if they were asked for.
    pub leaves: Option<Vec<Leaf>>,
}

/// Tells the meaning of an element, and notes its properties in its own frame or in the open ones.
pub(super) trait Markup {
    fn classify(&mut self, element: &BytesStart<'_>, frame: &mut Frame, open: &mut [Frame]) -> Meaning;
}

#[derive(Debug, Default)]
struct Unpacker {
    done: Unpacked,
    /// A paragraph, and after it those in its text boxes and notes.
    paragraphs: Vec<(String, Vec<Leaf>)>,
    frames: Vec<Frame>,
    austrian_bytes: usize,
    swiss_bytes: usize,
}

/// `place` gives a member's place in the text, if it has one. The body is 0.
pub(super) fn unpack(
    archive: &mut Archive<'_>,
    place: fn(&str) -> Option<usize>,
    markup: &mut impl Markup,
    keeps_leaves: bool,
) -> Result<Unpacked, String> {
    let names = archive.zip.file_names().filter_map(Result::ok);
    let mut members: Vec<_> = names.filter_map(|name| Some((place(&name)?, name.into_owned()))).collect();
    members.sort();
    if members.first().is_none_or(|(place, _)| *place != 0) {
        return Err("the archive holds no document".into());
    }
    let mut unpacker = Unpacker::default();
    unpacker.done.leaves = keeps_leaves.then(Vec::new);
    for (_, name) in members {
        archive.parse(&name, |xml| unpacker.read(xml, markup))?;
        unpacker.done.members.push(name);
    }
    let Unpacker { mut done, austrian_bytes, swiss_bytes, .. } = unpacker;
    if let Some((_, tag)) =
        [(austrian_bytes, "de-AT"), (swiss_bytes, "de-CH")].into_iter().find(|(bytes, _)| 2 * bytes > done.text.len())
    {
        done.text.push(NOTE_LINE);
        done.text.push_str(tag);
    }
    Ok(done)
}

impl Unpacker {
    fn read(&mut self, xml: &str, markup: &mut impl Markup) -> Result<(), FormatError> {
        let mut nodes = Nodes::new(xml);
        while let Some((node, span)) = nodes.read()? {
            let frame = self.frames.last().cloned().unwrap_or_default();
            match node {
                Node::Start(_) if frame.is_skipped => self.frames.push(Frame { meaning: Meaning::Nothing, ..frame }),
                Node::Start(element) => {
                    self.open(&element, Frame { properties_end: span.end, tag: span, ..frame }, markup)
                }
                Node::End => self.close(xml, &frame, span.end),
                _ if frame.is_skipped || !frame.holds_text => {}
                _ if frame.look.is_hidden() => self.push(&frame, OPAQUE.encode_utf8(&mut [0; 4])),
                Node::Text => self.push(&frame, &xml[span]),
                Node::Entity => self.push(&frame, &htmlize::unescape(&xml[span])),
            }
        }
        Ok(())
    }

    fn open(&mut self, element: &BytesStart<'_>, mut frame: Frame, markup: &mut impl Markup) {
        frame.meaning = markup.classify(element, &mut frame, &mut self.frames);
        if frame.is_sealed && frame.meaning != Meaning::Nothing {
            frame.meaning = Meaning::Skipped;
        }
        frame.is_sealed |= matches!(frame.meaning, Meaning::Properties | Meaning::Text);
        frame.text_start = frame.paragraph.map_or(0, |index| self.paragraphs[index].0.len());
        match frame.meaning {
            Meaning::Nothing | Meaning::Properties | Meaning::Insertion => {}
            Meaning::Skipped => frame.is_skipped = true,
            Meaning::Paragraph => {
                (frame.paragraph, frame.owner) = (Some(self.paragraphs.len()), self.frames.len());
                self.paragraphs.push(Default::default());
            }
            Meaning::Run => frame.owner = self.frames.len(),
            Meaning::Text => frame.holds_text = true,
            Meaning::Character(character) => {
                self.push(&frame, character.encode_utf8(&mut [0; 4]));
                frame.is_skipped = true;
            }
        }
        self.frames.push(frame);
    }

    fn close(&mut self, xml: &str, frame: &Frame, end: usize) {
        self.frames.pop();
        match (frame.meaning, &mut self.frames[..], frame.paragraph) {
            (Meaning::Properties, [.., run], _) if xml[run.tag.end..frame.tag.start].trim_start().is_empty() => {
                run.properties_end = end
            }
            (Meaning::Text | Meaning::Character('-'), [.., outer, run], Some(index))
                if self.done.leaves.is_some() && run.meaning == Meaning::Run && !frame.look.is_hidden() =>
            {
                let (text, leaves) = &mut self.paragraphs[index];
                leaves.extend((frame.text_start < text.len()).then(|| Leaf {
                    text: frame.text_start..text.len(),
                    member: self.done.members.len(),
                    element: frame.tag.start..end,
                    run_head: run.tag.start..run.properties_end,
                    insertion: (outer.meaning == Meaning::Insertion).then(|| outer.tag.clone()),
                }));
            }
            _ => {}
        }
        if self.frames.last().is_none_or(|outer| outer.paragraph.is_none()) {
            for (text, leaves) in self.paragraphs.drain(..) {
                let shift = self.done.text.len();
                let shifted = |leaf: Leaf| Leaf { text: shift + leaf.text.start..shift + leaf.text.end, ..leaf };
                if let Some(all) = &mut self.done.leaves {
                    all.extend(leaves.into_iter().map(shifted));
                }
                self.done.text.extend([&*text, "\n"]);
            }
        }
    }

    fn push(&mut self, frame: &Frame, text: &str) {
        let Some(index) = frame.paragraph else { return };
        let paragraph = &mut self.paragraphs[index].0;
        if memchr::memchr3(b'\n', b'\r', NOTE_LINE as u8, text.as_bytes()).is_some() {
            paragraph.push_str(&text.replace(['\n', '\r', NOTE_LINE], " "));
        } else {
            paragraph.push_str(text);
        }
        match frame.look.language {
            Some((_, Some(Region::Austria))) => self.austrian_bytes += text.len(),
            Some((_, Some(Region::Switzerland))) => self.swiss_bytes += text.len(),
            _ => {}
        }
    }
}
