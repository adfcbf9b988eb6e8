//! A copy of a Word file with tracked changes and comments.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::ops::Range;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::anchors::Anchors;
use super::revisions::{Ids, Revisions, Step};
use super::unpacker::{Leaf, Unpacked};
use super::{comments, word};
use crate::formats::archive::Archive;
use crate::formats::difference::{self, Change};

/// What a reviewer has to say about a place in a Word file.
#[derive(Debug, Clone)]
pub struct Note<'n> {
    /// In the file's [text](crate::formats::Source::text), as a finding gives it.
    pub span: Range<usize>,
    /// For the whole span. Only the letters that differ are tracked.
    pub replacement: Option<&'n str>,
    pub comment: &'n str,
}

/// A file that is no sound DOCX, or a note that is not about its text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct AnnotateError(String);

/// A copy of a DOCX file with each note's replacement as a tracked change, and its comment beside it. The notes must be
/// in order; one that overlaps an earlier change is only a comment. The comment on a header, footer or note stands in
/// the body, and names its words.
pub fn annotate(docx: &[u8], notes: &[Note<'_>]) -> Result<Vec<u8>, AnnotateError> {
    let changed = changed_members(docx, notes).map_err(AnnotateError)?;
    let archive = Archive::open(docx).map_err(AnnotateError)?;
    repack(archive, changed).map_err(|error| AnnotateError(format!("cannot be copied: {error}")))
}

fn changed_members(docx: &[u8], notes: &[Note<'_>]) -> Result<BTreeMap<String, String>, String> {
    let unpacked = word::unpack(&mut Archive::open(docx)?, true)?;
    let mut archive = Archive::open(docx)?;
    let sources: Vec<_> = unpacked.members.iter().map(|name| archive.text(name)).collect::<Result<_, _>>()?;
    let comments = comments::Comments::open(&mut archive, &unpacked.members[0])?;
    let mut ids = Ids::after(sources.iter().map(String::as_str).chain(comments.existing()));

    let leaves = unpacked.leaves.as_deref().unwrap_or_default();
    let anchors = Anchors::new(&sources, leaves);
    let mut plan =
        Plan { unpacked: &unpacked, leaves, anchors, steps: BTreeMap::new(), comments: Vec::new(), changed_until: 0 };
    for note in notes {
        plan.add(note, ids.next()).ok_or_else(|| format!("there is no text at the bytes {:?}", note.span))?;
    }

    let mut by_member = vec![Vec::new(); sources.len()];
    for (index, steps) in plan.steps {
        by_member[leaves[index].member].push((&leaves[index], steps));
    }
    let mut changed = BTreeMap::new();
    for ((name, xml), leaves) in
        unpacked.members.iter().zip(&sources).zip(by_member).filter(|(_, leaves)| !leaves.is_empty())
    {
        let revised =
            Revisions::write(xml, &unpacked.text, leaves, &mut ids).map_err(|problem| format!("{name}: {problem}"))?;
        changed.insert(name.clone(), revised);
    }
    if !plan.comments.is_empty() {
        changed.extend(comments.add(&mut archive, &sources[0], &plan.comments)?);
    }
    Ok(changed)
}

/// What is to be done in each leaf, and where in the text.
struct Plan<'p> {
    unpacked: &'p Unpacked,
    leaves: &'p [Leaf],
    anchors: Anchors<'p>,
    steps: BTreeMap<usize, Vec<(usize, Step<'p>)>>,
    comments: Vec<(u64, String)>,
    changed_until: usize,
}

impl<'p> Plan<'p> {
    fn add(&mut self, note: &Note<'p>, id: u64) -> Option<()> {
        let Range { start, end } = note.span;
        let old = self.unpacked.text.get(start..end).filter(|old| !old.is_empty())?;
        let (first, last) = (self.leaf_at(start)?, self.leaf_at(end - 1)?);
        let member = self.leaves[first].member;
        if member == 0 {
            self.push(first, start, Step::BeginComment(id));
        }
        let is_all_text = self.leaves[first..=last].windows(2).all(|pair| pair[0].text.end == pair[1].text.start);
        if let Some(replacement) = note.replacement.filter(|_| is_all_text && start >= self.changed_until) {
            self.changed_until = end;
            for Change { removed, inserted } in difference::changes(old, replacement) {
                self.change(start + removed.start..start + removed.end, inserted, start)?;
            }
        }
        if member == 0 {
            self.push(last, end, Step::EndComment(id));
            self.comments.push((id, note.comment.to_owned()));
        } else if let Some(anchor) = self.anchors.of(&self.leaves[first], &self.unpacked.members[member]) {
            for step in [Step::BeginComment(id), Step::EndComment(id)] {
                self.push(anchor, self.leaves[anchor].text.end, step);
            }
            self.comments.push((id, format!("{old}: {}", note.comment)));
        }
        Some(())
    }

    /// A link looks like the modifier, and the head's first letter like the head.
    fn change(&mut self, removed: Range<usize>, inserted: &'p str, word_start: usize) -> Option<()> {
        let before = self.leaf_at(removed.start.saturating_sub(1).max(word_start))?;
        if removed.is_empty() {
            self.push(before, removed.start, Step::Insert(inserted));
            return Some(());
        }
        let (first, last) = (self.leaf_at(removed.start)?, self.leaf_at(removed.end - 1)?);
        let head = difference::recased_letter(&self.unpacked.text[removed.clone()], inserted).filter(|_| before < last);
        let (link, rest) = inserted.split_at(head.unwrap_or(0));
        self.push(before, removed.start, Step::Insert(link));
        for index in first..=last {
            let text = &self.leaves[index].text;
            self.push(index, removed.start.max(text.start), Step::DeleteTo(removed.end.min(text.end)));
        }
        self.push(last, removed.end, Step::Insert(rest));
        Some(())
    }

    fn leaf_at(&self, offset: usize) -> Option<usize> {
        let index = self.leaves.partition_point(|leaf| leaf.text.end <= offset);
        self.leaves.get(index).is_some_and(|leaf| leaf.text.start <= offset).then_some(index)
    }

    fn push(&mut self, leaf: usize, at: usize, step: Step<'p>) {
        if step != Step::Insert("") {
            self.steps.entry(leaf).or_default().push((at, step));
        }
    }
}

/// Members that did not change are copied as they are packed.
fn repack(mut archive: Archive<'_>, mut changed: BTreeMap<String, String>) -> zip::result::ZipResult<Vec<u8>> {
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    let write = |copy: &mut ZipWriter<_>, name: String, xml: String| -> zip::result::ZipResult<()> {
        copy.start_file(name, SimpleFileOptions::default().compression_level(Some(3)))?;
        Ok(copy.write_all(xml.as_bytes())?)
    };
    for index in 0..archive.zip.len() {
        let member = archive.zip.by_index_raw(index)?;
        match changed.remove_entry(&*member.name()?) {
            Some((name, xml)) => write(&mut copy, name, xml)?,
            None => copy.raw_copy_file(member)?,
        }
    }
    changed.into_iter().try_for_each(|(name, xml)| write(&mut copy, name, xml))?;
    Ok(copy.finish()?.into_inner())
}
