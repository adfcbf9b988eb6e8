//! Turns the paths on the command line into a list of files, in a stable order.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use fuge::settings::{Resolver, absolute};
use ignore::{DirEntry, WalkBuilder};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Stdin,
    Named,
    Found,
}

pub struct Input {
    pub path: PathBuf,
    pub origin: Origin,
}

impl Input {
    pub fn name(&self) -> String {
        name(&self.path)
    }

    /// As a patch needs it: from the working folder, if the file lies inside that.
    pub fn name_in_working_folder(&self) -> String {
        let (file, working_folder) = (absolute(&self.path), absolute(Path::new(".")));
        let real = file.canonicalize().ok();
        let mut inside = real.iter().chain([&file]).filter_map(|file| file.strip_prefix(&working_folder).ok());
        name(inside.next().unwrap_or(&self.path))
    }
}

/// As reports give it: with `/` on every system, and without a leading `./`.
pub fn name(path: &Path) -> String {
    path.strip_prefix(".").unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

pub struct Found {
    /// Paths keep the order given, and a folder's files are sorted.
    pub inputs: Vec<Input>,
    pub excluded_folders: Vec<PathBuf>,
    /// For the folders that cannot be listed.
    pub errors: Vec<String>,
}

pub fn inputs(paths: &[PathBuf], stdin_name: Option<&Path>, resolver: &Arc<Resolver>) -> Found {
    let (mut inputs, mut errors) = (Vec::new(), Vec::new());
    let (exclude, excluded) = mpsc::channel();
    for path in paths {
        if path.as_os_str() == "-" {
            inputs.push(Input { path: stdin_name.unwrap_or(path).to_owned(), origin: Origin::Stdin });
        } else if !path.is_dir() {
            inputs.push(Input { path: path.clone(), origin: Origin::Named });
        } else {
            for entry in walk(path, Arc::clone(resolver), exclude.clone()) {
                match entry {
                    Ok(entry) if is_folder(&entry) => {}
                    Ok(entry) => inputs.push(Input { path: entry.into_path(), origin: Origin::Found }),
                    Err(error) => errors.push(describe(&error)),
                }
            }
        }
    }
    let inputs = if paths.len() > 1 { without_repeats(inputs) } else { inputs };
    Found { inputs, excluded_folders: excluded.try_iter().collect(), errors }
}

fn walk(folder: &Path, resolver: Arc<Resolver>, excluded: mpsc::Sender<PathBuf>) -> ignore::Walk {
    let is_entered = move |folder: &Path| {
        let is_excluded = resolver.for_file(folder).excludes_folder(folder);
        if is_excluded {
            _ = excluded.send(folder.to_owned());
        }
        !is_excluded
    };
    // A delivery's own `.gitignore` holds without a repository, but one in a folder above it does not.
    let in_repository = absolute(folder).ancestors().any(|folder| folder.join(".git").exists());
    WalkBuilder::new(folder)
        .require_git(in_repository)
        .parents(in_repository)
        .git_global(in_repository)
        .sort_by_file_path(Path::cmp)
        .filter_entry(move |entry| !is_folder(entry) || is_entered(entry.path()))
        .build()
}

fn is_folder(entry: &DirEntry) -> bool {
    entry.depth() == 0 || entry.file_type().is_some_and(|kind| kind.is_dir())
}

fn describe(error: &ignore::Error) -> String {
    match (error, error.io_error()) {
        (ignore::Error::WithPath { path, .. }, Some(cause)) => format!("{}: {}", path.display(), cause.kind()),
        _ => error.to_string(),
    }
}

/// A file that is reached twice would be reported twice, and its two fixes would race. A named file goes before a
/// found one, which might be skipped.
fn without_repeats(inputs: Vec<Input>) -> Vec<Input> {
    let identity = |input: &Input| match input.origin {
        Origin::Stdin => None,
        // A symlink in a folder is skipped, and must not stand for its target.
        Origin::Found if input.path.is_symlink() => Some(input.path.clone()),
        _ => Some(fs::canonicalize(&input.path).unwrap_or_else(|_| input.path.clone())),
    };
    let inputs: Vec<_> = inputs.into_iter().map(|input| (identity(&input), input)).collect();
    let named: HashSet<_> =
        inputs.iter().filter(|(_, input)| input.origin == Origin::Named).map(|(file, _)| file.clone()).collect();
    let mut seen = HashSet::new();
    let wanted = inputs.into_iter().filter(|(file, input)| input.origin != Origin::Found || !named.contains(file));
    wanted.filter_map(|(file, input)| seen.insert(file).then_some(input)).collect()
}
