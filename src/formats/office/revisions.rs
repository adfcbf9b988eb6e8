//! Cutting Word's runs apart, and putting tracked changes and the marks of comments between the pieces.

use std::fmt::Write;
use std::ops::Range;

use quick_xml::escape::escape;

use super::unpacker::Leaf;
use crate::formats::{Edit, scan, xml};

pub(super) const AUTHOR: &str = "fuge";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Step<'s> {
    BeginComment(u64),
    EndComment(u64),
    DeleteTo(usize),
    Insert(&'s str),
}

/// Changes, comments and bookmarks share one series of ids.
pub(super) struct Ids(u64);

impl Ids {
    pub fn after<'x>(members: impl Iterator<Item = &'x str>) -> Self {
        // Word's ids have 31 bits. Past half of them, the file's own are random, and a clash is unlikely.
        let ids = members.flat_map(|xml| id_spans(xml).filter_map(|span| xml[span].parse().ok()));
        Self(ids.filter(|&id| id < 1 << 30).max().unwrap_or(0))
    }

    pub fn next(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }

    /// A copy of some markup, whose ids must not stand twice.
    fn renumber(&mut self, xml: &str) -> String {
        let edits: Vec<_> = id_spans(xml).map(|span| Edit { span, text: self.next().to_string() }).collect();
        Edit::apply(xml, &edits).unwrap_or_else(|| xml.into())
    }
}

pub(super) fn id_spans(xml: &str) -> impl Iterator<Item = Range<usize>> {
    let starts = memchr::memmem::find_iter(xml.as_bytes(), ":id=").map(|at| at + ":id=\"".len());
    let starts = starts.filter(|&start| xml.is_char_boundary(start));
    starts.map(|start| start..scan::skip(xml, start, |c| c.is_ascii_digit())).filter(|span| !span.is_empty())
}

/// The name in the start tag that some markup begins with.
pub(super) fn tag_name(xml: &str) -> &str {
    &xml[1..scan::skip(xml, 1, |c| !c.is_whitespace() && c != '>' && c != '/')]
}

/// The namespace prefix of a start tag. Word's attributes need one too.
pub(super) fn prefix(xml: &str) -> Result<&str, String> {
    Ok(tag_name(xml).split_once(':').ok_or("its elements have no namespace prefix")?.0)
}

/// A member is written in UTF-8, so it must not declare another encoding.
pub(super) fn require_utf_8(text: &str) -> Result<(), String> {
    match xml::declared_encoding(text.as_bytes(), &[]) {
        Some(label) if !label.eq_ignore_ascii_case("utf-8") => {
            Err(format!("it is in {label}; save the file anew in Word"))
        }
        _ => Ok(()),
    }
}

/// Writes what takes the place of one leaf.
pub(super) struct Revisions<'r> {
    out: String,
    ids: &'r mut Ids,
    w: &'r str,
    run_head: &'r str,
    /// The start tag of another's insertion around the run.
    insertion: Option<&'r str>,
    /// The leaf's own markup, where it stands for one character.
    character: Option<&'r str>,
}

impl Revisions<'_> {
    /// A member's XML after the steps in some of its leaves. Each step has its offset in `text`.
    pub fn write(
        xml: &str,
        text: &str,
        mut leaves: Vec<(&Leaf, Vec<(usize, Step<'_>)>)>,
        ids: &mut Ids,
    ) -> Result<String, String> {
        require_utf_8(xml)?;
        // A text box stands inside its paragraph in the XML, but after it in the text.
        leaves.sort_by_key(|(leaf, _)| leaf.element.start);
        let mut edits = Vec::new();
        for (leaf, steps) in leaves {
            let (run_head, element) = (&xml[leaf.run_head.clone()], &xml[leaf.element.clone()]);
            let insertion = leaf.insertion.clone().map(|tag| &xml[tag]);
            let character = (!tag_name(element).ends_with(":t")).then_some(element);
            let revisions = Revisions { out: String::new(), ids, w: prefix(run_head)?, run_head, insertion, character };
            edits.push(revisions.replace(xml, text, leaf, steps));
        }
        Edit::apply(xml, &edits).ok_or_else(|| "its runs overlap".into())
    }

    fn replace(mut self, xml: &str, text: &str, leaf: &Leaf, mut steps: Vec<(usize, Step<'_>)>) -> Edit {
        let w = self.w;
        // What else the run holds stays in a run before these, or in one after them.
        let (mut span, end_tag) = (leaf.element.clone(), format!("</{w}:r>"));
        if leaf.run_head.end == span.start {
            span.start = leaf.run_head.start
        } else {
            self.out.push_str(&end_tag)
        }
        steps.sort_by_key(|&(at, _)| at);
        let mut done = leaf.text.start;
        for (at, step) in steps {
            if done < at {
                self.own_run("t", &text[std::mem::replace(&mut done, at)..at]);
            }
            match step {
                Step::BeginComment(id) => _ = write!(self.out, "<{w}:commentRangeStart {w}:id=\"{id}\"/>"),
                Step::EndComment(id) => {
                    _ = write!(self.out, "<{w}:commentRangeEnd {w}:id=\"{id}\"/>");
                    _ = write!(self.out, "<{w}:r><{w}:commentReference {w}:id=\"{id}\"/></{w}:r>");
                }
                Step::DeleteTo(end) => {
                    self.tracked("del", |this| this.own_run("delText", &text[done..end]));
                    done = end;
                }
                Step::Insert(inserted) => self.insert(inserted),
            }
        }
        if done < leaf.text.end {
            self.own_run("t", &text[done..leaf.text.end]);
        }
        if xml[span.end..].starts_with(&end_tag) {
            span.end += end_tag.len()
        } else {
            self.copy(self.run_head)
        }
        Edit { span, text: self.out }
    }

    /// An insertion cannot stand in another, so that one is cut in two.
    fn insert(&mut self, text: &str) {
        if let Some(tag) = self.insertion {
            _ = write!(self.out, "</{}>", tag_name(tag));
        }
        self.tracked("ins", |this| this.run("t", text));
        if let Some(tag) = self.insertion {
            self.copy(tag);
        }
    }

    fn tracked(&mut self, element: &str, content: impl FnOnce(&mut Self)) {
        let w = self.w;
        _ = write!(self.out, "<{w}:{element} {w}:id=\"{}\" {w}:author=\"{AUTHOR}\">", self.ids.next());
        content(self);
        _ = write!(self.out, "</{w}:{element}>");
    }

    /// A run with some of the leaf's own text.
    fn own_run(&mut self, element: &str, text: &str) {
        let Some(character) = self.character else { return self.run(element, text) };
        self.copy(self.run_head);
        _ = write!(self.out, "{character}</{}:r>", self.w);
    }

    fn run(&mut self, element: &str, text: &str) {
        let w = self.w;
        self.copy(self.run_head);
        _ = write!(self.out, "<{w}:{element} xml:space=\"preserve\">{}</{w}:{element}></{w}:r>", escape(text));
    }

    fn copy(&mut self, markup: &str) {
        self.out.push_str(&self.ids.renumber(markup));
    }
}
