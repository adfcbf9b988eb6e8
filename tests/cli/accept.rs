use crate::{Project, WRONG};

#[test]
fn words_and_patterns_go_into_a_new_file_in_the_working_folder() {
    Project::new(&[("a.md", "Das Arbeitzimmer und mein Heimatsland")]).transcript(
        r#"
$ fuge accept Arbeitzimmer Heimats* Arbeitzimmer
! note: accepted in [..]fuge.toml: [..]
$ cat fuge.toml
accept = [
    "Arbeitzimmer",
    "Heimats*",
]
$ fuge check a.md
! 0 findings; 1 file checked, 0 skipped
$ fuge accept Wort *
! error: `*` is no word; nothing was stored
? 2
"#,
    );
}

#[test]
fn the_nearest_file_takes_them_unless_it_is_broken() {
    let project =
        Project::new(&[("fuge.toml", "accept = ['Alt'] # ours\n"), ("p/a.md", WRONG), ("q/fuge.toml", "accept = [")]);
    let accept_in =
        |folder| project.command("fuge accept").arg("LDAP  Server").current_dir(project.path(folder)).output().unwrap();
    assert!(accept_in("p").status.success());
    assert_eq!(project.read("fuge.toml"), b"accept = ['Alt', \"LDAP Server\"] # ours\n");
    assert_eq!(accept_in("q").status.code(), Some(2));
    assert_eq!(project.read("q/fuge.toml"), b"accept = [");
}
