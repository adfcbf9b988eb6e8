//! Which columns of a table are German: the one that the user chose, else by their headers, else by their content.

use super::headers::Header;
use super::rows::{Rows, column_index, column_letters};
use crate::formats::FormatError;
use crate::formats::language::WordCount;

/// The rows with text that are looked at for a header, and for their language.
const HEADER_ROWS: usize = 20;
const SAMPLE_ROWS: usize = 1000;
const SAMPLE_BYTES: usize = 4096;

#[derive(Debug, Default)]
pub(super) struct Columns {
    /// In order, each with the tag that its header gives.
    pub german: Vec<(usize, Option<&'static str>)>,
    pub key: Option<usize>,
    pub original: Option<usize>,
    /// The end of the header, and its number of cells.
    pub header: Option<(usize, usize)>,
    /// Whether only the content says German. Such a table may hold data and no translation.
    pub is_guess: bool,
}

struct Row<'s> {
    cells: Vec<&'s str>,
    start: usize,
    end: usize,
}

impl Row<'_> {
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn headers(&self) -> impl Iterator<Item = Option<Header>> {
        self.cells.iter().map(|cell| Header::of(cell))
    }
}

/// The first rows that hold anything, as far as they can be read.
fn sample<'s>(mut rows: Rows<'s>, count: usize) -> Vec<Row<'s>> {
    let (mut sample, mut cells) = (Vec::new(), Vec::new());
    let mut start = rows.at;
    while sample.len() < count && rows.read(&mut cells).unwrap_or(false) {
        let cells = cells.iter().map(|cell| rows.source[cell.span.clone()].trim()).collect();
        let row = Row { cells, start: std::mem::replace(&mut start, rows.at), end: rows.at };
        sample.extend((row.filled() > 0).then_some(row));
    }
    sample
}

/// `is_german_file` is what the path says.
pub(super) fn choose(rows: &Rows<'_>, chosen: Option<&str>, is_german_file: bool) -> Result<Columns, FormatError> {
    let top = sample(rows.clone(), HEADER_ROWS);
    // A title and notes may stand above the header, but no row as full as the fullest.
    let width = top.iter().map(Row::filled).max().unwrap_or(0);
    let Some(first_full) = top.iter().position(|row| row.filled() == width) else { return Ok(Columns::default()) };
    let may_be_header =
        |row: &&Row<'_>| row.filled() >= width.min(2) && !row.cells.iter().any(|cell| cell.ends_with(':'));
    let candidates = top[..=first_full].iter().filter(may_be_header);
    let header = candidates.clone().rev().max_by_key(|row| row.headers().flatten().count());
    let header = header.filter(|row| row.headers().any(|header| header.is_some()));

    if let Some(chosen) = chosen {
        let chosen_in_lower_case = chosen.to_lowercase();
        let place = |row: &Row<'_>| row.cells.iter().position(|cell| cell.to_lowercase() == chosen_in_lower_case);
        let by_name = top[..=first_full].iter().rev().find_map(|row| Some((Some(row), place(row)?)));
        let by_letter = column_index(chosen).filter(|&index| top.iter().any(|row| index < row.cells.len()));
        if let Some((header, index)) = by_name.or(by_letter.map(|index| (header, index))) {
            return Ok(Columns { german: vec![(index, None)], ..Columns::under(header) });
        }
    }
    let mut columns = Columns::under(header);
    // Over a column of country codes, `DE` is one of them.
    columns.german.retain(|&(index, _)| {
        let mut below = top
            .iter()
            .filter(|row| columns.header.is_some_and(|(end, _)| end <= row.start))
            .filter_map(|row| row.cells.get(index));
        below.clone().all(|cell| cell.is_empty()) || below.any(|cell| cell.contains(char::is_lowercase))
    });
    if !columns.german.is_empty() {
        return Ok(columns);
    }
    by_content(rows, header, &top[first_full], is_german_file)
}

