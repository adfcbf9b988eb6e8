use crate::support::{check, check_each, check_error, check_units};

/// The syntax inside a string is the same in every translation format.
#[track_caller]
fn check_messages(messages: &[&str]) {
    for message in messages {
        check("de.json", &format!("{{\"a\": \"{message}\"}}"));
        check("de.po", &format!("msgid \"a\"\nmsgstr \"{message}\""));
        check("de.resx", &format!("<root><data name=\"a\"><value><![CDATA[{message}]]></value></data></root>"));
    }
}

#[test]
fn a_word_beside_a_placeholder_is_found() {
    check_messages(&[
        "%s«Arbeit⟦→s⟧zimmer»%s, %1$s«Heimat⟦s→⟧land», %(Arbeitzimmer)d«Arbeit⟦→s⟧plätze»",
        "%1«Arbeit⟦→s⟧zimmer», %.2f«Heimat⟦s→⟧land», %lld«Arbeit⟦→s⟧plätze», 5 % «Arbeit⟦→s⟧zimmer»",
        "{Arbeitzimmer}«Arbeit⟦→s⟧zimmer»{{ Arbeitzimmer }} ${Arbeitzimmer} $Arbeitzimmer %Arbeitzimmer% `Arbeitzimmer`",
        "{n, plural, offset:1 =0 {kein «Arbeit⟦→s⟧zimmer»} other {# {g, select, Arbeitzimmer {«Arbeit⟦→s⟧plätze»} other {{Arbeitzimmer}}}}} «Heimat⟦s→⟧land»",
        "<b>«Arbeit⟦→s⟧</b>&shy;pl&auml;tze» <a href='Arbeitzimmer'>«Heimat⟦s→⟧land»</a> <code>Arbeitzimmer</code>",
        "https://a.example/Das%20Arbeitzimmer?a={b}Arbeitzimmer «Heimat⟦s→⟧land»",
        "Zeile\\n«Arbeit⟦→s⟧zimmer»",
    ]);
}

