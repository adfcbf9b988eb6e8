//! `--interactive`, through a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{FromRawFd, OwnedFd};
use std::process::Child;
use std::ptr::null_mut;

use crate::{Project, RIGHT, WRONG};

struct Terminal {
    master: File,
    child: Child,
}

impl Terminal {
    fn start(project: &Project, line: &str) -> Self {
        let (mut master, mut slave) = (0, 0);
        // SAFETY: openpty fills in two new descriptors, which nothing else owns.
        let [master, slave] = unsafe {
            assert_eq!(libc::openpty(&mut master, &mut slave, null_mut(), null_mut(), null_mut()), 0);
            [master, slave].map(|descriptor| OwnedFd::from_raw_fd(descriptor))
        };
        // Unlike the originals, copies are closed in the programs that other tests start.
        let end = || slave.try_clone().unwrap();
        let child =
            project.command(line).env("NO_COLOR", "1").stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        Self { master: master.try_clone().unwrap().into(), child }
    }

    /// What is shown up to the next prompt, or to the end of the summary.
    fn screen(&mut self) -> String {
        let (mut shown, mut buffer) = (String::new(), Vec::new());
        while !(shown.ends_with("\n> ") || shown.contains(" checked, ") && shown.ends_with('\n')) {
            let mut byte = [0];
            self.master.read_exact(&mut byte).unwrap_or_else(|error| panic!("{error} after {shown}"));
            buffer.extend(byte);
            shown = String::from_utf8_lossy(&buffer).replace('\r', "");
        }
        shown
    }

    fn press(&mut self, key: &str) -> String {
        self.master.write_all(key.as_bytes()).unwrap();
        self.screen()
    }

    fn status(mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

#[track_caller]
fn assert_shows(screen: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| screen.contains(part)), "{screen}");
}

#[test]
fn findings_come_word_by_word_and_each_decision_is_saved_at_once() {
    let catalogue = "msgctxt \"raum\"\nmsgid \"The study\"\nmsgstr \"Das Arbeitzimmer\"\n";
    let letter = format!("Mein Heimatsland ist fern.\n\n{WRONG}\n{WRONG}");
    let project = Project::new(&[("a.md", &letter), ("de.po", catalogue)]);
    let mut terminal = Terminal::start(&project, "fuge check --interactive");
    assert_shows(&terminal.screen(), &["Word 1 of 2, place 1 of 3", "a.md:3:5", "[y] Arbeitszimmer"]);
    assert_shows(&terminal.press("xy"), &["place 2 of 3"]);
    assert_eq!(project.read("a.md"), letter.replacen(WRONG, RIGHT, 1).as_bytes());
    assert_shows(&terminal.press("n"), &["de.po:3:", "source: The study"]);
    assert_shows(&terminal.press("y"), &["Word 2 of 2", "Heimatsland → Heimatland"]);
    assert_shows(&terminal.press("q"), &["2 fixed, 2 findings left"]);
    assert_eq!(terminal.status(), Some(1));
    assert_eq!(project.read("a.md"), letter.replacen(WRONG, RIGHT, 1).as_bytes());
    assert_eq!(project.read("de.po"), catalogue.replace("Arbeitz", "Arbeitsz").as_bytes());
}

#[test]
fn everywhere_leaves_the_held_places_to_be_asked_about() {
    let project = Project::new(&[
        ("a.md", &WRONG.repeat(2)),
        ("b.md", "Mein Arbeitzimmer [sic].\n"),
        ("c.md", "# Arbeitzimmer\n"),
    ]);
    project.write("d.txt", crate::utf16(&format!("\u{FEFF}{WRONG}")));
    let mut terminal = Terminal::start(&project, "fuge check --interactive");
    terminal.screen();
    assert_shows(&terminal.press("a"), &["b.md:1:6", "it is marked with [sic]", "[y]"]);
    let heading = terminal.press("n");
    assert!(heading.contains("no fix: ") && !heading.contains("[y]"), "{heading}");
    assert_shows(&terminal.press("ys"), &["3 fixed, 2 findings left"]);
    assert_eq!(terminal.status(), Some(1));
    assert_eq!(project.read("a.md"), RIGHT.repeat(2).as_bytes());
    assert_eq!(project.read("d.txt"), crate::utf16(&format!("\u{FEFF}{RIGHT}")));
}

#[test]
fn another_suggestion_can_be_chosen_for_the_rest_too() {
    let text = "Es gab einen Sicherheits Fehler.\n\n".repeat(3);
    let project = Project::new(&[("a.md", &text)]);
    let mut terminal = Terminal::start(&project, "fuge check --interactive");
    assert_shows(&terminal.screen(), &["[2] Sicherheits-Fehler"]);
    assert_shows(&terminal.press("2"), &["[a] Sicherheits-Fehler everywhere"]);
    terminal.press("a");
    assert_eq!(terminal.status(), Some(0));
    assert_eq!(project.read("a.md"), text.replace("s F", "s-F").as_bytes());
}

#[test]
fn an_accepted_word_is_stored_wherever_it_stands() {
    let files =
        [("a.md", WRONG), ("b.md", "In den Arbeitzimmern ist es hell."), ("p/a.md", WRONG), ("p/fuge.toml", "")];
    let project = Project::new(&files);
    let mut terminal = Terminal::start(&project, "fuge check --interactive");
    terminal.screen();
    assert_shows(&terminal.press("w"), &["3 accepted, 0 findings left"]);
    assert_eq!(terminal.status(), Some(0));
    assert_eq!(project.stdout("fuge check"), "");
    assert_eq!(project.read("a.md"), WRONG.as_bytes());
}

#[test]
fn a_file_that_changed_meanwhile_is_left_alone() {
    let project = Project::new(&[("a.md", WRONG)]);
    let mut terminal = Terminal::start(&project, "fuge check --interactive");
    terminal.screen();
    project.write("a.md", "neu");
    assert_shows(&terminal.press("y"), &["a.md: not fixed: the file changed since it was read", "1 finding;"]);
    assert_eq!((terminal.status(), &*project.read("a.md")), (Some(2), &b"neu"[..]));
}

#[test]
fn without_a_terminal_it_refuses() {
    Project::new(&[("a.md", WRONG)]).transcript(
        "
$ fuge check --interactive
! error: --interactive needs a terminal; [..]
? 2
",
    );
}
