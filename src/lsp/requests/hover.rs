//! `textDocument/hover`

use std::sync::Arc;

use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types::{Hover, HoverContents, HoverParams, MarkupContent, MarkupKind, Position};

use crate::lsp::diagnostics::is_mistake;
use crate::lsp::phrases::Phrase;
use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;

pub async fn handle(session: &Arc<Session>, params: HoverParams) -> Result<Option<Hover>> {
    let place = params.text_document_position_params;
    session.answer(&place.text_document.uri, move |session, snapshot| hover(session, snapshot, place.position)).await
}

fn hover(session: &Session, snapshot: &Snapshot, position: Position) -> Option<Hover> {
    let (span, word) = snapshot.document()?.word_at(snapshot.text.offset(position))?;
    // A word with the wrong link has no family, and one written apart is only a part, so the correction is described.
    let findings = snapshot.findings(&session.analyzer);
    let mistake = findings.iter().find(|it| it.span.start <= span.start && span.end <= it.span.end && is_mistake(it));
    let corrected = mistake.and_then(|finding| Some((finding, &*finding.suggestions.first()?.text)));
    // `Vor- und Nachteile` is no compound.
    let (span, title, word) = match corrected.filter(|(_, right)| !right.contains(char::is_whitespace)) {
        Some((finding, right)) => (finding.span.clone(), format!("{} → {right}", finding.words()), right),
        None => (span, word.into(), word),
    };
    let description = session.analyzer.describe(word)?;

    let genders = description.genders.iter().map(|&gender| snapshot.say(Phrase::GenderName(gender))).collect();
    let lists = [
        (Phrase::Gender, genders),
        (Phrase::AlsoRight, description.variants),
        (Phrase::SameLink, description.examples),
    ];
    let lists = lists.into_iter().filter(|(_, words)| !words.is_empty());
    let lists = lists.map(|(label, words)| format!("{}: {}", snapshot.say(label), words.join(", ")));
    let lines: Vec<_> = [description.split.to_string()].into_iter().chain(lists).collect();

    let contents = if session.abilities.markdown_hover {
        let value = format!("**{}**\n\n{}", escape_markdown(&title), escape_markdown(&lines.join("\n\n")));
        MarkupContent { kind: MarkupKind::Markdown, value }
    } else {
        MarkupContent { kind: MarkupKind::PlainText, value: format!("{title}\n{}", lines.join("\n")) }
    };
    Some(Hover { contents: HoverContents::Markup(contents), range: Some(snapshot.text.range(&span)) })
}

/// Leaves `+`, `-` and brackets alone, which mean nothing inside a line: Neovim shows every backslash.
fn escape_markdown(text: &str) -> String {
    let escaped =
        text.chars().flat_map(|character| [r"\`*_[]<>&~|#$".contains(character).then_some('\\'), Some(character)]);
    escaped.flatten().collect()
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

    #[test]
    fn escaped_text_stays_text() {
        let text = r"Gender*stern*chen _a_ [b](c) ![d](e) <b> `f` &amp; ~~g~~ $h$ \* Arbeit +s -e";
        let mut shown = String::new();
        for event in Parser::new_ext(&super::escape_markdown(text), Options::all() - Options::ENABLE_SMART_PUNCTUATION)
        {
            match event {
                Event::Text(piece) => shown.push_str(&piece),
                Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => {}
                markup => panic!("{markup:?}"),
            }
        }
        assert_eq!(shown, text);
    }
}
