use crate::support::{check, check_each, check_error, check_units, is_taken_by_walk};

#[test]
fn php_values_are_checked() {
    check_each(
        "lang/de/a.php",
        &[
            "<?php // Arbeitzimmer'\nreturn ['Arbeitzimmer' => 'Gibt\\'s «Arbeit⟦→s⟧zimmer»|:count «Arbeit⟦→s⟧plätze»', # \"\n];",
            "<?php return array('a' => array(\"«Arbeit⟦→s⟧pl\\u{e4}tze» $a[Arbeitzimmer] $a->Arbeitzimmer {$Arbeitzimmer}\"));",
            "<?php $lang['Arbeitzimmer'] = 'Im «Heimat⟦s→⟧land» ' . $a['Arbeitzimmer'] . ' im «Arbeit⟦→s⟧zimmer»';",
            "<?php define('Arbeitzimmer', 'Im «Heimat⟦s→⟧land»') ?> Arbeitzimmer",
            "<?php return array_merge(require 'Arbeitzimmer', ['a' => <<<'TEXT'\n  Im «Heimat⟦s→⟧land» '\n  TEXT,]);",
            "<p>Im «Heimatsland» <?= f('Arbeitzimmer') ?></p>",
        ],
    );
    check_units(
        "de.php",
        "<?php $s['a']['b'] = 'Arbeitzimmer'; return ['c' => ['d' => 'x', 404 => ['y', ':n Heimatsland']], 'e' => 'Arbeitplätze'];",
        &[("a.b", None, "Arbeitzimmer"), ("c.404.1", None, ":n Heimatsland"), ("e", None, "Arbeitplätze")],
    );
}

#[test]
fn php_keys_and_code_are_not() {
    for code in [
        "return ['Arbeitzimmer' . X => f('Arbeitzimmer', ['Arbeitzimmer']), 'a' => $b === 'Arbeitzimmer' ? 1 : 2];",
        "$a = 'Arbeitzimmer'; if ($a['Arbeitzimmer'] == 'Arbeitzimmer') { echo 'Arbeitzimmer'; }",
        "return ['a' => match ($b) { 'Arbeitzimmer', 'c' => 'Arbeitzimmer' }, Arbeitzimmer::class];",
    ] {
        check("de.php", &format!("<?php {code}"));
    }
}

#[test]
fn ini_values_are_checked() {
    check_each(
        "language/de-DE/a.ini",
        &[
            "; Arbeitzimmer\n[Arbeitzimmer]\nArbeitzimmer=\"%s im \\\"«Heimat⟦s→⟧land»\\\"; <b>gut</b>\" ; Arbeitzimmer\n",
            "A=\"Das \"_QQ_\"«Arbeit⟦→s⟧zimmer»\"_QQ_\" in C:\\users\"\nB = Im «Heimat⟦s→⟧land» ; Arbeitzimmer\nC=\nD=\"\"",
            "a: Erstens\n  im «Heimat⟦s→⟧land»",
            "A=\"Zwei Zeilen\nim «Heimat⟦s→⟧land»\"\nB=\"Ja\" im «Heimat⟦s→⟧land»",
        ],
    );
    check_units(
        "de-DE.a.ini",
        "A=\"Arbeitzimmer\"\n[b]\nc=Heimatsland",
        &[("A", None, "Arbeitzimmer"), ("b.c", None, "Heimatsland")],
    );
}

#[test]
fn malformed_files_name_their_line() {
    check_error("de.php", "<?php return [\n'a' => 'b,\n'c' => 'd'];", 2, "closing quote");
    check_error("de.php", "<?php return [\n'a' => 'b'\n'c' => 'd'];", 3, "`,`");
    check_error("de.php", "<?php\nreturn ['a' => 'b',\n", 2, "never closed");
    check_error("de.php", "<?php return [\n);", 2, "closes none");
    check_error("de.ini", "A=\"b\"\nC=\"d\nE=\"f\"", 2, "closing quote");
    check_error("de.ini", "A=\"b\"\n<<<<<<< HEAD", 2, "KEY=value");
}

#[test]
fn a_walk_takes_them_only_where_the_path_says_german() {
    for path in ["lang/de/auth.php", "lang/de_CH/a/b.php", "de.php", "language/de-DE/a.sys.ini", "de-DE.mod_menu.ini"] {
        assert!(is_taken_by_walk(path, ""), "{path}");
    }
    for path in ["config/app.php", "lang/nl/auth.php", "php.ini", "language/en-GB/a.ini"] {
        assert!(!is_taken_by_walk(path, ""), "{path}");
    }
}
