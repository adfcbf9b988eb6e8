use crate::{Project, RIGHT, WRONG};

const TEXT: &str = "Mein Heimatsland ist fern.\nDas Arbeitzimmer ist hell.\nIm Arbeitzimmer steht ein Tisch.\n";

fn recorded() -> Project {
    let project = Project::new(&[("docs/a.md", TEXT), ("b#.md", WRONG)]);
    project.transcript(
        "
$ fuge check --write-baseline known.txt
! 0 findings, 4 in the baseline; 2 files checked, 0 skipped
$ cat known.txt
# fuge baseline, version 1
b%23.md\twrong-link\tArbeitzimmer\t[..]
docs/a.md\twrong-link\tArbeitzimmer\t[..]
docs/a.md\twrong-link\tArbeitzimmer\t[..]
docs/a.md\twrong-link\tHeimatsland\t[..]
",
    );
    project
}

#[test]
fn a_baseline_survives_moved_lines_other_line_ends_and_other_working_folders() {
    let project = recorded();
    let first = project.read("known.txt");
    project.write("docs/a.md", TEXT.lines().rev().map(|line| format!("\r\n{line}\r\n")).collect::<String>());
    project.stdout("fuge check --write-baseline known.txt");
    assert_eq!(project.read("known.txt"), first);

    project.write("known.txt", format!("\u{FEFF}{}", String::from_utf8(first).unwrap().replace('\n', "\r\n")));
    project.write("b#.md", "Nun ist das Arbeitzimmer dunkel.");
    project.transcript(
        "
$ fuge check --baseline known.txt
! 0 findings, 4 in the baseline; 2 files checked, 1 skipped (1 baseline)
",
    );
    let mut elsewhere = project.command("fuge check --baseline ../known.txt a.md");
    assert!(elsewhere.arg(project.path("b#.md")).current_dir(project.path("docs")).output().unwrap().status.success());
}

#[test]
fn one_more_occurrence_is_new_and_only_that_is_fixed() {
    let project = recorded();
    project.write("docs/a.md", format!("Kein Arbeitzimmer war frei.\n{TEXT}"));
    project.write("c.md", WRONG);
    project.transcript(
        "
$ fuge check --baseline known.txt --format short
c.md:1:5: [..]
docs/a.md:1:6: [..]
! 2 findings (2 for --fix), 4 in the baseline; [..]
? 1
$ fuge check --baseline known.txt --fix
! 2 fixed, 0 findings left, 4 in the baseline; [..]
",
    );
    assert_eq!(project.read("docs/a.md"), format!("Kein Arbeitszimmer war frei.\n{TEXT}").as_bytes());
    assert_eq!(project.read("c.md"), RIGHT.as_bytes());
}

#[test]
fn other_files_are_neither_read_as_a_baseline_nor_overwritten() {
    let merge = "# fuge baseline, version 1\n<<<<<<< HEAD\n";
    Project::new(&[("a.md", WRONG), ("later", "# fuge baseline, version 2\n"), ("merge", merge)]).transcript(
        "
$ fuge check --write-baseline a.md
! error: a.md: not a baseline, so it is not overwritten
? 2
$ fuge check --baseline a.md
! error: a.md: not a baseline; --write-baseline makes one
? 2
$ fuge check --baseline later
! error: later: a baseline of version 2, but this fuge reads version 1
? 2
$ fuge check --baseline merge
! error: merge:2: expected a path, [..]
? 2
$ fuge check --baseline gone
! error: gone: [..]
? 2
",
    );
}
