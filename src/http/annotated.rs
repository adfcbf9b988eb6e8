//! The text of a request, which `data` gives as runs of text and markup.

use std::ops::Range;

use fuge::formats::Edit;
use fuge::prose::OPAQUE;
use serde::Deserialize;

use super::form::Form;
use super::refusal::Refusal;

#[derive(Deserialize)]
#[serde(expecting = "an object with `annotation` or `text`")]
struct Data {
    annotation: Option<Vec<Annotation>>,
    text: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object with `text` or `markup`")]
struct Annotation {
    text: Option<String>,
    markup: Option<String>,
    interpret_as: Option<String>,
}

#[derive(Default)]
pub struct Annotated {
    /// Text and markup, which is what the client's offsets count.
    pub source: String,
    /// What is checked.
    pub prose: String,
    runs: Vec<Run>,
}

/// Where a run of prose came from.
struct Run {
    prose: Range<usize>,
    source: Range<usize>,
    is_text: bool,
}

impl Annotated {
    pub fn of(form: &Form<'_>) -> Result<Self, Refusal> {
        let data = match (form.get("text"), form.get("data")) {
            (Some(text), None) => Data { text: Some(text.into()), annotation: None },
            (None, Some(data)) => serde_json::from_str(data)
                .map_err(|error| Refusal::bad_request(format!("`data` is not valid: {error}")))?,
            _ => return Err(Refusal::bad_request("send either the parameter `text` or `data`")),
        };
        let annotations = match data {
            Data { annotation: Some(annotations), text: None } => annotations,
            Data { annotation: None, text: text @ Some(_) } => {
                vec![Annotation { text, markup: None, interpret_as: None }]
            }
            _ => return Err(Refusal::bad_request("`data` needs either `annotation` or `text`")),
        };
        let mut annotated = Self::default();
        for annotation in annotations {
            match annotation {
                Annotation { text: Some(text), markup: None, .. } => annotated.add_text(&text),
                Annotation { text: None, markup: Some(markup), interpret_as } => {
                    annotated.add_markup(&markup, &interpret_as.unwrap_or_default());
                }
                _ => return Err(Refusal::bad_request("each annotation needs either `text` or `markup`")),
            }
        }
        Ok(annotated)
    }

    /// The source from the first character of a range of prose to its last.
    pub fn span(&self, prose: &Range<usize>) -> Range<usize> {
        let first = self.run_at(prose.start);
        first.source.start + if first.is_text { prose.start - first.prose.start } else { 0 }..self.end(prose.end)
    }

    /// The source of a range of prose after some edits, with its markup. None where an edit would change markup.
    pub fn edited(&self, prose: &Range<usize>, edits: &[Edit]) -> Option<String> {
        let whole = self.span(prose);
        let in_source = |Edit { span, text }: &Edit| {
            // A link belongs to the modifier, so it goes inside the modifier's markup.
            let span = if span.is_empty() { self.end(span.end)..self.end(span.end) } else { self.text_span(span)? };
            Some(Edit { span: span.start.checked_sub(whole.start)?..span.end - whole.start, text: text.clone() })
        };
        let edits: Vec<_> = edits.iter().map(in_source).collect::<Option<_>>()?;
        Edit::apply(&self.source[whole], &edits).filter(|_| !edits.is_empty())
    }

    fn text_span(&self, prose: &Range<usize>) -> Option<Range<usize>> {
        let run = self.run_at(prose.start);
        (run.is_text && prose.end <= run.prose.end).then(|| self.span(prose))
    }

    fn end(&self, prose_end: usize) -> usize {
        let last = self.run_at(prose_end.saturating_sub(1));
        last.source.end - if last.is_text { last.prose.end - prose_end } else { 0 }
    }

    fn run_at(&self, prose: usize) -> &Run {
        &self.runs[self.runs.partition_point(|run| run.prose.end <= prose)]
    }

    fn add_text(&mut self, text: &str) {
        // Markup that stands like a word is code, a formula or an image. The words round it are no neighbours.
        let follows_markup = self.runs.last().is_some_and(|last| last.source.end < self.source.len());
        if follows_markup && self.prose.ends_with(' ') && text.starts_with(char::is_whitespace) {
            self.add_opaque("");
        }
        self.add(text, text, true);
    }

    fn add_markup(&mut self, markup: &str, meaning: &str) {
        // A letter is an entity's, but a whole word only stands in for something else.
        if meaning.chars().filter(|character| character.is_alphanumeric()).count() > 1 {
            self.add_opaque(markup);
        } else {
            self.add(markup, meaning, false);
        }
    }

    fn add_opaque(&mut self, markup: &str) {
        self.add(markup, OPAQUE.encode_utf8(&mut [0; 4]), false);
    }

    fn add(&mut self, source: &str, prose: &str, is_text: bool) {
        let append = |all: &mut String, more: &str| {
            all.push_str(more);
            all.len() - more.len()..all.len()
        };
        let run = Run { prose: append(&mut self.prose, prose), source: append(&mut self.source, source), is_text };
        match self.runs.last_mut() {
            Some(last) if is_text && last.is_text && last.source.end == run.source.start => {
                (last.prose.end, last.source.end) = (run.prose.end, run.source.end);
            }
            _ if run.prose.is_empty() => {}
            _ => self.runs.push(run),
        }
    }
}
