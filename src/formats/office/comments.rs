//! The member of a Word file that holds its comments.

use std::fmt::Write;

use quick_xml::escape::escape;

use super::revisions::{AUTHOR, prefix, require_utf_8, tag_name};
use crate::formats::archive::{Archive, relationships_member};
use crate::formats::xml::{self, attribute};

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
const CONTENT_TYPES: &str = "[Content_Types].xml";
const CONTENT_TYPE: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml";
const NO_RELATIONSHIPS: &str =
    "<Relationships xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\"/>";

pub(super) struct Comments {
    /// The name of the document's body, and of the comments.
    body: String,
    name: String,
    xml: Option<String>,
    /// An id for the body to refer to them by, unless it does already.
    new_relationship: Option<String>,
}

impl Comments {
    pub fn open(archive: &mut Archive<'_>, body: &str) -> Result<Self, String> {
        let relationships = archive.relationships(body)?;
        let known = relationships.values().find(|relationship| relationship.kind.ends_with("/comments"));
        let name = known.map_or("word/comments.xml", |known| &known.member).to_owned();
        let free_id = (1..).map(|number| format!("rId{number}")).find(|id| !relationships.contains_key(id));
        let xml = archive.has(&name).then(|| archive.text(&name)).transpose()?;
        Ok(Self { body: body.into(), name, xml, new_relationship: free_id.filter(|_| known.is_none()) })
    }

    pub fn existing(&self) -> Option<&str> {
        self.xml.as_deref()
    }

    /// The members that change when comments are added, each with its new XML.
    pub fn add(
        self,
        archive: &mut Archive<'_>,
        body_xml: &str,
        comments: &[(u64, String)],
    ) -> Result<Vec<(String, String)>, String> {
        // Strict Open XML has namespaces of its own.
        let is_strict =
            xml::root(body_xml).is_some_and(|(_, tag)| body_xml[tag].contains("purl.oclc.org/ooxml/wordprocessingml"));
        let (base, year) =
            if is_strict { ("http://purl.oclc.org/ooxml", "") } else { ("http://schemas.openxmlformats.org", "/2006") };
        let empty = format!("{DECLARATION}<w:comments xmlns:w=\"{base}/wordprocessingml{year}/main\"/>");
        let mut changed = vec![append(&self.name, self.existing().unwrap_or(&empty), |root| {
            Ok(comment_elements(prefix(root)?, comments))
        })?];

        let member = escape(format!("/{}", self.name)).into_owned();
        if let Some(id) = &self.new_relationship {
            let name = relationships_member(&self.body);
            let xml = if archive.has(&name) { archive.text(&name)? } else { [DECLARATION, NO_RELATIONSHIPS].concat() };
            let kind = format!("{base}/officeDocument{year}/relationships/comments");
            let attributes = format!("Id=\"{id}\" Type=\"{kind}\" Target=\"comments.xml\"");
            changed.push(append(&name, &xml, |root| Ok(child(root, "Relationship", &attributes)))?);
        }
        let mut has_type = false;
        archive.visit(CONTENT_TYPES, "Override", |element| has_type |= attribute(element, "PartName") == member)?;
        if !has_type {
            let attributes = format!("PartName=\"{member}\" ContentType=\"{CONTENT_TYPE}\"");
            changed.push(append(CONTENT_TYPES, &archive.text(CONTENT_TYPES)?, |root| {
                Ok(child(root, "Override", &attributes))
            })?);
        }
        Ok(changed)
    }
}

fn comment_elements(w: &str, comments: &[(u64, String)]) -> String {
    let mut elements = String::new();
    for (id, text) in comments {
        // XML cannot hold control characters, not even as entities.
        let text = escape(text.replace(char::is_control, " "));
        _ = write!(elements, "<{w}:comment {w}:id=\"{id}\" {w}:author=\"{AUTHOR}\" {w}:initials=\"{AUTHOR}\"><{w}:p>");
        _ = write!(
            elements,
            "<{w}:r><{w}:annotationRef/></{w}:r><{w}:r><{w}:t xml:space=\"preserve\">{text}</{w}:t></{w}:r>"
        );
        _ = write!(elements, "</{w}:p></{w}:comment>");
    }
    elements
}

/// An empty element in the namespace of a start tag.
fn child(parent: &str, name: &str, attributes: &str) -> String {
    prefix(parent)
        .map_or_else(|_| format!("<{name} {attributes}/>"), |prefix| format!("<{prefix}:{name} {attributes}/>"))
}

/// A member with more elements at the end of its root. `elements` is given the root's start tag.
fn append(
    name: &str,
    xml: &str,
    elements: impl FnOnce(&str) -> Result<String, String>,
) -> Result<(String, String), String> {
    let appended = require_utf_8(xml).and_then(|()| {
        let (_, tag) = xml::root(xml).ok_or("it is no XML")?;
        let root = &xml[tag.clone()];
        let (elements, end_tag) = (elements(root)?, format!("</{}", tag_name(root)));
        if root.ends_with("/>") {
            return Ok([&xml[..tag.end - 2], ">", &elements, &end_tag, ">", &xml[tag.end..]].concat());
        }
        let (content, end) = xml.split_at(xml.rfind(&end_tag).ok_or("its root is never closed")?);
        Ok([content, &elements, end].concat())
    });
    appended.map(|xml| (name.into(), xml)).map_err(|problem| format!("{name}: {problem}"))
}
