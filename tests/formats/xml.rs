use std::path::Path;

use fuge::formats::Format;

use crate::support::{check, check_error, check_units};

fn xliff_1(units: &str) -> String {
    format!(
        "<xliff version=\"1.2\">\n<file source-language=\"en\" target-language=\"de-DE\"><body>\n{units}\n</body></file></xliff>"
    )
}

fn xliff_2(units: &str) -> String {
    format!("<xliff version=\"2.1\" srcLang=\"en\" trgLang=\"de\"><file id=\"f\">{units}</file></xliff>")
}

fn target(content: &str) -> String {
    xliff_1(&format!(
        "<trans-unit id=\"1\"><source xml:lang=\"en\">Arbeitzimmer</source><target>{content}</target></trans-unit>"
    ))
}

#[test]
fn xliff_inline_tags_may_stand_inside_a_word() {
    for content in [
        "<g id=\"1\">«Arbeit⟦→s⟧</g>pl&#xE4;tze»",
        "«Arbeit⟦→s⟧<bpt id=\"1\">&lt;b Arbeitzimmer></bpt>zimmer»<ept id=\"1\">&lt;/b></ept>",
        "Arbeit<x id=\"1\"/>zimmer <ph id=\"2\">Arbeitzimmer</ph>«Heimat⟦s→⟧land»",
        "&lt;b&gt;«Arbeit⟦→s⟧&amp;shy;pl&amp;auml;tze»&lt;/b&gt; «Heimat⟦s→⟧&amp;land»",
        "<mrk mtype=\"protected\">Arbeitzimmer</mrk> <!-- Arbeitzimmer -->",
        "«Arbeit⟦→s⟧<mrk mtype=\"x-sdl-deleted\">Arbeitzimmer</mrk><mrk mtype=\"x-sdl-added\">zimmer»</mrk>",
        "<mrk mtype=\"x-mq-tc\" mq:tctype=\"del\">Arbeitzimmer</mrk>",
    ] {
        check("a.xlf", &target(content));
    }
}

#[test]
fn xliff_checks_only_targets_that_are_to_be_translated() {
    check("a.mqxliff", &xliff_1(
        "<trans-unit id=\"1\"><source>Arbeitzimmer</source><seg-source>Arbeitzimmer</seg-source><target>«Arbeit⟦→s⟧zimmer»</target>
        <note>Arbeitzimmer</note><alt-trans><target>Arbeitzimmer</target></alt-trans>
        <mq:insertedmatch><target>Arbeitzimmer</target></mq:insertedmatch></trans-unit>
        <group translate=\"no\"><trans-unit id=\"2\"><target>Arbeitzimmer</target></trans-unit>
        <trans-unit id=\"3\" translate=\"yes\"><target>«Heimat⟦s→⟧land»</target></trans-unit></group>
        <trans-unit id=\"4\"><target xml:lang=\"nl\">Arbeitzimmer</target></trans-unit>",
    ));
    check("a.xliff", &xliff_2(
        "<unit id=\"1\"><notes><note>Arbeitzimmer</note></notes><mtc:matches><mtc:match><target>Arbeitzimmer</target></mtc:match></mtc:matches>
        <segment><source>Arbeitzimmer</source><target><pc id=\"1\">«Arbeit⟦→s⟧</pc>zimmer» <mrk translate=\"no\">Arbeitzimmer</mrk>
        <sm id=\"m\" translate=\"no\"/>Arbeitzimmer<em startRef=\"m\"/> «Heimat⟦s→⟧land» Sicherheits </target></segment>
        <segment><target>Fehler</target></segment></unit>",
    ));
}

