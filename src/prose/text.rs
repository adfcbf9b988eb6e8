//! What the rules are given to read.

/// Stands in prose for something that is not text: code, a placeholder, an image. It ends a word, and nothing is
/// joined across it.
pub const OPAQUE: char = '\u{FFFC}';

/// Ends a paragraph, cell or string in prose. A single line end counts as a space.
pub const BREAK: &str = "\n\n";

/// What kind of writing some prose is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Genre {
    /// Sentences, headings and lists.
    #[default]
    Running,
    /// The strings of a program, many of which are bare labels.
    Interface,
}

/// Prose, and what its file tells about it.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub prose: &'a str,
    pub genre: Genre,
    /// For an offset in the prose, the text that it was translated from.
    pub source_at: &'a (dyn Fn(usize) -> Option<String> + Sync),
    /// For an offset in the prose, whether markup stands right before it.
    pub follows_markup: &'a (dyn Fn(usize) -> bool + Sync),
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(prose: &'a str) -> Self {
        Self { prose, genre: Genre::Running, source_at: &|_| None, follows_markup: &|_| false }
    }
}
