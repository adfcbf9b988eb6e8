use std::path::Path;

use fuge::formats::Format;

use crate::support::{check_each, read};

#[test]
fn prose_is_fixed() {
    check_each(
        "a.adoc",
        &[
            "Das **«Arbeit⟦→s⟧**zimmer» im _«Heimat⟦s→⟧land»_ hat \"`«Arbeit⟦→s⟧pl&#228;tze»`\".",
            ".Das «Arbeit⟦→s⟧zimmer»\n[NOTE]\n====\n* Ein neuer «Sicherheits⟦\n  F→f⟧ehler» trat auf.\n. Im «Heimat⟦s→⟧land»\n====",
            "TIP: Im «Heimat⟦s→⟧land»footnote:[Das «Arbeit⟦→s⟧zimmer»]\n\nBegriff::\n\n  Im «Heimat⟦s→⟧land»",
            "<<Arbeitzimmer,Im «Heimat⟦s→⟧land»>> https://a.example/Arbeitzimmer[Das «Arbeit⟦→s⟧zimmer»]",
            "[cols=2]\n|===\n|Sicherheits |Fehler\n2+a|Im «Heimat⟦s→⟧land» m|Arbeitzimmer\n|===\n\nC++ im «Heimat⟦s→⟧land» und C#",
        ],
    );
}

#[test]
fn listings_attributes_macros_and_anchors_are_not_checked() {
    check_each(
        "a.adoc",
        &[
            ":Arbeitzimmer: Das \\\nArbeitzimmer\n// Arbeitzimmer\n////\n\nArbeitzimmer\n////\n[[Arbeitzimmer]]\n[#Arbeitzimmer]",
            "[source,c]\n----\nArbeitzimmer\n\n--\nArbeitzimmer\n----\n\n....\nArbeitzimmer\n....\n\n Arbeitzimmer\n\nIm «Heimat⟦s→⟧land»",
            "[source]\n.Titel\nArbeitzimmer\n\n[comment]\n--\nArbeitzimmer\n--\n```c\nArbeitzimmer\n```\nIm «Heimat⟦s→⟧land»",
            "image::Arbeitzimmer[Arbeitzimmer]\ninclude::Arbeitzimmer[]\nifdef::Arbeitzimmer[]",
            "`Arbeitzimmer` +Arbeitzimmer+ {Arbeitzimmer} <<Arbeitzimmer>> [[Arbeitzimmer]] kbd:[Arbeitzimmer] (((Arbeitzimmer)))",
            "xref:Arbeitzimmer[] pass:q[Arbeitzimmer] [.Arbeitzimmer]#a# \"`a`\" `Arbeitzimmer` Sicherheits +\nFehler",
        ],
    );
}

#[test]
fn headings_and_struck_out_text_are_not_fixed() {
    check_each(
        "a.adoc",
        &[
            "== Das «Arbeitzimmer»\nIm «Heimat⟦s→⟧land»\n\nDas «Arbeitzimmer»\n----------------\n\nIm «Heimat⟦s→⟧land»",
            "Das [.line-through]#«Arbeitzimmer»# im «Heimat⟦s→⟧land»",
        ],
    );
}

#[test]
fn the_header_may_name_another_language() {
    assert!(read("a.adoc", "= Titel\n:lang: nl\n\nArbeitzimmer").unwrap().is_foreign());
}

#[test]
fn a_signature_is_no_asciidoc() {
    let is_read = |source| Format::detect(Path::new("a.asc"), source).is_some();
    assert!(is_read("[[a]]\n=== Titel") && !is_read("-----BEGIN PGP SIGNATURE-----\n\n=AbCd"));
}
