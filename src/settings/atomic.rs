//! The one way in which fuge writes a user's file.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

/// Gives a file new bytes, all or none, and keeps its permissions, its extended attributes and any symlink to it. `old` is what it held when
/// it was read, or none if it did not exist. Refuses a file that is read-only or has changed since.
pub fn replace(path: &Path, old: Option<&[u8]>, new: &[u8]) -> io::Result<()> {
    let target = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let metadata = old.map(|_| writable(&target)).transpose()?;

    let mut builder = tempfile::Builder::new();
    builder.prefix(".fuge-").suffix(".tmp");
    #[cfg(unix)]
    if old.is_none() {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let mut draft = builder.tempfile_in(target.parent().unwrap_or(&target))?;
    draft.as_file_mut().write_all(new)?;
    if let Some(metadata) = metadata {
        copy_access(&metadata, draft.as_file())?;
        copy_attributes(&target, draft.path())?;
    }
    draft.as_file().sync_all()?;

    // Compared last, to leave another writer as little time as can be.
    match old {
        Some(old) if fs::read(&target)? != old => return Err(io::Error::other("the file changed since it was read")),
        Some(_) => draft.persist(&target)?,
        None => draft.persist_noclobber(&target)?,
    };
    Ok(())
}

/// A rename asks only the folder's leave, so the file's own is asked here.
fn writable(path: &Path) -> io::Result<Metadata> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    File::options().append(true).open(path)?;
    Ok(metadata)
}

fn copy_access(from: &Metadata, to: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, and only a member may choose its group; others own what they write.
        _ = fchown(to, None, Some(from.gid()));
        _ = fchown(to, Some(from.uid()), None);
    }
    to.set_permissions(from.permissions())
}

/// On Linux, the access list is one of them.
fn copy_attributes(from: &Path, to: &Path) -> io::Result<()> {
    // A file system without attributes fails to list them.
    let names = |path| xattr::list(path).into_iter().flatten().collect::<Vec<_>>();
    let wanted = names(from);
    // A new file inherits its folder's default access list, which the old one may have been rid of.
    for name in names(to).into_iter().filter(|name| name == "system.posix_acl_access" && !wanted.contains(name)) {
        xattr::remove(to, name)?;
    }
    for name in wanted {
        let value = xattr::get(from, &name)?;
        if let Some(value) = value.filter(|value| xattr::get(to, &name).ok().flatten().as_ref() != Some(value)) {
            let lost = |error| io::Error::other(format!("its attribute {} would be lost: {error}", name.display()));
            xattr::set(to, &name, &value).map_err(lost)?;
        }
    }
    Ok(())
}
