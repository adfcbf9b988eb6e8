use std::fs;

use crate::{Project, RIGHT, WRONG, utf16};

#[test]
fn certain_fixes_are_applied_and_the_rest_is_reported_at_its_new_place() {
    Project::new(&[("a.md", "Im Arbeitzimmer gab es einen Sicherheits Fehler.\n")]).transcript(
        "
$ fuge check --fix --format short
a.md:1:31: warning[written-apart]: Sicherheits Fehler → Sicherheitsfehler[..]
! 1 fixed, 1 finding left; 1 file checked, 0 skipped
? 1
$ fuge check --fix --format short
a.md:1:31: [..]
! 1 finding; 1 file checked, 0 skipped
? 1
$ cat a.md
Im Arbeitszimmer gab es einen Sicherheits Fehler.
",
    );
}

#[test]
fn every_other_byte_stays() {
    let text = |word| format!("\u{FEFF}Grüße  \r\n\rDie {word} sind weg.");
    let project = Project::new(&[("utf8.txt", &text("Arbeitplätze"))]);
    project.write("utf16.txt", utf16(&text("Arbeitplätze")));
    project.write("latin.txt", b"Die Arbeitpl\xE4tze sind weg.\r\n");
    project.transcript(
        "
$ fuge check --fix --encoding windows-1252
! 3 fixed, 0 findings left; 3 files checked, 0 skipped
",
    );
    assert_eq!(project.read("utf8.txt"), text("Arbeitsplätze").as_bytes());
    assert_eq!(project.read("utf16.txt"), utf16(&text("Arbeitsplätze")));
    assert_eq!(project.read("latin.txt"), b"Die Arbeitspl\xE4tze sind weg.\r\n");
}

#[test]
fn a_diff_shows_the_fixes_and_changes_nothing() {
    let text = format!("{WRONG}{WRONG}1\n2\n3\n4\n5\n6\n7\nDie Arbeitplätze");
    let project = Project::new(&[("a.txt", &text), ("b.txt", RIGHT)]);
    project.transcript(
        r"
$ fuge check --diff
--- a/a.txt
+++ b/a.txt
@@ -1,5 +1,5 @@
-Das Arbeitzimmer ist hell.
-Das Arbeitzimmer ist hell.
+Das Arbeitszimmer ist hell.
+Das Arbeitszimmer ist hell.
 1
 2
 3
@@ -7,4 +7,4 @@
 5
 6
 7
-Die Arbeitplätze
\ No newline at end of file
+Die Arbeitsplätze
\ No newline at end of file
! 3 findings (3 for --fix); 2 files checked, 0 skipped
? 1
",
    );
    assert_eq!(project.read("a.txt"), text.as_bytes());
}

#[test]
fn a_diff_keeps_the_mark_and_line_ends_that_a_patch_must_match() {
    let project = Project::new(&[("a b.txt", "\u{FEFF}Das Arbeitzimmer\r\n")]);
    let hunk = "@@ -1,1 +1,1 @@\n-\u{FEFF}Das Arbeitzimmer\r\n+\u{FEFF}Das Arbeitszimmer\r\n";
    assert_eq!(project.stdout("fuge check --diff"), format!("--- a/a b.txt\t\n+++ b/a b.txt\t\n{hunk}"));
}

#[test]
fn as_a_filter_the_text_always_comes_back() {
    Project::new(&[("in", WRONG), ("fuge.toml", "exclude = ['old.md']")]).transcript(
        "
$ fuge check --fix - < in
Das Arbeitszimmer ist hell.
! 1 fixed, 0 findings left; 1 file checked, 0 skipped
$ fuge check --fix --stdin-filename old.md < in
Das Arbeitzimmer ist hell.
! note: old.md: skipped, since the settings exclude it
! warning: no file was checked[..]
! 0 findings; 0 files checked, 1 skipped (1 excluded)
",
    );
}

#[test]
fn what_is_not_safe_to_fix_is_only_reported() {
    let files =
        [("main.c", WRONG), ("locked.md", WRONG), ("p/a.md", WRONG), ("p/fuge.toml", "accept = 'Arbeitzimmer'")];
    let project = Project::new(&files);
    let mut permissions = project.path("locked.md").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(project.path("locked.md"), permissions).unwrap();
    project.transcript(
        "
$ fuge check --fix --format short main.c locked.md p/a.md
main.c:1:5: [..]
locked.md:1:5: [..]
p/a.md:1:5: [..]
! error: locked.md: not fixed: the file is read-only
! error: [..]fuge.toml:1: expected a list[..]
! 3 findings; 3 files checked, 0 skipped, 2 errors
? 2
",
    );
    assert!(files.iter().all(|(name, text)| project.read(name) == text.as_bytes()));
}

#[cfg(unix)]
#[test]
fn a_symlink_is_followed_only_when_it_is_named() {
    let project = Project::new(&[("outside.md", WRONG), ("p/b.md", RIGHT)]);
    std::os::unix::fs::symlink("../outside.md", project.path("p/a.md")).unwrap();
    project.transcript(
        "
$ fuge check --fix p
! 0 findings; 1 file checked, 1 skipped (1 symlink or special)
$ fuge check --fix p/a.md outside.md
! 1 fixed, 0 findings left; 1 file checked, 0 skipped
$ cat outside.md
Das Arbeitszimmer ist hell.
",
    );
    assert!(project.path("p/a.md").is_symlink());
}

#[test]
fn unsafe_fixes_apply_every_first_suggestion_but_not_in_code() {
    let text =
        "Ein neuer Sicherheits\nFehler.\n1\n2\n3\n4\n5\n6\n7\nDas Sicherheit-Update fehlt.\nraum = Arbeitzimmer\n";
    Project::new(&[("a.txt", text)]).transcript(
        "
$ fuge check --diff --unsafe-fixes
--- a/a.txt
+++ b/a.txt
@@ -1,5 +1,4 @@
-Ein neuer Sicherheits
-Fehler.
+Ein neuer Sicherheitsfehler.
 1
 2
 3
@@ -7,5 +6,5 @@
 5
 6
 7
-Das Sicherheit-Update fehlt.
+Das Sicherheits-Update fehlt.
 raum = Arbeitzimmer
! 3 findings; 1 file checked, 0 skipped
? 1
$ fuge check --fix --unsafe-fixes
warning[wrong-link]: Arbeitzimmer → Arbeitszimmer
...
   = not fixed unseen: the place looks like code or data

! 2 fixed, 1 finding left; 1 file checked, 0 skipped
? 1
$ fuge check --unsafe-fixes
! error: the following required arguments were not provided:
...
? 2
",
    );
}

#[test]
fn a_diff_names_a_file_from_the_working_folder() {
    let project = Project::new(&[("docs/a.md", WRONG)]);
    let output = project.command("fuge check --diff").arg(project.path("docs")).output().unwrap();
    assert!(output.stdout.starts_with(b"--- a/docs/a.md\n+++ b/docs/a.md\n"));
}

#[test]
fn every_file_is_fixed_although_nobody_reads_the_report() {
    let project = Project::new(&[("0.md", "# Das Arbeitzimmer")]);
    let names: Vec<_> = (1..600).map(|number| format!("{number}.md")).collect();
    names.iter().for_each(|name| project.write(name, WRONG));
    let (_, closed) = std::io::pipe().unwrap();
    assert_eq!(project.command("fuge check --fix").stdout(closed).status().unwrap().code(), Some(1));
    assert!(names.iter().all(|name| project.read(name) == RIGHT.as_bytes()));
}