#[test]
fn nothing_is_joined_across_a_placeholder_or_two_strings() {
    check_messages(&[
        "Arbeit%szimmer",
        "Sicherheits {x} Fehler",
        "Sicherheits\\nFehler",
        "Arbeit{n, select, a {zimmer} other {plätze}}",
    ]);
    check("de.json", r#"["Sicherheits ", "Fehler", "Arbeit", "zimmer"]"#);
}

#[test]
fn accelerators_may_stand_inside_a_word() {
    check_messages(&[
        "&«Arbeit⟦→s⟧zimmer»",
        "_«Arbeit⟦→s⟧zimmer»...",
        "Das ~«Arbeit⟦→s⟧zimmer»",
        "«Arbeit⟦→s⟧&zimmer»",
        "«Ar_beit⟦→s⟧zimmer»",
        "«Heimat⟦s→⟧~land»",
        "arbeit_zimmer, Arbeit_Zimmer, ARBEIT_ZIMMER, Arbeit&Zimmer",
    ]);
}

#[test]
fn po_translations_are_checked() {
    check_each(
        "de.po",
        &[
            "# Arbeitzimmer\n#, fuzzy\n#| msgid \"Arbeitzimmer\"\nmsgctxt \"Arbeitzimmer\"\nmsgid \"Arbeitzimmer\"\nmsgstr \"\\\"«Arbeit⟦→s⟧zimmer»\\\"\"\n\n#~ msgid \"a\"\n#~ msgstr \"Arbeitzimmer\"\n",
            "msgid \"a\"\nmsgid_plural \"Arbeitzimmer\"\nmsgstr[0] \"«Arbeit⟦→s⟧zimmer»\"\nmsgstr[1] \"«Arbeit⟦→s⟧pl\\303\\244tze»\"",
            "msgid \"a\"\nmsgstr \"\"\n\"Das «Arbeit⟦→s⟧\"\n\"zim\"\n\"mer». Ein «Sicherheits⟦ →⟧\"\n\"⟦F→f⟧ehler» trat auf.\"",
            "msgid \"\"\nmsgstr \"Project-Id-Version: Arbeitzimmer\\n\"",
        ],
    );
    check_units(
        "de.po",
        "msgctxt \"menu\"\nmsgid \"%d \\\"job\\\"\"\nmsgid_plural \"%d \" \"jobs\"\nmsgstr[0] \"%d Arbeitzimmer\"\nmsgstr[1] \"%d Arbeitplätze\"",
        &[
            ("menu|%d \"job\"", Some("%d \"job\""), "%d Arbeitzimmer"),
            ("menu|%d \"job\"", Some("%d jobs"), "%d Arbeitplätze"),
        ],
    );
}

#[test]
fn malformed_files_name_their_line() {
    check_error("de.po", "msgid \"a\"\nmsgstr \"b\n\nmsgid \"c\"", 2, "no closing quote");
    check_error("de.po", "msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"\"", 3, "expected msgstr");
    check_error("de.po", "msgid \"a\"\nmsgstr \"b\"\n<<<<<<< HEAD", 3, "expected msgid");
    check_error("de.po", "msgid \"a\"\nmsgstr \"b\"\nmsgid \"c\"\n", 3, "ends before");
    check_error("de.json", "{\n\"a\": \"b\"\n\"c\": 1}", 2, "comma");
    check_error("de.yml", "ä: ö\nb: [\"ü\"\nc: d", 3, "indentation");
    check_error("de.properties", "a=b\nc=\\u00zz", 2, "escape");
    check_error("de.ftl", "a = b\nc = { $d \n", 3, "Expected");
}

#[test]
fn json_values_are_checked() {
    check_each(
        "de.json",
        &[
            r#"{"Arbeitzimmer": {"id": "«Arbeit⟦→s⟧pl\u00e4tze»", "no": ["\ud83d\ude42 \"«Heimat⟦s→⟧land»\""]}, /* Arbeitzimmer */}"#,
            r#"{"_comment": "Arbeitzimmer", "a": {"nl": "Arbeitzimmer", "de": "«Arbeit⟦→s⟧zimmer»"}}"#,
            r#"{"a": {"message": "«Arbeit⟦→s⟧zimmer»", "description": "Arbeitzimmer"}}"#,
            r#"{"a": {"message": "«Arbeit⟦→s⟧zimmer»", "description": "«Heimat⟦s→⟧land»"}, "b": "c"}"#,
        ],
    );
    check("app.arb", r#"{"@@locale": "de", "a": "«Arbeit⟦→s⟧zimmer»", "@a": {"description": "Arbeitzimmer"}}"#);
    check_units(
        "de.json",
        r#"{"a": {"b": [1, "{n} Arbeitzimmer"]}, "c": "Heimatsland"}"#,
        &[("a.b.1", None, "{n} Arbeitzimmer"), ("c", None, "Heimatsland")],
    );
}

#[test]
fn yaml_values_are_checked_in_every_style() {
    check_each(
        "de.yml",
        &[
            "# 🙂 Arbeitzimmer\nArbeitzimmer: Für «Arbeit⟦→s⟧plätze» # Arbeitzimmer\nb: &Arbeitzimmer 'ö''s «Heimat⟦s→⟧land»' # Arbeitzimmer\nc: *Arbeitzimmer\n",
            "a: \"«Arbeit⟦→s⟧\\\n  pl\\xe4tze» \\\"\" # Arbeitzimmer\nb: [«Heimat⟦s→⟧land», {Arbeitzimmer: «Arbeit⟦→s⟧zimmer»}]",
            "a: | # Arbeitzimmer\n  Öl 🙂 für das «Arbeit⟦→s⟧zimmer», das sehr schön ist\n\n  # «Heimat⟦s→⟧land»\n# Arbeitzimmer\nb: >-\n  Ein «Sicherheits⟦\n  F→f⟧ehler» trat auf.\nc: «Arbeit⟦→s⟧zimmer»",
            "a: ! '%{n} «Arbeit⟦→s⟧plätze»'\nb: !!str «Arbeit⟦→s⟧zimmer»\nc: !raum Arbeitzimmer",
            "? [Arbeitzimmer]\n: !!binary Arbeitzimmer\n---\n- «Arbeit⟦→s⟧zimmer»\n-\n- Sicherheits\n- Fehler",
        ],
    );
    check_units(
        "a.yml",
        "de:\n  a:\n    - b: Arbeitzimmer\nnl:\n  a: Arbeitzimmer",
        &[("de.a.0.b", None, "Arbeitzimmer")],
    );
}

#[test]
fn properties_values_are_checked() {
    check_each(
        "a_de.properties",
        &[
            "# Arbeitzimmer \\\nArbeitzimmer = «Arbeit⟦→s⟧pl\\u00E4tze»\n! Arbeitzimmer\na\\ Arbeitzimmer:«Heimat⟦s→⟧land»\nb «Arbeit⟦→s⟧\\\n    zimmer»\\",
            "a=Arbeit\\\\\nzimmer\nb=Sicherheits\nFehler",
        ],
    );
    check_units("a_de.properties", "a.b = {0} Arbeitzimmer", &[("a.b", None, "{0} Arbeitzimmer")]);
}

#[test]
fn fluent_patterns_are_checked() {
    check_each(
        "de.ftl",
        &[
            "# Arbeitzimmer\nArbeitzimmer = { $Arbeitzimmer }«Arbeit⟦→s⟧zimmer» { \"Arbeitzimmer\" }\n    .title = «Heimat⟦s→⟧land»\n",
            "-a = { $n ->\n    [Arbeitzimmer] Sicherheits\n   *[other] Fehler für\n      «Arbeit⟦→s⟧plätze»\n  }\n",
        ],
    );
    check_units("de/a.ftl", "a =\n  .b = { $n } Arbeitzimmer { -c }", &[("a.b", None, "{ $n } Arbeitzimmer { -c }")]);
}
