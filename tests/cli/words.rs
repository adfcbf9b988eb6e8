use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::Project;

#[test]
fn join_and_split_take_arguments() {
    Project::new(&[]).transcript(
        "
$ fuge join Arbeit Zimmer
Arbeitszimmer
$ fuge join --model-only --top 1 Arbeit Zimmer
Arbeitszimmer\t[..].[..]
$ fuge join Arbeit
! error: [..]
? 2
$ fuge split Arbeitszimmer Haus
Arbeit +s Zimmer
Haus
",
    );
}

#[test]
fn a_line_that_fails_keeps_its_place() {
    let project = Project::new(&[("words", "Haus\r\n\r\nArbeitszimmer")]);
    let too_long = "x".repeat(200_000);
    let lines =
        ["\u{FEFF}Arbeit Zimmer\r\nArbeit\n\n".as_bytes(), b"Hund m\xFCde\n", too_long.as_bytes(), b"\nArbeit Zimmer"];
    project.write("parts", lines.concat());
    project.transcript(
        "
$ fuge join < parts
Arbeitszimmer




Arbeitszimmer
! error: line 2: [..]
! error: line 4: not UTF-8
! error: line 5: longer than 64 kB
? 2
$ fuge split < words
Haus

Arbeit +s Zimmer
",
    );
}

#[test]
fn each_line_is_answered_before_the_next_is_asked() {
    let project = Project::new(&[]);
    let mut child = project.command("fuge join").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for question in ["Arbeit Zimmer\nArb", "eit Zimmer\n"] {
        child.stdin.as_mut().unwrap().write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "Arbeitszimmer");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn info_names_the_version_the_engine_and_the_data() {
    Project::new(&[]).transcript(
        "
$ fuge info
fuge [..].[..].[..]
engine: built-in
data: [..] ([..] bytes)
...
",
    );
}

#[test]
fn completions_cover_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(Project::new(&[]).stdout(&format!("fuge completions {shell}")).contains("across-files"), "{shell}");
    }
}
