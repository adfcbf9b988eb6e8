//! Path patterns, written as in `.gitignore`.

use std::path::{Component, Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

#[derive(Debug, Clone)]
pub(super) struct PathPatterns {
    /// The project's folder. The user's own patterns have none, and see the whole path.
    root: Option<PathBuf>,
    patterns: Gitignore,
}

impl PathPatterns {
    pub fn new(root: Option<&Path>, lines: &[impl AsRef<str>]) -> Result<Self, ignore::Error> {
        let mut builder = GitignoreBuilder::new(".");
        for line in lines {
            builder.add_line(None, line.as_ref())?;
        }
        Ok(Self { root: root.map(Path::to_owned), patterns: builder.build()? })
    }

    /// True for a match, false for a match with `!`, and none where no pattern speaks of the path.
    pub fn decide(&self, path: &Path, is_folder: bool) -> Option<bool> {
        let path = absolute(path);
        let root = self.root.as_deref().or_else(|| path.ancestors().last())?;
        let found = self.patterns.matched_path_or_any_parents(path.strip_prefix(root).ok()?, is_folder);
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
