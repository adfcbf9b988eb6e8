//! Path patterns, written as in `.gitignore`.

use std::path::{Component, Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

#[derive(Debug)]
pub(super) struct PathPatterns {
    /// The project's folder. The user's own patterns have none, and see the whole path.
    root: Option<PathBuf>,
    /// The same folder without symlinks.
    real_root: Option<PathBuf>,
    patterns: Gitignore,
}

impl PathPatterns {
    pub fn new(root: Option<&Path>, lines: &[impl AsRef<str>]) -> Result<Self, ignore::Error> {
        let mut builder = GitignoreBuilder::new(".");
        for line in lines {
            builder.add_line(None, line.as_ref())?;
        }
        Ok(Self { root: root.map(Path::to_owned), real_root: root.map(real), patterns: builder.build()? })
    }

    /// True for a match, false for a match with `!`, and none where no pattern speaks of the path.
    pub fn decide(&self, path: &Path, is_folder: bool) -> Option<bool> {
        let path = absolute(path);
        let root = self.root.as_deref().or_else(|| path.ancestors().last())?;
        let inside = path.strip_prefix(root).ok().or_else(|| path.strip_prefix(self.real_root.as_ref()?).ok())?;
        let found = self.patterns.matched_path_or_any_parents(inside, is_folder);
        (!found.is_none()).then(|| found.is_ignore())
    }
}

/// Without `..`, so that the path's ancestors are the folders that hold it. The path need not exist.
pub fn absolute(path: &Path) -> PathBuf {
    let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
    let mut result = PathBuf::new();
    for component in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        match component {
            Component::ParentDir => _ = result.pop(),
            other => result.push(other),
        }
    }
    result
}

/// Without symlinks, as far as the path exists.
pub(super) fn real(path: &Path) -> PathBuf {
    let path = absolute(path);
    let resolved = |start: &Path| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?));
    path.ancestors().find_map(resolved).map_or_else(|| path.clone(), |real| real.components().collect())
}
