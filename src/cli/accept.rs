//! `fuge accept`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fuge::settings::{self, FILE_NAME, Resolver, absolute};

use super::status::print_note;

pub fn run(words: &[String]) -> Result<()> {
    let words: Vec<_> = words.iter().map(|word| word.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for word in &words {
        ensure!(word.contains(char::is_alphanumeric), "`{word}` is no word; nothing was stored");
    }
    let file = file_for(&Resolver::of_user(), Path::new(FILE_NAME));
    settings::accept_words(&file, &words)?;
    print_note(format_args!("accepted in {}: {}", file.display(), words.join(", ")));
    Ok(())
}

/// The `fuge.toml` that rules a file. Without one, a new one in the working folder or, for a file elsewhere, beside it.
pub fn file_for(resolver: &Resolver, file: &Path) -> PathBuf {
    let (file, working_folder) = (absolute(file), absolute(Path::new(".")));
    let folder = file.parent().unwrap_or(&file);
    let new = || if folder.starts_with(&working_folder) { &working_folder } else { folder }.join(FILE_NAME);
    resolver.project_file(folder).unwrap_or_else(new)
}
