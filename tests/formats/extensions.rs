//! Syntax that other tools add to a format, and that is easily taken for text, or text for it.

use std::path::Path;

use fuge::formats::{Format, Source};

use crate::support::{check, check_each, read};

#[test]
fn myst_and_pandoc_names_are_no_prose() {
    check_each(
        "a.md",
        &[
            "(Arbeitzimmer)=\n## Kapitel\n\nDas «Arbeit⟦→s⟧zimmer»",
            ":::{figure} Arbeitzimmer\n:label: Arbeitzimmer\n\nIm «Heimat⟦s→⟧land»\n:::",
            "::::{note}\n---\nclass: Arbeitzimmer\n---\nIm «Heimat⟦s→⟧land»\n::::",
            ":::{tip} Das «Arbeit⟦→s⟧zimmer»\n:::",
            ":::{toctree}\nArbeitzimmer\n\nArbeitzimmer\n:::\n\nIm «Heimat⟦s→⟧land»",
            "```{warning}\n:class: Arbeitzimmer\nIm «Heimat⟦s→⟧land» `Arbeitzimmer`\n```\n\n```{r}\nArbeitzimmer\n```",
            ":::: Arbeitzimmer\n[Wort]{#Arbeitzimmer k=v} ![](a.png){Arbeitzimmer}\n::::\n\n::: {.a .Arbeitzimmer}\n:::",
            ":::tip Das «Arbeit⟦→s⟧zimmer»\n\nText\n{: .Arbeitzimmer }\n\n:::",
        ],
    );
}

#[test]
fn the_indented_text_of_an_admonition_is_prose() {
    check_each(
        "a.md",
        &[
            "!!! Arbeitzimmer \"Im «Heimat⟦s→⟧land»\"\n\n    Ein neuer «Sicherheits⟦\n    F→f⟧ehler» trat auf.\n\n    ```\n    Arbeitzimmer\n    ```",
            "=== \"Linux\"\n    Erstens.\n\n    ??? tip\n\n        Das «Arbeit⟦→s⟧zimmer»\n\nCode:\n\n    Arbeitzimmer",
        ],
    );
}

#[test]
fn shortcodes_and_wiki_links_keep_their_names() {
    check_each(
        "a.md",
        &[
            "{{<highlight c>}}\nint Arbeitzimmer;\n\nArbeitzimmer++;\n{{</highlight>}}\n\nIm «Heimat⟦s→⟧land»",
            "{% comment %}\nArbeitzimmer\n{%- endcomment %} {{% hinweis %}} Im «Heimat⟦s→⟧land» {{% /hinweis %}}",
            "Von `{% highlight %}` im «Heimat⟦s→⟧land» bis `{% endhighlight %}`",
            "| Seite | Ort |\n|--|--|\n| [[Arbeitzimmer|Raum]] | [[Arbeitzimmer\\|Raum]] |",
        ],
    );
}

#[test]
fn only_the_shown_fields_of_front_matter_are_prose() {
    check_each(
        "a.md",
        &[
            "+++\nsummary = \"\"\"\nIm «Heimat⟦s→⟧land»\n\"\"\"\ntitle = 'Haus'\n  url = 'Arbeitzimmer'\n+++\n",
            "---\ntitle:\n  key: Arbeitzimmer\nsummary:\n  Im «Heimat⟦s→⟧land»\nlanguage: PHP\n---\n",
            "{\n  \"slug\": \"Arbeitzimmer\",\n  \"title\": \"Im «Heimat⟦s→⟧land»\"\n}\n",
        ],
    );
}

#[test]
fn template_code_in_html_is_no_prose() {
    check_each(
        "a.html",
        &[
            "<h1><?= $a->Arbeitzimmer ?> im «Heimat⟦s→⟧land»</h1><?php if ($a > 1) Arbeitzimmer",
            "<li <% if (a > b) { %> id='Arbeitzimmer' <% } %>>Im «Heimat⟦s→⟧land»</li>",
            "<img {% if a >= 2 %} src=\"Arbeitzimmer\" {% endif %} alt=\"{{ \"Arbeitzimmer\" }} im «Heimat⟦s→⟧land»\">",
            "<script>a = {{</script>Im «Heimat⟦s→⟧land» }",
            "<title/><script src='a'/><b id=' Arbeitzimmer '>Im «Heimat⟦s→⟧land»</b>",
            "<svg><title /></svg><noscript><a href=' Arbeitzimmer '>Im «Heimat⟦s→⟧land»</a></noscript>",
        ],
    );
}

