use crate::support::{check, check_each, check_error, check_units, format, is_taken_by_walk, read};

#[test]
fn docbook_prose_is_checked_without_its_code() {
    check_each(
        "a.xml",
        &[
            "<book xmlns='http://docbook.org/ns/docbook'><title id='Arbeitzimmer'>Im «Heimat⟦s→⟧land»</title></book>",
            "<chapter><para>Das <emphasis>«Arbeit⟦→s⟧</emphasis><indexterm><primary>Arbeitzimmer</primary></indexterm>zimmer»
            <varname>Arbeitzimmer</varname> &produkt; <footnote><para>Im «Heimat⟦s→⟧land»</para></footnote>
            <screen><emphasis>Arbeitzimmer</emphasis></screen> <phrase lang='nl'>Arbeitzimmer</phrase>
            <glossterm>«Arbeitzimmer»</glossterm> <link linkend='Arbeitzimmer'>«Arbeit⟦→s⟧plätze»</link></para></chapter>",
            "<sect1><para>Sicherheits </para></sect1>\n<sect1><para>Fehler im «Heimat⟦s→⟧land»</para></sect1>",
        ],
    );
    check("a.docbook", "<!-- a -->Im «Heimat⟦s→⟧land» &b;");
    assert!(read("a.dbk", "<article xml:lang='nl'><para>Arbeitzimmer</para></article>").unwrap().is_foreign());
}

#[test]
fn dita_prose_is_checked_without_its_code() {
    check(
        "a.dita",
        "<task id='Arbeitzimmer' xml:lang='de-DE'><title>Im «Heimat⟦s→⟧land»</title><prolog><author>Arbeitzimmer</author></prolog>
        <taskbody><steps><step><cmd>Auf <uicontrol>«Arbeit⟦→s⟧zimmer»</uicontrol> <codeph>Arbeitzimmer</codeph>
        <ph translate='no'>Arbeitzimmer</ph><draft-comment><p>Arbeitzimmer</p></draft-comment></cmd>
        <info><codeblock><b>Arbeitzimmer</b></codeblock><filepath>Arbeitzimmer</filepath></info></step></steps></taskbody></task>",
    );
}

#[test]
fn other_xml_is_fixed_only_where_it_says_german_and_has_more_than_a_word() {
    let file = "<a><b id='Arbeitzimmer'/><text>%s im «Heimat⟦s→⟧land»</text><art>«Arbeitzimmer»</art><code>Das Arbeitzimmer</code></a>";
    check("de/a.xml", file);
    check("a.xml", &file.replace("<a>", "<a xml:lang='de'>"));
    check(
        "a.xml",
        "<a><c>Im «Heimatsland»</c><c xml:lang='nl'>Im Heimatsland</c><c xml:lang='de'>Im «Heimat⟦s→⟧land»</c></a>",
    );
    let source = "<a><c key='k'><d>Ein Arbeitzimmer</d></c><e><![CDATA[Im <b>Heimatsland</b>]]></e></a>";
    check_units("de.xml", source, &[("k", None, "Ein Arbeitzimmer"), ("e", None, "Im Heimatsland")]);
    check_error("de.xml", "<a>\n<b></a>", 2, "</b>");
}

#[test]
fn the_root_tells_the_vocabulary_and_a_walk_takes_other_xml_only_if_it_says_german() {
    for (source, name, is_taken) in [
        ("<!DOCTYPE book PUBLIC '-//OASIS//DTD DocBook XML V4.5//EN' 'a'><book/>", "docbook", true),
        ("<concept><conbody/></concept>", "dita", true),
        ("<book><price>1</price></book>", "xml", false),
        ("<urlset><link hreflang='de'/></urlset>", "xml", false),
        ("<component><name xml:lang=\"de\">a</name></component>", "xml", true),
    ] {
        assert_eq!((format("a.xml", source).name(), is_taken_by_walk("a.xml", source)), (name, is_taken), "{source}");
    }
}