#[test]
fn locked_and_signed_off_segments_are_reported_but_not_fixed() {
    check(
        "a.xlf",
        &xliff_1(
            "<trans-unit id=\"1\" approved=\"yes\"><target>«Arbeitzimmer»</target></trans-unit>
        <trans-unit id=\"2\"><target state=\"signed-off\">%s «Arbeitzimmer»</target></trans-unit>
        <trans-unit id=\"3\" mq:locked=\"locked\"><target>«Arbeitzimmer»</target></trans-unit>
        <trans-unit id=\"4\"><target state=\"translated\">«Arbeit⟦→s⟧zimmer»</target></trans-unit>",
        ),
    );
    check(
        "a.xlf",
        &xliff_2("<unit id=\"1\"><segment state=\"final\"><target>«Arbeitzimmer»</target></segment></unit>"),
    );
    check("a.sdlxliff", &xliff_1(
        "<trans-unit id=\"1\"><target><mrk mtype=\"seg\" mid=\"1\">«Arbeitzimmer»</mrk> <mrk mtype=\"seg\" mid=\"2\">«Heimat⟦s→⟧land»</mrk>
        <mrk mtype=\"seg\" mid=\"3\">«Arbeitplätze»</mrk></target><sdl:seg-defs><sdl:seg id=\"1\" locked=\"true\"/>
        <sdl:seg id=\"2\" conf=\"Draft\"/><sdl:seg id=\"3\" conf=\"ApprovedSignOff\"/></sdl:seg-defs></trans-unit>",
    ));
}

#[test]
fn xliff_findings_name_their_segment_and_source() {
    let unit = "<trans-unit id=\"a&amp;b\"><source>A <x id=\"1\"/> &amp; <g>b</g></source><target>Ein <x id=\"1\"/> Arbeitzimmer</target></trans-unit>";
    check_units("a.xlf", &xliff_1(unit), &[("a&b", Some("A <x id=\"1\"/> & b"), "Ein <x id=\"1\"/> Arbeitzimmer")]);
    let unit = "<unit id=\"u\"><segment><source>A</source><target>Haus</target></segment><segment><source>B</source><target>Arbeitzimmer</target></segment></unit>";
    check_units("a.xlf", &xliff_2(unit), &[("u", Some("B"), "Arbeitzimmer")]);
    let unit = "<trans-unit id=\"guid\"><source>A. B.</source><seg-source><mrk mtype=\"seg\" mid=\"7\">A.</mrk> <mrk mtype=\"seg\" mid=\"8\">B.</mrk></seg-source>
        <target><mrk mtype=\"seg\" mid=\"7\">Haus.</mrk> <mrk mtype=\"seg\" mid=\"8\">Arbeitzimmer.</mrk></target></trans-unit>";
    check_units(
        "a.sdlxliff",
        &xliff_1(unit).replace("<xliff", "<xliff xmlns:sdl=\"x\""),
        &[("8", Some("B."), "Arbeitzimmer.")],
    );
}

#[test]
fn tmx_checks_german_unless_it_is_the_source() {
    let memory = |source: &str, german: &str| {
        format!(
        "<tmx><header srclang=\"{source}\"/><body><tu><note>Arbeitzimmer</note><tuv xml:lang=\"de-DE\"><seg>{german}</seg></tuv>
        <tuv xml:lang=\"nl\"><seg>Heimatsland</seg></tuv><tuv xml:lang=\"EN-US\"><seg>Study</seg></tuv></tu></body></tmx>"
    )
    };
    check("a.tmx", &memory("en", "<hi>«Arbeit⟦→s⟧</hi>zimmer» <ph>Arbeitzimmer</ph>"));
    check("a.tmx", &memory("de-DE", "Arbeitzimmer"));
    check_units("a.tmx", &memory("en-US", "Arbeitzimmer"), &[("1", Some("Study"), "Arbeitzimmer")]);
    check_units("a.tmx", &memory("*all*", "Arbeitzimmer"), &[("1", Some("Heimatsland"), "Arbeitzimmer")]);
}

