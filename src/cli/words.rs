//! `join`, `split` and `explain`: the commands that take words, not files.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, Result, ensure};
use fuge::compound::Evidence;
use fuge::{Analyzer, rules};

use super::text::visible;
use super::{Status, args, parallel, print_error};

/// In bytes. A longer line is no list of parts, and may never end.
const LINE_LIMIT: usize = 1 << 16;

pub fn join(analyzer: &Analyzer, arguments: &args::Join, status: &mut Status) -> io::Result<()> {
    let evidence = if arguments.model_only { Evidence::ModelOnly } else { Evidence::All };
    // A line of input gets one line of output, so that rows stay aligned.
    let separator = if arguments.parts.is_empty() { "\t" } else { "\n" };
    let answer = |parts: &str| -> Result<String> {
        let forms = analyzer.join(parts, evidence)?;
        let Some(top) = arguments.top else { return Ok(visible(&forms[0].word).into_owned()) };
        let rows = forms.iter().take(top.get()).map(|form| format!("{}\t{:.3}", visible(&form.word), form.probability));
        Ok(rows.collect::<Vec<_>>().join(separator))
    };
    if arguments.parts.is_empty() {
        return each_line(status, answer);
    }
    match answer(&arguments.parts.join(" ")) {
        Ok(forms) => return writeln!(io::stdout(), "{forms}"),
        Err(error) => fail(status, &error),
    }
    Ok(())
}

pub fn split(analyzer: &Analyzer, words: &[String], status: &mut Status) -> io::Result<()> {
    let answer = |word: &str| match analyzer.split(word) {
        Some(split) => visible(&split.to_string()).into_owned(),
        None => visible(word).into_owned(),
    };
    if words.is_empty() {
        return each_line(status, |word| Ok(answer(word)));
    }
    words.iter().try_for_each(|word| writeln!(io::stdout(), "{}", answer(word.trim())))
}

pub fn explain(analyzer: &Analyzer, words: &str) -> io::Result<()> {
    let words = visible(words.trim());
    let (has_space, is_plain) = (words.contains(' '), !words.contains([' ', '-', '\u{2010}', '\u{2011}']));
    let of_word = (!has_space).then(|| analyzer.explain(&words).to_string());
    let of_rules = (!is_plain).then(|| rules::explain(analyzer, &words));
    of_word.into_iter().chain(of_rules).try_for_each(|lines| writeln!(io::stdout(), "{}", lines.trim_end()))
}

fn fail(status: &mut Status, error: &anyhow::Error) {
    *status = Status::Failed;
    print_error(format_args!("{error:#}"));
}

/// Answers each line of standard input with one line, which is empty where the answer fails. The lines that have
/// arrived are answered together and at once, so a file is fast and a program that waits for each answer gets it.
fn each_line(status: &mut Status, answer: impl Fn(&str) -> Result<String> + Sync) -> io::Result<()> {
    let mut input = BufReader::with_capacity(LINE_LIMIT, io::stdin().lock());
    let mut out = BufWriter::new(io::stdout().lock());
    let mut number = 0;
    loop {
        let lines = arrived_lines(&mut input).unwrap_or_else(|error| {
            fail(status, &anyhow::Error::new(error).context("standard input"));
            Vec::new()
        });
        if lines.is_empty() {
            return Ok(());
        }
        let answer_line = |line: &Vec<u8>| match text_of(line)? {
            "" => Ok(String::new()),
            text => answer(text),
        };
        for result in parallel::map(&lines, answer_line) {
            number += 1;
            let result = result.with_context(|| format!("line {number}")).inspect_err(|error| fail(status, error));
            writeln!(out, "{}", result.unwrap_or_default())?;
        }
        out.flush()?;
    }
}

/// Waits for one line, and takes any others that are there. None at the end of the input.
fn arrived_lines(input: &mut BufReader<impl Read>) -> io::Result<Vec<Vec<u8>>> {
    let mut lines = Vec::new();
    while lines.is_empty() || input.buffer().contains(&b'\n') {
        let mut line = Vec::new();
        if input.take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if line.len() > LINE_LIMIT && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        lines.push(line);
    }
    Ok(lines)
}

fn text_of(line: &[u8]) -> Result<&str> {
    ensure!(line.len() <= LINE_LIMIT, "longer than {} kB", LINE_LIMIT >> 10);
    // UTF-16 passes for UTF-8 but for its zero bytes.
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0')).context("not UTF-8")?;
    let text = text.trim_start_matches('\u{FEFF}').trim();
    ensure!(!text.contains('\r'), "lines must end in LF or CRLF, not in CR alone");
    Ok(text)
}
