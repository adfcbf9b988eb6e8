use std::fs;

use fuge::settings::atomic::replace;

use crate::Project;

#[test]
fn a_file_that_changed_is_refused() {
    let project = Project::new(&[("a.md", "theirs")]);
    let error = replace(&project.path("a.md"), Some(b"as read"), b"ours").unwrap_err();
    assert_eq!(error.to_string(), "the file changed since it was read");
    replace(&project.path("a.md"), None, b"ours").unwrap_err();
    assert_eq!(project.read("a.md"), "theirs");
    assert_eq!(project.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn a_read_only_file_is_refused() {
    let project = Project::new(&[("a.md", "old")]);
    let mut permissions = project.path("a.md").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(project.path("a.md"), permissions).unwrap();
    assert_eq!(replace(&project.path("a.md"), Some(b"old"), b"new").unwrap_err().to_string(), "the file is read-only");
    assert_eq!(project.read("a.md"), "old");
}

#[cfg(unix)]
#[test]
fn symlinks_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let project = Project::new(&[("real/a.md", "old")]);
    fs::set_permissions(project.path("real/a.md"), PermissionsExt::from_mode(0o751)).unwrap();
    symlink("real/a.md", project.path("link.md")).unwrap();
    replace(&project.path("link.md"), Some(b"old"), b"new").unwrap();
    assert!(project.path("link.md").is_symlink());
    assert_eq!(project.read("real/a.md"), "new");
    assert_eq!(project.path("real/a.md").metadata().unwrap().permissions().mode() & 0o777, 0o751);
}

/// Needs a file system with extended attributes and access lists under the folder for temporary files.
#[cfg(target_os = "linux")]
#[test]
fn attributes_and_the_access_list_stay() {
    // The kernel's form: a version, then the tag, rights and id of the owner, user 1234, the group, the mask and others.
    let entries = [(1_u16, 6_u16, !0_u32), (2, 6, 1234), (4, 4, !0), (16, 6, !0), (32, 0, !0)];
    let entries =
        entries.map(|(tag, rights, id)| [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    let list = [&2_u32.to_le_bytes()[..], &entries.concat()].concat();
    let project = Project::new(&[("p/shared.md", "old"), ("p/private.md", "old")]);
    let (shared, private) = (project.path("p/shared.md"), project.path("p/private.md"));
    xattr::set(&shared, "user.origin", b"client").unwrap();
    xattr::set(&shared, "system.posix_acl_access", &list).unwrap();
    replace(&shared, Some(b"old"), b"new").unwrap();
    assert_eq!(xattr::get(&shared, "user.origin").unwrap().unwrap(), b"client");
    assert_eq!(xattr::get(&shared, "system.posix_acl_access").unwrap().unwrap(), list);

    xattr::set(project.path("p"), "system.posix_acl_default", &list).unwrap();
    replace(&private, Some(b"old"), b"new").unwrap();
    assert_eq!(xattr::get(&private, "system.posix_acl_access").unwrap(), None);
}