#[test]
fn android_strings_are_checked() {
    check(
        "values-de/strings.xml",
        r#"<resources><!-- Arbeitzimmer -->
        <string name="Arbeitzimmer">"Geht\'s\n«Arbeit⟦→s⟧pl\u00e4tze»" <b>«Heimat⟦s→⟧</b>land» <xliff:g id="a">Arbeitzimmer</xliff:g></string>
        <string name="b" translatable="false">Arbeitzimmer</string><string name="c">@string/Arbeitzimmer</string>
        <plurals name="d"><item quantity="one">%d «Arbeit⟦→s⟧zimmer»</item></plurals>
        <string-array name="e"><item>Sicherheits </item><item>Fehler</item></string-array>
        <string name="f">Im <a href="Arbeitzimmer">«Arbeit⟦→s⟧zimmer»</a></string>
        <style name="g"><item name="h">Arbeitzimmer</item></style></resources>"#,
    );
    let source = r#"<resources><plurals name="a"><item>%d Arbeitzimmer</item></plurals><string name="b">Im <a>Heimatsland</a></string></resources>"#;
    check_units("strings.xml", source, &[("a", None, "%d Arbeitzimmer"), ("b", None, "Im Heimatsland")]);
}

#[test]
fn qt_translations_are_checked() {
    let file = |messages: &str| {
        format!(
            "<?xml version=\"1.0\"?>\n<!DOCTYPE TS>\n<TS language=\"de_DE\"><context><name>Main</name>{messages}</context></TS>"
        )
    };
    check("app.ts", &file(
        "<message><source>Arbeitzimmer</source><comment>Arbeitzimmer</comment><translation type=\"unfinished\">&amp;«Arbeit⟦→s⟧zimmer»</translation></message>
        <message numerus=\"yes\"><translation>\n<numerusform>Sicherheits</numerusform> <numerusform>Fehler, %n «Arbeit⟦→s⟧plätze»</numerusform></translation></message>
        <message><translation type=\"vanished\">Arbeitzimmer</translation></message>",
    ));
    let message = "<message><source>Study</source><translation>Arbeitzimmer</translation></message>";
    check_units("app.ts", &file(message), &[("Main|Study", Some("Study"), "Arbeitzimmer")]);
}

#[test]
fn resx_strings_are_checked() {
    check(
        "a.de.resx",
        r#"<root><resheader name="a"><value>Arbeitzimmer</value></resheader>
        <data name="Arbeitzimmer" xml:space="preserve"><value>{0} «Arbeit⟦→s⟧zimmer»</value><comment>Arbeitzimmer</comment></data>
        <data name="b" type="System.Resources.ResXFileRef"><value>Arbeitzimmer</value></data>
        <data name="&gt;&gt;c.Name"><value>Arbeitzimmer</value></data></root>"#,
    );
}

#[test]
fn shared_extensions_are_told_apart_by_content() {
    let name = |path: &str, source: &str| Format::detect(Path::new(path), source).map(Format::name);
    assert_eq!(name("a.ts", "const a = <TS>b;"), None);
    assert_eq!(name("a.TS", "<TS><half"), Some("qt"));
    assert_eq!(name("pom.xml", "<project/>"), Some("xml"));
    assert_eq!(name("a.xml", "<!-- a --><xliff/>"), Some("xliff"));
    assert_eq!(name("level.tmx", "<map/>"), None);
    assert_eq!(name("~$brief.docx", ""), None);
}

#[test]
fn malformed_xml_names_its_line() {
    check_error("a.xlf", &target("<g>a"), 3, "</g>");
    check_error("a.xlf", &target("a & b"), 3, "`;`");
    check_error("a.xlf", &target("<g id=1>a</g>"), 3, "attribute");
    check_error("a.xlf", "<xliff>\n<file>", 2, "ends inside");
    check_error("a.xlf", "\n<html/>", 2, "not <xliff>");
}

#[test]
fn declared_entities_are_never_expanded() {
    let doctype =
        "<!DOCTYPE xliff [<!ENTITY a \"Arbeitzimmer\"><!ENTITY b SYSTEM \"tests/formats/samples/brief.txt\">]>";
    check("a.xlf", &format!("{doctype}{}", target("&a; &b; «Heimat⟦s→⟧land»")));
}
