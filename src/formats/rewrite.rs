//! A suggestion for some prose, as edits to the source.

use std::ops::Range;

use super::difference::{self, Change};
use super::document::Document;
use super::edit::{Edit, Obstacle};
use super::map::{Kind, ProseOffset, bytes};

impl Document<'_> {
    /// The edits that turn a range of prose into `replacement`, in order. They touch only the joints.
    pub(crate) fn rewrite(&self, range: Range<ProseOffset>, replacement: &str) -> Result<Vec<Edit>, Obstacle> {
        if let Some(lock) = self.map().lock_in(range.clone()) {
            return Err(lock);
        }
        let range = bytes(&range);
        let mut edits = Vec::new();
        for Change { removed, inserted } in difference::changes(&self.prose[range.clone()], replacement) {
            let in_prose = range.start + removed.start..range.start + removed.end;
            let spans = if removed.is_empty() {
                self.insertion_point(in_prose.start, removed.start == 0).map(|at| std::iter::once(at..at).collect())
            } else {
                self.removed_spans(in_prose.clone(), inserted)
            };
            let spans = spans.ok_or(Obstacle::Markup)?;
            // A head's first letter stays behind the wrapped line or accelerator that stood before it.
            let head = difference::recased_letter(&self.prose[in_prose], inserted).filter(|_| spans.len() > 1);
            let (first, last) = inserted.split_at(head.unwrap_or(inserted.len()));
            let count = spans.len();
            edits.extend(spans.into_iter().enumerate().map(|(index, span)| {
                let text = match index {
                    0 => first,
                    _ if index + 1 == count => last,
                    _ => "",
                };
                Edit { text: self.escapes.write(text, &self.source[..span.start]), span }
            }));
        }
        Ok(edits)
    }

    /// A link belongs to the modifier, so it goes inside the modifier's markup.
    fn insertion_point(&self, at: usize, is_first: bool) -> Option<usize> {
        let letter = if is_first { at..at + 1 } else { self.prose.floor_char_boundary(at - 1)..at };
        let source = self.map().slices(ProseOffset::range(letter)).next()?.source;
        Some(if is_first { source.start } else { source.end })
    }

    /// The source of some prose that is to go. None where that would break markup.
    fn removed_spans(&self, removed: Range<usize>, inserted: &str) -> Option<Vec<Range<usize>>> {
        let map = self.map();
        let mut spans: Vec<Range<usize>> = Vec::new();
        for slice in map.slices(ProseOffset::range(removed.clone())) {
            let is_whole = slice.source == (slice.piece.start.get()..slice.piece.end.get());
            let empties_markup = inserted.is_empty() && is_whole && map.stands_alone(slice.index);
            if slice.piece.kind == Kind::Markup || empties_markup {
                return None;
            }
            match spans.last_mut() {
                _ if slice.piece.kind == Kind::Seam => {}
                Some(Range { end, .. }) if *end == slice.source.start => *end = slice.source.end,
                _ => spans.push(slice.source),
            }
        }
        // Words are joined only where nothing but the white space stands between them.
        let text = &self.prose[removed.clone()];
        let joins = text.contains(char::is_whitespace);
        let around = if joins { removed.start.saturating_sub(1)..removed.end + 1 } else { removed };
        // But a hyphen may stand beside markup wherever a space did, as in `**PDF**-Datei`.
        let is_hyphen_for_space = inserted == "-" && text == " " && spans.iter().all(|span| self.is_lone_space(span));
        (is_hyphen_for_space || map.is_unbroken(ProseOffset::range(around))).then_some(spans)
    }

    fn is_lone_space(&self, span: &Range<usize>) -> bool {
        &self.source[span.clone()] == " "
            && !self.source[..span.start].ends_with(char::is_whitespace)
            && !self.source[span.end..].starts_with(char::is_whitespace)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Format;

    /// Replaces all of a file's prose.
    #[track_caller]
    fn assert_fix(format: &str, source: &str, replacement: &str, expected: &str) {
        let document = Format::named(format).unwrap().read(source, None).unwrap();
        let edits = document.rewrite(ProseOffset::range(0..document.prose().trim_end().len()), replacement).unwrap();
        assert_eq!(Edit::apply(source, &edits).unwrap(), expected);
    }

    #[test]
    fn the_head_stays_whole() {
        assert_fix("html", "Amt<b>sitz</b>", "Amtssitz", "Amts<b>sitz</b>");
        assert_fix("html", "Referenzs&shy;sprache", "Referenzsprache", "Referenz&shy;sprache");
    }

    #[test]
    fn a_new_umlaut_is_written_as_the_file_writes_its_own() {
        assert_fix("properties", "a=Buchwurm", "Bücherwurm", r"a=B\u00fccherwurm");
        assert_fix("properties", "ä=Buchwurm", "Bücherwurm", "ä=Bücherwurm");
        assert_fix("json", r#"{"\u00e4": "Buchwurm"}"#, "Bücherwurm", r#"{"\u00e4": "B\u00fccherwurm"}"#);
        assert_fix("html", "Buchwurm", "Bücherwurm", "B&#252;cherwurm");
        assert_fix("latex", r#"Buchb"orse"#, "Bücherbörse", r#"B"ucherb"orse"#);
        assert_fix("latex", r#"Buchb\"orse"#, "Bücherbörse", r#"B\"ucherb\"orse"#);
        assert_fix("latex", "Buchbörse", "Bücherbörse", "Bücherbörse");
    }

    #[test]
    fn a_letter_never_runs_into_a_latex_command() {
        assert_fix("latex", r"Stra\ss\-bahn", "Straßenbahn", r"Stra\ss{}en\-bahn");
        assert_fix("latex", r"Stra\ss{}bahn", "Straßenbahn", r"Stra\ss{}enbahn");
    }

    /// Replaces the first place where the prose has the words of `text`.
    #[track_caller]
    fn rewritten(format: &str, source: &str, text: &str, replacement: &str) -> Result<String, Obstacle> {
        let document = Format::named(format).unwrap().read(source, None).unwrap();
        let prose = document.prose();
        let (first, last) = (text.split(' ').next().unwrap(), text.rsplit(' ').next().unwrap());
        let range = prose.find(first).unwrap()..prose.find(last).unwrap() + last.len();
        Ok(Edit::apply(source, &document.rewrite(ProseOffset::range(range), replacement)?).unwrap())
    }

    #[test]
    fn each_joint_of_a_chain_is_an_edit_of_its_own() {
        assert_fix("markdown", "3 Zim*m*er Wohnung", "3-Zimmer-Wohnung", "3-Zim*m*er-Wohnung");
        assert_fix(
            "html",
            "Benutzer Kon&shy;to Gr&ouml;&szlig;e",
            "Benutzerkontogröße",
            "Benutzerkon&shy;togr&ouml;&szlig;e",
        );
        assert_fix("latex", r#"Tag Men"u Plan"#, "Tagesmenüplan", r#"Tagesmen"uplan"#);
        assert_fix("text", "open Source-Software", "Open-Source-Software", "Open-Source-Software");
        assert_fix("html", "<b>Vor</b> und", "Vor- und", "<b>Vor-</b> und");
        assert_fix("text", "PDF- Datei", "PDF-Datei", "PDF-Datei");
        assert_fix("text", "PDF -Datei", "PDF-Datei", "PDF-Datei");
    }

    #[test]
    fn a_hyphen_may_replace_a_space_beside_markup_but_nothing_else_may() {
        assert_eq!(
            rewritten("markdown", "**LDAP** _Server_", "LDAP Server", "LDAP-Server").unwrap(),
            "**LDAP**-_Server_"
        );
        assert_eq!(rewritten("markdown", "**PDF-** Datei", "PDF- Datei", "PDF-Datei"), Err(Obstacle::Markup));
        assert_eq!(rewritten("html", "<b>Haus</b> Tür", "Haus Tür", "Haustür"), Err(Obstacle::Markup));
    }

    #[test]
    fn a_line_break_goes_with_its_indentation() {
        for (format, before, gap, after) in [
            ("text", "", " \n  ", ""),
            ("markdown", "> > ", " \n> > ", ""),
            ("markdown", "> 1. ", "\n>    ", "\n> 2. a"),
            ("markdown", "- ", "\n\t", ""),
            ("mdx", "<A>\n  ", "\n  ", "\n</A>"),
            ("html", "<p>", "\n    ", "</p>"),
            ("latex", r"\item ", "\n  ", ""),
            ("typst", "- ", "\n  ", ""),
            ("rst", "* ", "\n  ", ""),
            ("yaml", "a: >\n  ", "\n  ", ""),
            ("fluent", "a =\n    ", "\n    ", "\n"),
            ("srt", "1\n00:00:01,000 --> 00:00:02,000\n", "\n", ""),
        ] {
            for line_end in ["\n", "\r\n"] {
                let file = |text: &str| [before, text, after].concat().replace('\n', line_end);
                let source = file(&format!("Der Daten{gap}Server{gap}Name ist"));
                for joined in ["Datenservername", "Daten-Server-Name"] {
                    let fixed = rewritten(format, &source, "Daten Name", joined);
                    assert_eq!(fixed, Ok(file(&format!("Der {joined} ist"))), "{source:?}");
                }
            }
        }
    }

    #[test]
    fn wrapped_strings_and_accelerators_stay_where_they_are() {
        let po = |text: &str| format!("msgid \"a\"\nmsgstr \"\"\n\"{}\"", text.replace('|', "\"\n\""));
        for (old, replacement, new) in [
            ("Daten |Server Name", "Datenservername", "Daten|servername"),
            ("Daten| Ser|ver |Name", "Daten-Server-Name", "Daten|-Ser|ver-|Name"),
            ("Daten &Name", "Datenname", "Daten&name"),
        ] {
            assert_eq!(rewritten("po", &po(old), "Daten Name", replacement), Ok(po(new)));
        }
    }

    #[test]
    fn the_obstacle_is_named() {
        for (format, source, obstacle) in [
            ("markdown", "# Haus Tür", Obstacle::Referenced),
            ("markdown", "~~*Haus Tür*~~", Obstacle::StruckOut),
            ("markdown", "Die <s>Haus Tür</s>", Obstacle::StruckOut),
            ("html", "<strike><b>Haus Tür</b></strike>", Obstacle::StruckOut),
            ("typst", "#strike[Haus Tür]", Obstacle::StruckOut),
            ("latex", r"\eigen{Haus Tür}", Obstacle::MayBeCode),
            ("rst", "+----------+\n| Haus Tür |\n+----------+", Obstacle::Aligned),
        ] {
            assert_eq!(rewritten(format, source, "Haus Tür", "Haustür"), Err(obstacle), "{source}");
        }
    }
}
