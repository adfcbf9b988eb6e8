//! XLSX. It is unpacked to one line of text for each row, with tabs between the cells. After each sheet's rows comes a
//! line with its name, so that a finding's line in the first sheet is its row.

use quick_xml::events::BytesStart;

use super::rows::{Rows, column_index};
use super::sheet::{self, LINE_SEPARATOR};
use crate::formats::archive::{Archive, MAX_UNPACKED_BYTES, NOTE_LINE, too_large};
use crate::formats::builder::Builder;
use crate::formats::language::Declared;
use crate::formats::xml::{Node, Nodes, attribute};
use crate::formats::{Definition, FormatError, Obstacle, Role, TEXT, UnitKind, scan};

pub(in crate::formats) const XLSX: Definition = Definition {
    name: "xlsx",
    extensions: &["xlsx", "xlsm"],
    language_ids: &[],
    role: Role::Translation,
    unpack: Some(unpack),
    read,
    unit_kind: UnitKind::Cell,
    comment_openers: &[],
    ..TEXT
};

const WORKBOOK: &str = "xl/workbook.xml";

/// Excel's own limit.
const MOST_ROWS: usize = 1 << 20;

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    builder.lock = Some(Obstacle::ReadOnly);
    let (mut at, mut has_german) = (0, false);
    while let Some(end) = source[at..].find(NOTE_LINE).map(|length| at + length) {
        let name = &source[end + 1..scan::line_end(source, end)];
        let name = &name[..name.floor_char_boundary(128)];
        let rows = Rows { source: &source[..end], at, delimiter: b'\t', has_quotes: false };
        has_german |= sheet::read(builder, rows, Some(name))
            .map_err(|error| FormatError::new(error.offset, format!("sheet {name:?}: {error}")))?;
        at = scan::next_line(source, end);
    }
    builder.language = Some(if has_german { Declared::German } else { Declared::Other });
    Ok(())
}

fn unpack(bytes: &[u8]) -> Result<String, String> {
    let mut archive = Archive::open(bytes)?;
    if !archive.has(WORKBOOK) {
        return Err("the archive holds no workbook".into());
    }
    let relationships = archive.relationships(WORKBOOK)?;
    let mut strings = Vec::new();
    if let Some(shared) = relationships.values().find(|relationship| relationship.kind.ends_with("/sharedStrings")) {
        archive.parse(&shared.member, |xml| {
            visit_strings(xml, |step| {
                if let Step::End("si", text) = step {
                    strings.push(text.to_owned());
                }
                Ok(())
            })
        })?;
    }
    let mut sheets = Vec::new();
    archive.visit(WORKBOOK, "sheet", |sheet| sheets.push((attribute(sheet, "name"), attribute(sheet, "id"))))?;
    let mut text = String::new();
    for (name, id) in sheets {
        let member =
            &relationships.get(&id).ok_or_else(|| format!("{WORKBOOK}: the sheet {name:?} is missing"))?.member;
        archive.parse(member, |xml| write_rows(xml, &strings, &mut text))?;
        text.extend(['\n', NOTE_LINE]);
        push_in_one_cell(&mut text, &htmlize::unescape_attribute(name));
        text.push('\n');
    }
    Ok(text)
}

enum Step<'n> {
    Start(&'n BytesStart<'n>),
    /// The end of a shared string (`si`) or a cell (`c`), with its text or value.
    End(&'static str, &'n str),
}

fn visit_strings(xml: &str, mut visit: impl FnMut(Step<'_>) -> Result<(), String>) -> Result<(), FormatError> {
    let mut nodes = Nodes::new(xml);
    let (mut open, mut text) = (Vec::new(), String::new());
    while let Some((node, span)) = nodes.read()? {
        let visited = match node {
            Node::Start(element) => {
                // `rPh` is the pronunciation of Japanese text.
                let name = element.local_name().into_inner();
                open.push(["si", "c", "t", "v", "rPh"].into_iter().find(|known| *known == name).unwrap_or_default());
                visit(Step::Start(&element))
            }
            Node::End => match open.pop() {
                Some(name @ ("si" | "c")) => visit(Step::End(name, &std::mem::take(&mut text))),
                _ => Ok(()),
            },
            _ if !matches!(open[..], [.., parent, "t" | "v"] if parent != "rPh") => Ok(()),
            Node::Text => {
                push_in_one_cell(&mut text, &xml[span.clone()]);
                Ok(())
            }
            Node::Entity => {
                push_in_one_cell(&mut text, &htmlize::unescape(&xml[span.clone()]));
                Ok(())
            }
        };
        visited.map_err(|message| FormatError::new(span.start, message))?;
    }
    Ok(())
}

fn push_in_one_cell(cell: &mut String, text: &str) {
    if text.bytes().any(|byte| byte < b' ' || byte == b'_') {
        let text = text.replace("_x000D_", "").replace('\r', "");
        cell.extend(text.chars().map(|c| if c < ' ' { LINE_SEPARATOR } else { c }));
    } else {
        cell.push_str(text);
    }
}

fn write_rows(xml: &str, strings: &[String], text: &mut String) -> Result<(), FormatError> {
    // The row and column that the text has got to, and those of the open cell. Rows count from 1, columns from 0.
    let (mut written, mut row, mut column) = ((1, 0), 0, None::<usize>);
    let mut is_shared = false;
    visit_strings(xml, |step| {
        match step {
            Step::Start(element) if element.local_name().into_inner() == "row" => {
                (row, column) = (attribute(element, "r").parse().unwrap_or(row + 1), None);
                if row > MOST_ROWS {
                    return Err(format!("row {row} is past the last that a sheet can have"));
                }
            }
            Step::Start(element) if element.local_name().into_inner() == "c" => {
                let letters = column_index(attribute(element, "r").trim_end_matches(|c: char| c.is_ascii_digit()));
                column = letters.or(Some(column.map_or(0, |column| column + 1)));
                is_shared = attribute(element, "t") == "s";
            }
            Step::End("c", value) if !value.is_empty() => {
                let shared = || value.trim().parse().ok().and_then(|index: usize| strings.get(index));
                let value = if is_shared { shared().ok_or("a cell names a string that is missing")? } else { value };
                let place = (row, column.unwrap_or(0));
                if place < written {
                    return Err("the cells are out of order".into());
                }
                let tabs = place.1 - if row == written.0 { written.1 } else { 0 };
                text.extend(std::iter::repeat_n('\n', row - written.0).chain(std::iter::repeat_n('\t', tabs)));
                text.push_str(value);
                written = place;
            }
            _ => {}
        }
        // Any number of cells may show one long string.
        if text.len() as u64 > MAX_UNPACKED_BYTES { Err(too_large()) } else { Ok(()) }
    })
}
