//! Whether a file is checked, in which format, and whether it is known to be German text.

use std::path::Path;

use super::finding::{Finding, Remark};
use super::hold::Hold;
use super::locate;
use crate::Analyzer;
use crate::formats::{Document, Format, FormatError};
use crate::prose::Vocabulary;
use crate::rules::Cache;
use crate::settings::Settings;

/// Files without an extension that hold prose, in lower case.
const PROSE_NAMES: [&str; 8] =
    ["readme", "liesmich", "changelog", "news", "todo", "commit_editmsg", "merge_msg", "tag_editmsg"];

/// How the names of `.txt` files begin that a tool reads, in lower case.
const TOOL_FILES: [&str; 9] = [
    "cmakelists.",
    "cmakecache.",
    "conanfile.",
    "constraints",
    "meson_options.",
    "packages.",
    "requirements",
    "robots.",
    "sources.",
];

/// The same for configuration, which may lie in a German folder or be named for the German site.
const CONFIGURATION_FILES: [&str; 9] =
    ["_config", "application-", "appsettings", "compose.", "config.", "docker-compose", "package.", "pom.", "tsconfig"];

/// How a file came to be checked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin<'a> {
    /// In a folder, so it is taken only if it is plainly meant to be checked.
    Found,
    /// On the command line, so an unknown kind is read as plain text.
    Named,
    /// In an editor, whose name for its language counts where the file's name says nothing.
    Opened { language_id: &'a str },
}

/// Why a file is not checked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Skip {
    #[error("the settings exclude it")]
    Excluded,
    #[error("it is in no format that fuge reads; see [file-types] in fuge.toml")]
    UnknownFormat,
    /// Its syntax also holds configuration.
    #[error("neither its path nor its content says that it is German")]
    NotDeclaredGerman,
    #[error("it holds no German, or its path or content declares another language")]
    OtherLanguage,
}

/// Why a file has no document.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Unread {
    #[error(transparent)]
    Skipped(#[from] Skip),
    #[error(transparent)]
    Malformed(#[from] FormatError),
}

/// All that decides how a file is read and whether it is fixed, apart from its content.
#[derive(Debug, Clone, Copy)]
pub struct File<'a> {
    /// Absolute, since folders' names may declare a language. None for text without a name.
    pub path: Option<&'a Path>,
    pub settings: &'a Settings,
    pub origin: Origin<'a>,
}

impl File<'_> {
    /// What the file may be, by its name. That is enough to pass over most files unread, and to decode the rest.
    pub fn expected_format(&self) -> Result<Format, Skip> {
        if self.path.is_some_and(|path| self.settings.excludes_file(path)) {
            return Err(Skip::Excluded);
        }
        let by_origin = || match self.origin {
            Origin::Found => None,
            Origin::Named => Some(Format::PLAIN),
            Origin::Opened { language_id } => Format::for_language_id(language_id),
        };
        self.chosen_format().or_else(|| self.format_by_name()).or_else(by_origin).ok_or(Skip::UnknownFormat)
    }

    /// By the settings, else by name and content.
    pub fn format(&self, source: &str) -> Result<Format, Skip> {
        let expected = self.expected_format();
        let format = match (self.path, self.origin) {
            _ if expected == Err(Skip::Excluded) || self.chosen_format().is_some() => return expected,
            (Some(path), _) if self.format_by_name().is_some() => Format::detect(path, source),
            // All dialects share this id, and are told apart by their content.
            (_, Origin::Opened { language_id: "xml" }) => Format::detect(Path::new("unsaved.xml"), source),
            _ => expected.ok(),
        };
        match (format.ok_or(Skip::UnknownFormat)?, self.origin) {
            (format, Origin::Opened { .. }) if format.is_read_only() => Err(Skip::UnknownFormat),
            (format, Origin::Found) if !self.is_taken_by_walk(format, source) => match self.path {
                Some(path) if Format::has_foreign_path(path) => Err(Skip::OtherLanguage),
                _ => Err(Skip::NotDeclaredGerman),
            },
            (format, _) => Ok(format),
        }
    }

    /// The prose of the file's decoded text.
    pub fn read<'s>(&self, source: &'s str) -> Result<Document<'s>, Unread> {
        let document = self.format(source)?.read_with(source, self.path, self.settings.german_column.as_deref())?;
        if document.is_foreign() { Err(Skip::OtherLanguage.into()) } else { Ok(document) }
    }

    /// The findings in source order. With `run`, spellings are compared across all of that vocabulary's files.
    pub fn check(&self, analyzer: &Analyzer, document: &Document<'_>, run: Option<&Vocabulary>) -> Vec<Finding> {
        self.held_if_unknown(document, locate::check(analyzer, document, self.settings, run))
    }

    /// Like [`File::check`], and faster if the cache last saw much the same text.
    pub fn recheck(&self, analyzer: &Analyzer, document: &Document<'_>, cache: &mut Cache) -> Vec<Finding> {
        let hits = locate::hits(document, self.settings, |text, options| cache.check(analyzer, text, options));
        self.held_if_unknown(document, locate::findings(analyzer, document, self.settings, hits))
    }

    /// Like [`File::recheck`], and faster still, since the fix policy is not asked.
    pub fn remarks(&self, analyzer: &Analyzer, document: &Document<'_>, cache: &mut Cache) -> Vec<Remark> {
        let hits = locate::hits(document, self.settings, |text, options| cache.check(analyzer, text, options));
        locate::remarks(document, self.settings, hits)
    }

    fn held_if_unknown(&self, document: &Document<'_>, mut findings: Vec<Finding>) -> Vec<Finding> {
        if findings.iter().any(|finding| finding.hold.is_none()) && !self.is_known_german(document) {
            for finding in &mut findings {
                finding.hold.get_or_insert(Hold::UnknownFile);
                finding.certain = false;
            }
        }
        findings
    }

    /// Being named or opened is not enough: `compose.yml`, `Makefile` and `CMakeLists.txt` are read too.
    fn is_known_german(&self, document: &Document<'_>) -> bool {
        let (format, source) = (document.format(), document.source_code());
        if self.chosen_format().is_some() {
            return true;
        }
        let name = self.path.and_then(Path::file_name).map(|name| name.to_string_lossy().to_lowercase());
        let begins_as = |starts: &[&str]| starts.iter().any(|start| name.iter().any(|name| name.starts_with(start)));
        if format != Format::PLAIN {
            let is_configuration = format.may_be_configuration() && begins_as(&CONFIGURATION_FILES);
            return !is_configuration && (document.is_declared_german() || self.is_taken_by_walk(format, source));
        }
        let is_prose = match self.format_by_name() {
            Some(_) => !begins_as(&TOOL_FILES),
            None => name.as_deref().is_none_or(|name| PROSE_NAMES.contains(&name)),
        };
        is_prose && !source.starts_with("#!")
    }

    fn is_taken_by_walk(&self, format: Format, source: &str) -> bool {
        format.is_taken_by_walk(self.path.unwrap_or(Path::new("")), source)
    }

    fn chosen_format(&self) -> Option<Format> {
        self.settings.file_type(self.path?)
    }

    fn format_by_name(&self) -> Option<Format> {
        Format::by_name(self.path?)
    }
}