#[test]
fn latex_arguments_listings_and_languages_end_where_tex_ends_them() {
    check_each(
        "a.tex",
        &[
            "\\label % Marke\n {Das Arbeitzimmer}\\eigen[a]\n{Arbeitzimmer}\n\n{Im «Heimat⟦s→⟧land»} \\input Arbeitzimmer",
            "\\lstnewenvironment{quelle}{}{}\\begin{quelle}Arbeitzimmer\\end{quelle}\\begin{Python}Arbeitzimmer\\end{Python}",
            r"{\selectlanguage{dutch}\begin{a}\emph{b}\end{a} Arbeitzimmer} Im «Heimat⟦s→⟧land»",
            r"Nicht \sout{das «Arbeitzimmer»} im «Heimat⟦s→⟧land»",
        ],
    );
    assert_eq!(read("a.tex", r"E\hyp{}Mail\hyp Text\babelhyphen{hard}Feld").unwrap().prose(), "E-Mail-Text-Feld");
}

#[test]
fn rst_labels_and_metadata_stay_and_directives_have_any_case() {
    check(
        "a.rst",
        "Laut [Arbeitzimmer]_ und [#Arbeitzimmer]_.\n\n:tags: a, «Arbeitzimmer»\n\n.. Warning:: Im «Heimat⟦s→⟧land»",
    );
}

#[test]
fn a_line_of_spaces_does_not_end_a_cue() {
    check(
        "a.vtt",
        "WEBVTT\n\n00:01.000 --> 00:02.000\n \nIm «Heimat⟦s→⟧land»\n \nArbeitzimmer\n00:03.000 --> 00:04.000\nJa",
    );
}

#[test]
fn named_placeholders_and_link_targets_are_no_words() {
    for message in [
        "__Arbeitzimmer__ :Arbeitzimmer %%Arbeitzimmer%% $(Arbeitzimmer) [[Arbeitzimmer]] %#@Arbeitzimmer@",
        "Die %darbeitzimmer und %größeArbeitzimmer",
        "[Im «Heimat⟦s→⟧land»](Arbeitzimmer) [[Arbeitzimmer|im «Heimat⟦s→⟧land»]] Ort:«Arbeit⟦→s⟧zimmer»",
        "{0, choice, 0#kein «Arbeit⟦→s⟧zimmer»|1<{0} «Arbeit⟦→s⟧plätze»} im «Heimat⟦s→⟧land»",
    ] {
        check("a_de.properties", &format!("a={message}"));
    }
}

#[test]
fn a_short_key_is_a_language_only_beside_its_like() {
    check(
        "de.json",
        r#"{"de": "Deutsch", "ok": "Im «Heimat⟦s→⟧land»", "to": {"a": "Im «Heimat⟦s→⟧land»"}, "li": "Arbeitzimmer"}"#,
    );
}

#[test]
fn android_items_are_strings_and_the_folder_outranks_the_tools_locale() {
    let file = |text| {
        format!(
            "<resources tools:locale='nl'><item name='a' type='string'>{text}</item><item type='id'>Arbeitzimmer</item></resources>"
        )
    };
    check("values-de/a.xml", &file("Im «Heimat⟦s→⟧land»"));
    check("values/a.xml", &file("Im Heimatsland"));
}

#[test]
fn trados_approvals_lock_a_segment() {
    check(
        "a.sdlxliff",
        "<xliff><file><body><trans-unit><target><mrk mtype='seg' mid='4'>Im «Heimatsland»</mrk></target>
        <sdl:seg-defs><sdl:seg id='4' conf='ApprovedTranslation'/></sdl:seg-defs></trans-unit></body></file></xliff>",
    );
}

#[test]
fn po_files_may_name_a_domain_and_wrap_their_header_anywhere() {
    check(
        "de.po",
        "domain \"eins\"\nmsgid \"a\"\nmsgstr \"b\"\ndomain \"zwei\"\nmsgid \"a\"\nmsgstr \"Im «Heimat⟦s→⟧land»\"",
    );
    let bytes = b"msgid \"\"\nmsgstr \"A: b\\nContent-Type: text/plain; char\"\n\"set=latin1\\n\"\n# \xE4";
    assert!(Source::decode(bytes, Format::named("po").unwrap(), None).unwrap().text().ends_with('ä'));
}

#[test]
fn freemarker_is_not_fluent() {
    let is_fluent = |source| Format::detect(Path::new("de.ftl"), source).is_some();
    assert!(!is_fluent("<#if a>Hallo</#if>") && !is_fluent("Hallo ${name},"));
    assert!(is_fluent("# a\npreis = ${ $betrag }") && is_fluent("kaputt {"));
}

#[test]
fn a_fluent_call_may_have_any_number_of_arguments() {
    let arguments: String = (0..100).map(|index| format!(", a{index}: \"ä\\\"\", b{index}:\n 1.5")).collect();
    check("de.ftl", &format!("a = {{ F($n{arguments}) }} im «Heimat⟦s→⟧land»\n"));
}
