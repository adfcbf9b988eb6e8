//! The ZIP archives of office files.

use std::io::{Cursor, Read};

use quick_xml::events::BytesStart;
use rustc_hash::FxHashMap;
use zip::ZipArchive;

use super::error::FormatError;
use super::xml::{Node, Nodes, attribute};

/// The most XML that is unpacked from one file. Images do not count.
pub(super) const MAX_UNPACKED_BYTES: u64 = 256 << 20;

/// Begins a line of unpacked text that is no part of the document, but tells its reader about it.
pub(super) const NOTE_LINE: char = '\u{C}';

pub(super) fn too_large() -> String {
    format!("unpacks to more than {} MB", MAX_UNPACKED_BYTES >> 20)
}

pub(super) struct Archive<'b> {
    pub zip: ZipArchive<Cursor<&'b [u8]>>,
    room: u64,
}

/// How one member of an Open XML package refers to another.
pub(super) struct Relationship {
    pub kind: String,
    pub member: String,
}

impl<'b> Archive<'b> {
    pub fn open(bytes: &'b [u8]) -> Result<Self, String> {
        let zip = ZipArchive::new(Cursor::new(bytes))
            .map_err(|error| format!("cannot be unpacked; it is damaged or has a password ({error})"))?;
        Ok(Self { zip, room: MAX_UNPACKED_BYTES })
    }

    pub fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    /// A member's XML, without a byte order mark.
    pub fn text(&mut self, name: &str) -> Result<String, String> {
        let member = self.zip.by_name(name).map_err(|error| format!("{name}: {error}"))?;
        // The stated size gives a quick refusal, but it may be a lie.
        self.room.checked_sub(member.size()).ok_or_else(too_large)?;
        let mut content = Vec::new();
        member.take(self.room + 1).read_to_end(&mut content).map_err(|error| format!("{name}: {error}"))?;
        self.room = self.room.checked_sub(content.len() as u64).ok_or_else(too_large)?;
        Ok(encoding_rs::UTF_8.decode(&content).0.into_owned())
    }

    /// Passes a member's XML to a parser, whose errors get the member's name.
    pub fn parse<T>(&mut self, name: &str, parse: impl FnOnce(&str) -> Result<T, FormatError>) -> Result<T, String> {
        parse(&self.text(name)?).map_err(|error| format!("{name}: {error}, at byte {}", error.offset))
    }

    /// Visits the elements with a local name.
    pub fn visit(&mut self, name: &str, element: &str, mut visit: impl FnMut(&BytesStart<'_>)) -> Result<(), String> {
        self.parse(name, |xml| {
            let mut nodes = Nodes::new(xml);
            while let Some((node, _)) = nodes.read()? {
                if let Node::Start(tag) = node
                    && tag.local_name().into_inner() == element
                {
                    visit(&tag);
                }
            }
            Ok(())
        })
    }

    /// What a member refers to, by id.
    pub fn relationships(&mut self, name: &str) -> Result<FxHashMap<String, Relationship>, String> {
        let (folder, _) = name.rsplit_once('/').unwrap_or_default();
        let (list, mut relationships) = (relationships_member(name), FxHashMap::default());
        if self.has(&list) {
            self.visit(&list, "Relationship", |element| {
                let target = attribute(element, "Target");
                let member = target.strip_prefix('/').map_or_else(|| format!("{folder}/{target}"), Into::into);
                relationships
                    .insert(attribute(element, "Id"), Relationship { kind: attribute(element, "Type"), member });
            })?;
        }
        Ok(relationships)
    }
}

/// The name of the member that lists what another refers to.
pub(super) fn relationships_member(name: &str) -> String {
    let (folder, file) = name.rsplit_once('/').unwrap_or_default();
    format!("{folder}/_rels/{file}.rels")
}
