//! DocBook, DITA and any other XML, as tables for one reader.

use super::xml_document::{self, Purpose, Vocabulary};
use crate::formats::{Definition, Role, xml};

pub(in crate::formats) const DOCBOOK: Definition = Definition {
    name: "docbook",
    extensions: &["dbk", "docbook", "xml"],
    language_ids: &["docbook", "docbk"],
    role: Role::Prose,
    recognises: |extension, source| extension != "xml" || is_docbook(source),
    read: |builder| xml_document::read(builder, &DOCBOOK_VOCABULARY),
    ignore_line: xml_document::ignore_line,
    ..xml::XML
};

/// It has some two hundred elements for code and names, so those for text are listed.
const DOCBOOK_VOCABULARY: Vocabulary = Vocabulary {
    elements: &[
        (
            Purpose::Block,
            "para simpara title subtitle titleabbrev entry term td th caption member seg segtitle bridgehead \
            refpurpose attribution alt lineannotation",
        ),
        (Purpose::Inline, "emphasis phrase"),
        (
            Purpose::Phrase,
            "link ulink olink quote citetitle firstterm guibutton guilabel guimenu guimenuitem guisubmenu \
            menuchoice",
        ),
        (Purpose::Label, "glossterm"),
        (Purpose::Invisible, "indexterm anchor remark"),
        (Purpose::Code, "programlisting screen synopsis literallayout"),
    ],
    is_open: false,
    has_fragments: true,
};

pub(in crate::formats) const DITA: Definition = Definition {
    name: "dita",
    extensions: &["dita", "ditamap", "xml"],
    language_ids: &["dita"],
    recognises: |extension, source| extension != "xml" || is_dita(source),
    read: |builder| xml_document::read(builder, &DITA_VOCABULARY),
    ..DOCBOOK
};

const DITA_VOCABULARY: Vocabulary = Vocabulary {
    elements: &[
        (
            Purpose::Block,
            "p title shortdesc abstract navtitle searchtitle linktext desc alt body conbody section sectiondiv \
            bodydiv div example note li sli dt dd dthd ddhd entry stentry lq fn lines cmd info context prereq postreq \
            result stepresult stepxmp stepsection steptroubleshooting tasktroubleshooting tutorialinfo choice choption \
            chdesc choptionhd chdeschd pd propdesc glossterm glossdef glossUsage mainbooktitle booktitlealt \
            typeofhazard consequence howtoavoid condition cause remedy",
        ),
        (Purpose::Inline, "b i u em strong ph text"),
        (Purpose::Phrase, "xref q cite term keyword uicontrol wintitle menucascade"),
        (Purpose::Invisible, "indexterm draft-comment required-cleanup data"),
        (Purpose::Code, "codeblock pre screen msgblock prolog foreign"),
    ],
    is_open: false,
    has_fragments: false,
};

pub(in crate::formats) const XML: Definition = Definition {
    name: "xml",
    extensions: &["xml"],
    role: Role::TranslationOrConfiguration,
    recognises: |_, source| xml::root(source).is_some(),
    declares_german: xml_document::has_german_element,
    read: |builder| xml_document::read(builder, &OPEN_VOCABULARY),
    ..xml::XML
};

const OPEN_VOCABULARY: Vocabulary = Vocabulary {
    elements: &[
        (Purpose::Inline, "b i u em strong span hi emphasis"),
        (Purpose::Phrase, "a q"),
        (Purpose::Code, "code pre script style kbd samp tt var math svg programlisting literal command filename"),
    ],
    is_open: true,
    has_fragments: false,
};

/// Whether the root has one of these names, and it or the DOCTYPE names the standard, or the text has a telling tag.
fn is_written_in(source: &str, roots: &str, standard: &str, telling_tags: &[&str]) -> bool {
    xml::root(source).is_some_and(|(root, span)| {
        roots.split(' ').any(|name| name == root.local_name().into_inner())
            && (source[..span.end].to_ascii_lowercase().contains(standard)
                || telling_tags.iter().any(|tag| source.contains(tag)))
    })
}

fn is_docbook(source: &str) -> bool {
    let roots = "set book part article chapter appendix preface section simplesect sect1 sect2 sect3 sect4 sect5 refentry \
        reference glossary qandaset colophon dedication acknowledgements bookinfo info para topic";
    is_written_in(source, roots, "docbook", &["<para>", "<para ", "<simpara"])
}

fn is_dita(source: &str) -> bool {
    let roots = "dita topic concept task reference troubleshooting glossentry glossgroup map bookmap";
    is_written_in(source, roots, "dita", &["<conbody", "<taskbody", "<refbody", "<shortdesc", "<topicref"])
}
