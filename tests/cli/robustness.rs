//! Bad input and bad luck. Very large input is in `scripts/suites/extremes`.

use std::process::Stdio;

use crate::{Project, WRONG};

#[test]
fn a_binary_file_is_skipped_in_a_folder_and_refused_by_name() {
    Project::new(&[("a.txt", "\x7FELF\0\0Arbeitzimmer")]).transcript(
        "
$ fuge check
! warning: no file was checked[..]
! 0 findings; 0 files checked, 1 skipped (1 binary)
$ fuge check --fix a.txt
! error: a.txt: not a text file[..]
! 0 findings; 0 files checked, 0 skipped, 1 error
? 2
",
    );
}

#[test]
fn utf_16_without_a_mark_is_an_error_in_a_folder_too() {
    let project = Project::new(&[]);
    project.write("a.txt", crate::utf16(WRONG));
    project.transcript(
        "
$ fuge check
! error: a.txt: [..]--encoding[..]
! 0 findings; 0 files checked, 0 skipped, 1 error
? 2
",
    );
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let project = Project::new(&[]);
    std::fs::File::create(project.path("a.txt")).unwrap().set_len((512 << 20) + 1).unwrap();
    project.transcript(
        "
$ fuge check a.txt
! error: a.txt: larger than the limit of 512 MB
...
? 2
",
    );
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let project = Project::new(&[("a.txt", WRONG), ("words", "Arbeit Zimmer")]);
    let checks = ["fuge check", "fuge check --diff", "fuge check --format html"].map(|line| (line, 1));
    let others = ["fuge join < words", "fuge info", "fuge completions bash"].map(|line| (line, 0));
    for (line, status) in checks.into_iter().chain(others) {
        let (_, closed) = std::io::pipe().unwrap();
        let output = project.command(line).stdout(closed).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(status), ""), "{line}");
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::Output;

    use super::*;

    /// `$0` in the script is fuge.
    fn shell(project: &Project, script: &str) -> Output {
        project.program("sh").args(["-c", script, env!("CARGO_BIN_EXE_fuge")]).output().unwrap()
    }

    #[test]
    fn a_walk_is_not_caught_by_a_loop_or_a_pipe() {
        let project = Project::new(&[("p/a.md", WRONG)]);
        symlink("..", project.path("p/up")).unwrap();
        symlink("self.md", project.path("p/self.md")).unwrap();
        assert!(shell(&project, "mkfifo p/pipe.md").status.success());
        project.transcript(
            "
$ fuge check --format short
p/a.md:1:5: [..]
! 1 finding (1 for --fix); 1 file checked, 3 skipped [..]
? 1
$ fuge check p/self.md
! error: p/self.md: Too many levels of symbolic links[..]
...
? 2
",
        );
    }

    #[test]
    fn a_named_pipe_is_read_once() {
        let output = shell(&Project::new(&[("a", WRONG)]), "cat a | $0 check --across-files /dev/stdin");
        assert_eq!(output.status.code(), Some(1));
    }

    /// Past `ulimit -f`, a write kills the process or, where the signal is ignored, fails as on a full disk.
    #[test]
    fn a_kill_or_a_failure_while_writing_leaves_the_file_whole() {
        let text = WRONG.repeat(500);
        let project = Project::new(&[("a.txt", &text)]);
        let failed = shell(&project, "trap '' XFSZ; ulimit -f 4; exec $0 check --fix a.txt");
        assert_eq!(failed.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&failed.stderr).starts_with("error: a.txt: not fixed: File too large"));
        assert_eq!(project.path("").read_dir().unwrap().count(), 1);

        let killed = shell(&project, "ulimit -c 0; ulimit -f 4; exec $0 check --fix a.txt");
        assert_eq!(killed.status.code(), None);
        assert_eq!(project.read("a.txt"), text.as_bytes());
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn output_that_cannot_be_written_is_an_error() {
        let output = shell(&Project::new(&[("a.txt", WRONG)]), "$0 check >/dev/full");
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).starts_with("error: cannot write the output: No space left"));
    }

    #[test]
    fn control_characters_in_names_and_text_stay_text() {
        let tricks = "\x1B[2J\x07\u{9B}1m\u{202E}\x7F";
        let text = format!("{tricks} Das Arbeitzimmer ist {tricks} hell.");
        let project = Project::new(&[(&format!("{tricks}\n::error::a.txt"), &text)]);
        project.write(&format!("{tricks}.txt"), b"\xFF");
        for format in ["readable", "short", "json", "sarif", "github", "csv", "html"] {
            let output = project.command(&format!("CLICOLOR_FORCE=1 fuge check --format {format}")).output().unwrap();
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(printed.contains("Arbeitszimmer"), "{format}");
            for trick in ["\x1B[2J", "\x07", "\u{9B}", "\u{202E}", "\x7F", "\n::error"] {
                assert!(!printed.contains(trick), "{format}: {trick:?}");
            }
        }
    }
}
