//! What LaTeX's commands and environments do with their arguments.

/// How a command's arguments are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Arguments {
    /// Text that may be part of a word, after this many arguments that are not.
    Inline(u8),
    /// Text of its own, after this many arguments that are not.
    Text(u8),
    /// Text that the writer struck out.
    StruckOut,
    /// Keys, paths or code.
    Code,
    /// An argument with a space in it is checked. It is not fixed, since it may still be a key.
    Unknown,
}

impl Arguments {
    pub fn of_command(name: &str) -> Self {
        match name {
            "emph" | "hl" | "mbox" | "textbf" | "textit" | "textmd" | "textnormal" | "textrm" | "textsc" | "textsf"
            | "textsl" | "textup" | "uline" | "underline" | "alert" | "textgerman" => Self::Inline(0),
            "sout" | "xout" | "st" | "deleted" => Self::StruckOut,
            "textcolor" | "colorbox" => Self::Inline(1),
            "addchap" | "addsec" | "caption" | "chapter" | "enquote" | "fbox" | "footnote" | "footnotetext"
            | "framesubtitle" | "frametitle" | "hyperref" | "marginpar" | "minisec" | "opening" | "closing"
            | "paragraph" | "part" | "section" | "subcaption" | "subject" | "subparagraph" | "subsection"
            | "subsubsection" | "subtitle" | "textquote" | "blockquote" | "thanks" | "title" => Self::Text(0),
            "captionof" | "href" | "hyperlink" | "hypertarget" | "parbox" | "foreignlanguage" => Self::Text(1),
            "multicolumn" | "multirow" => Self::Text(2),
            "ensuremath" | "hyphenation" | "include" | "includegraphics" | "index" | "input" | "inputminted"
            | "label" | "lstinputlisting" | "path" | "texttt" | "url" | "usepackage" | "textenglish" | "textfrench"
            | "code" | "bibitem" | "gls" | "hypersetup" | "lstset" | "tikz" | "tikzset" | "author" => Self::Code,
            _ if name.contains("cite") || name.ends_with("ref") || name.starts_with("Declare") => Self::Code,
            _ if name.starts_with("new") || name.starts_with("renew") || name.starts_with("provide") => Self::Code,
            _ => Self::Unknown,
        }
    }

    pub fn of_environment(name: &str) -> Self {
        match name {
            "alertblock" | "block" | "exampleblock" | "frame" => Self::Text(0),
            _ => Self::Unknown,
        }
    }
}

/// Whether an environment holds maths, code or a drawing.
pub(super) fn is_code_environment(name: &str) -> bool {
    matches!(
        name.trim_end_matches('*'),
        "algorithmic"
            | "align"
            | "alignat"
            | "alltt"
            | "array"
            | "circuitikz"
            | "code"
            | "comment"
            | "displaymath"
            | "english"
            | "eqnarray"
            | "equation"
            | "filecontents"
            | "flalign"
            | "french"
            | "gather"
            | "lstlisting"
            | "luacode"
            | "math"
            | "minted"
            | "multline"
            | "picture"
            | "pspicture"
            | "pycode"
            | "thebibliography"
            | "tikzcd"
            | "tikzpicture"
    ) || is_listing(&name.trim_end_matches('*').to_ascii_lowercase())
}

/// Whether an environment is named as those for source code usually are.
fn is_listing(name: &str) -> bool {
    const LANGUAGES: &str = "asm bash c cmd console cpp csharp css go haskell html java javascript js json kotlin latex \
        lisp lua matlab output perl php prolog py python r ruby rust scala sh shell sql swift terminal tex xml yaml";
    // A `listing` is a float, with a caption.
    name != "listing" && ["verbatim", "listing", "code", "lst", "minted"].iter().any(|part| name.contains(part))
        || LANGUAGES.split(' ').any(|language| language == name)
}

/// The letter that a command stands for.
pub(super) fn letter(name: &str) -> Option<char> {
    Some(match name {
        "ss" => 'ß',
        "ae" => 'æ',
        "oe" => 'œ',
        "aa" => 'å',
        "o" => 'ø',
        "O" => 'Ø',
        "l" => 'ł',
        _ => return None,
    })
}

/// The combining mark that a command puts on the next letter.
pub(super) fn accent(name: &str) -> Option<char> {
    Some(match name {
        "\"" => '\u{308}',
        "'" => '\u{301}',
        "`" => '\u{300}',
        "^" => '\u{302}',
        "~" => '\u{303}',
        "c" => '\u{327}',
        "v" => '\u{30C}',
        _ => return None,
    })
}
