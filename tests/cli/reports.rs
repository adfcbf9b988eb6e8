use serde_json::{Value, json};

use crate::{Project, WRONG};

const CATALOGUE: &str = r#"{"@@locale": "de", "=key": "Im Arbeitzimmer, =1 <b>&lt; \"so\""}"#;
const XLIFF: &str = r#"<xliff version="1.2"><file source-language="en" target-language="de"><body>
<trans-unit id="[a](b)"><source>=HYPERLINK("x");+1 &lt;script&gt;</source><target>Die Arbeitpl&#228;tze</target></trans-unit>
</body></file></xliff>"#;

fn delivery() -> Project {
    Project::new(&[("a, ä%.md", WRONG), ("de.xlf", XLIFF)])
}

#[test]
fn json_gives_the_text_as_a_reader_sees_it() {
    delivery().transcript(
        r#"
$ fuge check --format json
{"path":"a, ä%.md","line":1,"column":5,"text":"Arbeitzimmer","rule":"wrong-link","severity":"warning","message":"[..]","suggestions":["Arbeitszimmer"],"certain":true}
{"path":"de.xlf","line":2,"column":87,"text":"Arbeitplätze","rule":"wrong-link","severity":"warning","message":"[..]","suggestions":["Arbeitsplätze"],"certain":true,"unit":"[a](b)","source":"=HYPERLINK(\"x\");+1 <script>"}
...
"#,
    );
}

#[test]
fn the_terminal_forms_name_the_unit() {
    delivery().transcript(
        r#"
$ fuge check de.xlf
...
  = unit: [a](b)
  = source: =HYPERLINK("x");+1 <script>
...
$ fuge check --format short de.xlf
de.xlf:2:87: warning[wrong-link]: Arbeitplätze → Arbeitsplätze: [..] (unit [a](b))
...
"#,
    );
}

#[test]
fn github_gets_one_annotation_a_finding() {
    delivery().transcript(
        "
$ fuge check --format github
::warning title=fuge wrong-link,file=a%2C ä%25.md,line=1,endLine=1,col=5,endColumn=17::Arbeitzimmer → Arbeitszimmer: [..]
::warning title=fuge wrong-link,file=de.xlf,line=2,endLine=2,col=87,endColumn=104::[..] (unit [a](b))
...
",
    );
}

#[test]
fn sarif_has_the_results_and_what_could_not_be_checked() {
    let log: Value = serde_json::from_str(&delivery().stdout("fuge check --format sarif . gone.md")).unwrap();
    let run = &log["runs"][0];
    let expected = json!({
        "artifactLocation": { "uri": "a%2C%20%C3%A4%25.md" },
        "region": { "startLine": 1, "startColumn": 5, "endLine": 1, "endColumn": 17 },
    });
    assert_eq!(run["results"][0]["locations"][0]["physicalLocation"], expected);
    assert_eq!(run["results"][1]["locations"][0]["logicalLocations"][0]["name"], "[a](b)");
    assert!(run["results"][1]["message"]["text"].as_str().unwrap().ends_with(r"(unit \[a\](b))"));
    assert_eq!(run["invocations"][0]["executionSuccessful"], false);

    let clean: Value = serde_json::from_str(&Project::new(&[]).stdout("fuge check --format sarif")).unwrap();
    assert_eq!(clean["runs"][0]["results"], json!([]));
}

#[test]
fn csv_suits_excel_and_holds_no_formula() {
    let project = delivery();
    project.write("de.arb", CATALOGUE);
    let table = project.stdout("fuge check --format csv de.xlf de.arb");
    let rows: Vec<_> = table.split_terminator("\r\n").collect();
    assert_eq!(rows[0], "\u{FEFF}path,line,column,unit,text,suggestions,rule,severity,message,source,target");
    assert!(rows[1].starts_with("de.xlf,2,87,[a](b),Arbeitplätze,Arbeitsplätze,wrong-link,warning,"), "{table}");
    assert!(rows[1].ends_with(r#","'=HYPERLINK(""x"");'+1 <script>",Die Arbeitplätze"#), "{table}");
    assert!(rows[2].starts_with("de.arb,1,32,'=key,"), "{table}");
    assert!(project.stdout("LANG=de_DE.UTF-8 fuge check --format csv").starts_with("\u{FEFF}path;line;"));
}

#[test]
fn html_groups_by_word_and_keeps_markup_as_text() {
    let project = delivery();
    project.write("more.txt", "<img src=x> Die Arbeitplätze");
    let page = project.stdout("fuge check --format html . gone.md");
    let headings: Vec<_> = page.split("<del>").skip(1).filter_map(|rest| rest.split('<').next()).collect();
    assert_eq!(headings, ["Arbeitplätze", "Arbeitzimmer"]);
    assert!(page.contains("&lt;script&gt;</td><td lang=\"de\">Die <mark>Arbeitplätze</mark></td>"), "{page}");
    assert!(page.contains("<li>gone.md: "));
    assert!(!page.contains("<script") && !page.contains("<img"));
}

#[test]
fn html_marks_the_occurrence_that_was_flagged() {
    let project = Project::new(&[("de.json", r#"{"a": "Das Arbeitzimmer oder dein Arbeitzimmer"}"#)]);
    let page = project.stdout("fuge check --format html");
    assert!(page.contains("Das <mark>Arbeitzimmer</mark> oder dein Arbeitzimmer<"), "{page}");
    assert!(page.contains("Das Arbeitzimmer oder dein <mark>Arbeitzimmer</mark><"), "{page}");
}

#[test]
fn sarif_has_what_code_scanning_asks_for() {
    let run = |text: &str| {
        let log = Project::new(&[("a.md", text)]).stdout("fuge check --format sarif");
        serde_json::from_str::<Value>(&log).unwrap()["runs"][0].take()
    };
    let (first, moved) = (run(&format!("{WRONG}{WRONG}\nMein Arbeitzimmer [sic]")), run(&format!("Neu.\n\n{WRONG}")));
    for rule in first["tool"]["driver"]["rules"].as_array().unwrap() {
        assert!(["shortDescription", "fullDescription", "help"].iter().all(|part| rule[part]["text"].is_string()));
    }
    let fingerprint =
        |run: &Value, at: usize| run["results"][at]["partialFingerprints"]["primaryLocationLineHash"].clone();
    assert_eq!(fingerprint(&first, 0), fingerprint(&moved, 0));
    assert_ne!(fingerprint(&first, 0), fingerprint(&first, 1));

    let region = json!({ "startLine": 1, "startColumn": 11, "endLine": 1, "endColumn": 11 });
    let replacements = json!([{ "deletedRegion": region, "insertedContent": { "text": "s" } }]);
    assert_eq!(first["results"][0]["fixes"][0]["artifactChanges"][0]["replacements"], replacements);
    assert!(first["results"][2]["fixes"].is_null());
}
