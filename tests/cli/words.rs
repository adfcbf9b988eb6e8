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

#[test]
fn join_turns_phrases_and_lists_other_forms() {
    Project::new(&[("parts", "Schaden Ersatz\nHaus für Hunde\n")]).transcript(
        "
$ fuge join --top 2 Schaden Ersatz
Schaden[..]ersatz\t0.[..]
Schaden[..]ersatz\t0.[..]
$ fuge join --top 2 < parts
Schaden[..]ersatz\t0.[..]\tSchaden[..]ersatz\t0.[..]
Hundehaus\t[..]
",
    );
}

#[test]
fn explain_ends_with_the_verdict() {
    Project::new(&[]).transcript(
        "
$ fuge explain Arbeitzimmer
Arbeitzimmer
...
verdict: [..]Arbeitszimmer
",
    );
}

#[test]
fn the_credits_travel_with_the_executable() {
    assert!(Project::new(&[]).stdout("fuge info --licenses").contains("CC BY-SA 4.0"));
}

#[test]
fn data_can_come_from_a_folder() {
    let project = Project::new(&[]);
    let shipped = concat!(env!("CARGO_MANIFEST_DIR"), "/models");
    let output = project.command("fuge split Arbeitszimmer").args(["--data-dir", shipped]).output().unwrap();
    assert_eq!(output.stdout, b"Arbeit +s Zimmer\n");
    project.transcript(
        "
$ fuge split Arbeitszimmer --data-dir empty
! error: empty[..].fst: [..]
? 2
",
    );
}

#[test]
fn an_onnxruntime_that_does_not_load_costs_only_a_warning() {
    let project = Project::new(&[("library", "no library")]);
    let mut command = project.command("fuge join --model-only Arbeit Zimmer");
    let output = command.env("ORT_DYLIB_PATH", project.path("library")).output().unwrap();
    assert_eq!((output.status.code(), &*output.stdout), (Some(0), &b"Arbeitszimmer\n"[..]));
    assert!(output.stderr.starts_with(b"warning: using the built-in engine: "));
    project.transcript(
        "
$ ORT_DYLIB_PATH=library fuge info
! error: ORT_DYLIB_PATH: [..]absolute
? 2
",
    );
}