impl Columns {
    fn under(header: Option<&Row<'_>>) -> Self {
        let Some(row) = header else { return Self::default() };
        let headers: Vec<_> = row.headers().collect();
        let first = |wanted| headers.iter().position(|header| *header == Some(wanted));
        let tag = |header: &Option<Header>| if let Some(Header::German(tag)) = header { Some(*tag) } else { None };
        Self {
            german: headers
                .iter()
                .enumerate()
                .filter_map(|(index, header)| Some((index, Some(tag(header)?))))
                .collect(),
            key: first(Header::Key),
            original: first(Header::Original).or(first(Header::OtherLanguage)),
            header: Some((row.end, row.cells.len())),
            is_guess: false,
        }
    }
}

fn by_content(
    rows: &Rows<'_>,
    header: Option<&Row<'_>>,
    first_full: &Row<'_>,
    is_german_file: bool,
) -> Result<Columns, FormatError> {
    let body = sample(Rows { at: header.unwrap_or(first_full).start, ..rows.clone() }, SAMPLE_ROWS);
    let mut texts = vec![String::new(); body.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    // Keys and addresses have no space, and begin with a small letter or have signs inside.
    let is_text = |cell: &str| {
        cell.contains(' ')
            || cell.starts_with(char::is_uppercase) && !cell.trim_end_matches('.').contains(['_', '.', '/'])
    };
    for row in &body[usize::from(header.is_some()).min(body.len())..] {
        for (text, cell) in
            texts.iter_mut().zip(&row.cells).filter(|(text, cell)| text.len() < SAMPLE_BYTES && is_text(cell))
        {
            text.extend([&cell[..cell.floor_char_boundary(SAMPLE_BYTES)], "\n"]);
        }
    }
    let is_unclaimed = |index: usize| {
        let header = header.and_then(|row| Header::of(row.cells.get(index)?));
        !texts[index].is_empty() && !matches!(header, Some(Header::Key | Header::OtherLanguage))
    };
    let counts: Vec<_> = (0..texts.len())
        .filter(|&index| is_unclaimed(index))
        .map(|index| (index, WordCount::of(&texts[index])))
        .collect();
    let mut german: Vec<_> =
        counts.iter().filter(|(_, count)| count.is_mostly_german()).map(|&(index, _)| index).collect();
    if german.is_empty() && is_german_file {
        german.extend(
            counts
                .iter()
                .max_by_key(|(_, count)| count.german.cast_signed() - count.other.cast_signed())
                .map(|&(index, _)| index),
        );
    }
    if german.len() > 1 {
        return Err(ambiguity(header.unwrap_or(first_full), &german));
    }
    let Some(&index) = german.first() else { return Ok(Columns::default()) };
    let mut columns = Columns { german: vec![(index, None)], is_guess: !is_german_file, ..Columns::under(header) };
    let other_language = counts.iter().rev().find(|(other, count)| *other < index && count.other > count.german);
    columns.original =
        columns.original.filter(|&original| original != index).or(other_language.map(|&(other, _)| other));
    // A guess is no ground to pass over a row, or to refuse a longer one.
    columns.header = None;
    Ok(columns)
}

fn ambiguity(first: &Row<'_>, german: &[usize]) -> FormatError {
    const MOST_NAMED: usize = 8;
    let name = |&index: &usize| {
        let cell = first.cells.get(index).copied().unwrap_or_default();
        format!("{} ({:?})", column_letters(index), &cell[..cell.floor_char_boundary(40)])
    };
    let names: Vec<_> = german.iter().take(MOST_NAMED).map(name).collect();
    let (names, example) = (names.join(", "), column_letters(german[0]));
    let advice = format!("choose one in fuge.toml, such as german-column = \"{example}\", or exclude the file");
    FormatError::new(
        first.start,
        format!("no header says which column is the German one, and several read so: {names}; {advice}"),
    )
}
