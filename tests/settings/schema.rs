//! The reader lists what it expects in its messages; the schema must list the same.

use std::collections::BTreeSet;

use fuge::rules::Rule;
use fuge::settings::Settings;
use serde_json::Value;

use crate::mistakes;

fn schema(pointer: &str) -> Value {
    let schema: Value = serde_json::from_str(include_str!("../../fuge.schema.json")).unwrap();
    schema.pointer(pointer).unwrap().clone()
}

#[track_caller]
fn assert_same_names(source: &str, pointer: &str) {
    let message = mistakes(source).remove(0);
    let expected: BTreeSet<_> = message.split_once("expected").unwrap().1.split('`').skip(1).step_by(2).collect();
    let listed = schema(pointer);
    let listed: BTreeSet<_> = match &listed {
        Value::Object(properties) => properties.keys().map(String::as_str).collect(),
        values => values.as_array().unwrap().iter().filter_map(Value::as_str).collect(),
    };
    assert_eq!(listed, expected);
}

#[test]
fn the_schema_lists_what_the_reader_takes() {
    assert_same_names("x = 1", "/properties");
    assert_same_names("sensitivity = 'x'", "/properties/sensitivity/enum");
    assert_same_names("language = 'x'", "/properties/language/enum");
    assert_same_names("rules.x = 'off'", "/properties/rules/properties");
    assert_same_names("rules.wrong-link = 'x'", "/definitions/severity/enum");
    assert_same_names("file-types.a = 'x'", "/properties/file-types/additionalProperties/enum");
}

#[test]
fn the_schema_gives_the_default_severities() {
    for rule in Rule::ALL {
        let default = schema(&format!("/properties/rules/properties/{}/default", rule.name()));
        assert_eq!(default, Settings::default().severity(rule).unwrap().name());
    }
}
