use crate::support::{check, check_each, check_units, findings, read};

#[test]
fn plain_text_is_borrowed_and_only_the_joint_changes() {
    check("a.txt", "🙂 Das «Arbeit⟦→s⟧zimmer» im «Heimat⟦s→⟧land».\nEin «Sicherheits⟦ F→f⟧ehler» trat auf.");
    check("a.txt", "Das Wort Sicherheits\n\nFehler");
    let source = "Das Haus";
    assert_eq!(read("a.txt", source).unwrap().prose().as_ptr(), source.as_ptr());
}

#[test]
fn findings_show_the_text_as_the_reader_sees_it() {
    for (path, source) in [
        ("a.md", "**Arbeit**pl&auml;tze"),
        ("a.html", "Arbeit&shy;pl&#228;tze"),
        ("a.tex", r#"Arbeit\-pl"atze"#),
        ("de.json", r#"["Arbeit&pl\u00e4tze"]"#),
    ] {
        let found = findings(path, source);
        assert_eq!((&*found[0].text, &*found[0].suggestions[0].text), ("Arbeitplätze", "Arbeitsplätze"), "{path}");
    }
}

#[test]
fn the_word_at_the_cursor_is_found_in_prose_only() {
    let source = "Das **Haus**t&uuml;r `Code` Ende";
    let document = read("a.md", source).unwrap();
    assert_eq!(document.word_at(7), Some((6..20, "Haustür")));
    assert_eq!(document.word_at(23), None);
    assert_eq!(document.word_at(source.len()), Some((28..32, "Ende")));
    assert_eq!(document.word_at(source.len() + 1), None);
    assert_eq!(document.plain_prose(0..3), Some("Das"));
    assert_eq!(document.plain_prose(6..13), None);
    assert_eq!(document.plain_prose(22..26), None);
}

#[test]
fn markdown_prose_is_fixed() {
    check_each(
        "a.md",
        &[
            "Das **«Arbeit⟦→s⟧**zimmer» und _«Arbeit⟦→s⟧pl&auml;tze»_.",
            "> - [ ] Das [«Arbeit⟦→s⟧zimmer»](Arbeitzimmer.md 'Arbeitzimmer')\n>   im ![«Heimat⟦s→⟧land»](a.png)",
            "| a | b |\n|---|---|\n| «Arbeit⟦→s⟧zimmer» | «Arbeit⟦→s⟧plätze» |",
            "Ein neuer «Sicherheits⟦\nF→f⟧ehler» trat auf.",
            "> Ein neuer «Sicherheits⟦\n> F→f⟧ehler» trat auf.",
            "Text[^Arbeitzimmer]\n\n[^Arbeitzimmer]: Das «Arbeit⟦→s⟧zimmer».",
            "<div title=\"«Arbeit⟦→s⟧zimmer»\">\nDas «Arbeit⟦→s⟧zimmer»\n</div>\n\nDas <b>«Arbeit⟦→s⟧</b>zimmer»",
            "---\nArbeitzimmer: 1\nslug: Arbeitzimmer\ntitle: \"Das «Arbeit⟦→s⟧zimmer»\"\ndescription: >\n  «Heimat⟦s→⟧land»\n---\n«Arbeit⟦→s⟧zimmer»",
            "+++\nArbeitzimmer = 1\ntitle = \"«Arbeit⟦→s⟧zimmer»\"\n+++\n",
            "---\nDas «Arbeit⟦→s⟧zimmer»\n\n---\n",
            "Ein offenes <code> hier.\n\nDas «Arbeit⟦→s⟧zimmer» kostet 5 $ und das «Heimat⟦s→⟧land» 6 $.",
        ],
    );
}

#[test]
fn markdown_code_is_not_checked_and_nothing_is_joined_across_it() {
    check_each(
        "a.md",
        &[
            "`Arbeitzimmer` $Arbeitzimmer$ <https://a.example/Arbeitzimmer> <!-- Arbeitzimmer -->",
            "```\nArbeitzimmer\n```\n\n    Arbeitzimmer\n\n[Arbeitzimmer]: https://a.example",
            "Das <kbd>Arbeitzimmer</kbd> <span lang=\"nl\">Arbeitzimmer</span> {{< bild name=\"x\" Arbeitzimmer >}}",
            "<div translate=\"no\">\n\nArbeitzimmer\n\n</div>",
            "Arbeit`x`zimmer\n\n| Sicherheits | Fehler |\n|---|---|\n\n- Sicherheits\n- Fehler\n\nSicherheits  \nFehler",
        ],
    );
}

#[test]
fn markdown_is_not_fixed_where_a_link_or_markup_would_break() {
    check_each(
        "a.md",
        &[
            "# Das «Arbeitzimmer»\n\nDas «Heimatsland»\n---\n\n«Arbeit⟦→s⟧zimmer»",
            "[«Arbeitzimmer»] [«Arbeitzimmer»][] [[«Arbeitzimmer»]] [«Arbeit⟦→s⟧zimmer»][Arbeitzimmer]\n\n[Arbeitzimmer]: a.md",
            "Das «Heimat*s*land»",
            "Ein «Sicherheits _Fehler»_ trat auf.",
        ],
    );
}

#[test]
fn mdx_is_markdown_without_its_javascript() {
    check_each(
        "a.mdx",
        &[
            "import Arbeitzimmer from './a'\nexport const a = {\n\n  b: 'Arbeitzimmer'\n}\n\nDas «Arbeit⟦→s⟧zimmer» {Arbeitzimmer}",
            "<Tabs.Item\n  {...Arbeitzimmer}\n  id=\"Arbeitzimmer\"\n  onClick={() => Arbeitzimmer('}')}\n>\n    Das «Arbeit⟦→s⟧zimmer» `Arbeitzimmer`\n\n    ```js\n    Arbeitzimmer {\n\n    ```\n\n    «Heimat⟦s→⟧land»\n</Tabs.Item>",
            "---\ntitle: «Arbeit⟦→s⟧zimmer»\n---\n\n# «Arbeitzimmer»<br/>«Heimatsland»\n\n{/* Arbeitzimmer } */} `{` «Arbeit⟦→s⟧zimmer»",
            "<Karte title=\"Das «Arbeit⟦→s⟧zimmer»\" /> <code style={{a: 1}}>Arbeitzimmer</code>",
        ],
    );
}

#[test]
fn html_text_and_shown_attributes_are_checked() {
    check_each(
        "a.html",
        &[
            "<!DOCTYPE html><html lang=de><title>«Arbeit⟦→s⟧zimmer»</title><meta content='«Heimat⟦s→⟧land»' name=description>",
            "<p>Das <b>«Arbeit⟦→s⟧</b>zimmer», «Arbeit⟦→s⟧&shy;pl&auml;tze» & «Arbeit⟦→s⟧<wbr>zimmer» < 3",
            "<img src=Arbeitzimmer alt=\"Für &amp; «Arbeit⟦→s⟧pl&auml;tze»\" title=«Heimat⟦s→⟧land»>",
            "<html lang=en><p>Arbeitzimmer<p lang=de-AT>«Arbeit⟦→s⟧zimmer»<p>Arbeitzimmer",
            "<div translate=no><div>Arbeitzimmer</div>Arbeitzimmer<i translate=yes>«Heimat⟦s→⟧land»</i></div>«Arbeit⟦→s⟧zimmer»",
            "<ul><li lang=nl>Arbeitzimmer</ul><script>a = '<p>Arbeitzimmer'</script>«Arbeit⟦→s⟧zimmer»",
            "<pre>Arbeitzimmer</pre><style>Arbeitzimmer</style><!-- Arbeitzimmer --><del>Arbeitzimmer</del>{{ Arbeitzimmer }}",
            "<p>Offen: <code>Arbeitzimmer</p>«Heimat⟦s→⟧land»",
            "<span hidden>Arbeit</span><span hidden>zimmer</span>",
            "<td>Sicherheits </td><td>Fehler</td>Arbeit<br>zimmer <?php Arbeitzimmer ?>",
        ],
    );
}

#[test]
fn latex_escapes_may_stand_inside_a_word() {
    check_each(
        "a.tex",
        &[
            r#"«Arbeit⟦→s⟧pl"atze» «Arbeit⟦→s⟧pl\"atze» «Arbeit⟦→s⟧pl\"{a}tze» «Arbeit⟦→s⟧pl{\"a}tze»"#,
            r#"«Arbeit⟦→s⟧\-zim\-mer», «Arbeit⟦→s⟧"-zimmer», \textbf{«Arbeit⟦→s⟧}zimmer», "`«Heimat⟦s→⟧land»"'"#,
            "«Arbeit⟦→s⟧% Arbeitzimmer\n  zimmer» kostet 5\\% im «Heimat⟦s→⟧land»",
            "Für das \"«Arbeit⟦→s⟧zimmer»\"",
            "Das \"«Arbeit⟦→s⟧zimmer»\" \\label {Arbeitzimmer}",
        ],
    );
    assert_eq!(
        read("a.tex", r#"Fu\ss{}ball Stra\ss e Ma{\ss} Gru"s Caf\'e"#).unwrap().prose(),
        "Fußball Straße Maß Gruß Café"
    );
}

#[test]
fn latex_text_is_told_from_keys_code_and_maths() {
    check_each(
        "a.tex",
        &[
            "\\documentclass{Arbeitzimmer}\n\\title{«Arbeit⟦→s⟧zimmer»}\n\\newcommand{\\a}{Das Arbeitzimmer}\n\\begin{document}\n«Heimat⟦s→⟧land»\n\\end{document}\nArbeitzimmer",
            r"\section*{«Arbeit⟦→s⟧zimmer»}\label{Das Arbeitzimmer} \ref{Arbeitzimmer} \cite[Arbeitzimmer]{Arbeitzimmer}",
            r"\href{Arbeitzimmer}{«Arbeit⟦→s⟧zimmer»}\footnote{Im «Heimat⟦s→⟧land»} \item[«Arbeit⟦→s⟧zimmer»]",
            r"$Arbeitzimmer$ $$Arbeitzimmer$$ \(Arbeitzimmer\) \[Arbeitzimmer\] \verb|Arbeitzimmer%| {\tt Arbeitzimmer} «Heimat⟦s→⟧land»",
            "\\begin{align*}Arbeitzimmer\\end{align*}\\begin{verbatim}\nArbeitzimmer {$\n\\end{verbatim}\\begin{frame}{«Arbeit⟦→s⟧zimmer»}",
            r"\begin{satz}[«Arbeit⟦→s⟧zimmer»] \begin{figure}[name={Arbeitzimmer}]",
            r"\eigen{Arbeitzimmer}{Das «Arbeitzimmer»} «Arbeit⟦→s⟧zimmer»",
            r"\foreignlanguage{dutch}{Arbeitzimmer} \selectlanguage{dutch} Arbeitzimmer \selectlanguage{ngerman} «Heimat⟦s→⟧land»",
            "Sicherheits & Fehler \\\\ Sicherheits %\n\nFehler $x\n\n«Arbeit⟦→s⟧zimmer»",
        ],
    );
}

#[test]
fn typst_markup_is_checked_and_code_is_not() {
    check_each(
        "a.typ",
        &[
            "= Das «Arbeit⟦→s⟧zimmer» <Arbeitzimmer>\n*«Arbeit⟦→s⟧-?pl\\u{e4}tze»* @Arbeitzimmer",
            "#let Arbeitzimmer = \"Arbeitzimmer\"\n#figure(caption: [Das «Arbeit⟦→s⟧zimmer»]) // Arbeitzimmer",
            "`Arbeitzimmer` $Arbeitzimmer$ /* Arbeitzimmer */ #Arbeitzimmer\n#table([Sicherheits ], [Fehler])",
            "= Sicherheits\nFehler\n- Sicherheits\n- Fehler",
            "Ein *«Sicherheits⟦ F→f⟧ehler»* trat auf.",
            "#text(lang: \"nl\")[Arbeitzimmer] #[#set text(lang: \"nl\")\nArbeitzimmer] «Arbeit⟦→s⟧zimmer»",
            "Das «Arbeit⟦→s⟧zimmer» #figure(",
        ],
    );
}

#[test]
fn rst_prose_is_fixed() {
    check_each(
        "a.rst",
        &[
            "Das **«Arbeit⟦→s⟧**\\ zimmer» und\n*«Heimat⟦s→⟧land»*.\n\n* «Arbeit⟦→s⟧zimmer»\n\n:Arbeitzimmer: Das «Arbeit⟦→s⟧zimmer»",
            ".. note:: Das «Arbeit⟦→s⟧zimmer»\n   :name: Arbeitzimmer\n\n   Ein neuer «Sicherheits⟦\n   F→f⟧ehler» trat auf.",
            "So::\n\n    Arbeitzimmer\n\n«Arbeit⟦→s⟧zimmer»\n\n.. [1] «Heimat⟦s→⟧land»",
            "* So::\n\n    Arbeitzimmer\n\n  «Arbeit⟦→s⟧zimmer»",
        ],
    );
}

#[test]
fn rst_code_is_not_checked() {
    check_each(
        "a.rst",
        &[
            "``Arbeitzimmer`` :math:`Arbeitzimmer` :ref:`Arbeitzimmer` `Arbeitzimmer` |Arbeitzimmer|",
            ".. code-block:: text\n\n   Arbeitzimmer\n\n.. Arbeitzimmer\n   Arbeitzimmer\n\n.. _Arbeitzimmer:\n\n>>> a\nArbeitzimmer",
            "Sicherheits\n    Fehler\n\n- Sicherheits\n- Fehler",
        ],
    );
}

#[test]
fn rst_titles_tables_and_references_are_not_fixed() {
    check_each(
        "a.rst",
        &[
            "«Arbeitzimmer»\n============\n\n-------------\n «Heimatsland»\n-------------\n«Arbeit⟦→s⟧zimmer»",
            "+--------------+--------+\n| «Arbeitzimmer» | a      |\n| Sicherheits  | Fehler |\n+--------------+--------+\n\n«Heimat⟦s→⟧land»",
            "=========== ============\nSicherheits Fehler\n\na           «Arbeitzimmer»\n=========== ============\n\n«Heimat⟦s→⟧land»",
            "«Arbeitzimmer»_ `Das «Arbeitzimmer»`_ `«Heimatsland» <Arbeitzimmer>`__ _`«Arbeitzimmer»` :term:`«Arbeitzimmer»`",
            ".. glossary::\n\n   «Arbeitzimmer»\n      Ein «Arbeit⟦→s⟧zimmer».\n\n«Heimat⟦s→⟧land»",
        ],
    );
}

#[test]
fn subtitles_are_checked_cue_by_cue() {
    let srt = "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}<i>«Arbeit⟦→s⟧</i>zimmer»\nSicherheits\n\n2\n00:00:03,000 --> 00:00:04,000\nFehler\n";
    check("a.srt", srt);
    check(
        "a.vtt",
        "WEBVTT Arbeitzimmer\n\nNOTE Arbeitzimmer\n\nArbeitzimmer\n00:01.000 --> 00:02.000\n<v Arbeitzimmer>«Arbeit⟦→s⟧pl&auml;tze» <lang nl>Arbeitzimmer</lang>",
    );
    check_units("a.srt", "7\n00:00:01,000 --> 00:00:02,000\nDas\nArbeitzimmer\n", &[("7", None, "Das\nArbeitzimmer")]);
}
