//! The files that repeat what the library knows. `SNAPSHOTS=overwrite cargo test --test settings` renews the schema.

use std::collections::BTreeSet;

use fuge::formats::Format;
use fuge::rules::Rule;
use serde_json::{Map, Value, json};

use crate::mistakes;

const SCHEMA: &str = include_str!("../../fuge.schema.json");

fn schema() -> Value {
    serde_json::from_str(SCHEMA).unwrap()
}

/// The reader lists what it expects in its messages.
#[track_caller]
fn assert_same_names(source: &str, pointer: &str) {
    let message = mistakes(source).remove(0);
    let expected: BTreeSet<_> = message.split_once("expected").unwrap().1.split('`').skip(1).step_by(2).collect();
    let schema = schema();
    let listed: BTreeSet<_> = match schema.pointer(pointer).unwrap() {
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
    assert_same_names("region = 'x'", "/properties/region/enum");
    assert_same_names("rules.wrong-link = 'x'", "/definitions/severity/enum");
}

#[test]
fn the_schema_has_every_rule_and_format() {
    let rules = Rule::ALL.map(Rule::definition).map(|rule| {
        let setting =
            json!({ "description": rule.summary, "$ref": "#/definitions/severity", "default": rule.severity });
        (rule.name.to_owned(), setting)
    });
    let mut schema = schema();
    schema["properties"]["rules"]["properties"] = Map::from_iter(rules).into();
    schema["properties"]["file-types"]["additionalProperties"]["enum"] = Format::all().map(Format::name).collect();
    snapbox::assert_data_eq!(format!("{schema:#}\n"), snapbox::file!["../../fuge.schema.json": Text].raw());
}

/// The hook names no extension, so it holds for every format, and for those of `[file-types]`.
#[test]
fn the_pre_commit_hook_leaves_the_choice_of_files_to_fuge() {
    let hook = include_str!("../../.pre-commit-hooks.yaml");
    let keys: Vec<_> = hook.lines().filter_map(|line| line.trim_start().split_once(':')).collect();
    assert!(keys.contains(&("entry", " fuge check --skip-unrelated")));
    assert!(keys.iter().all(|(key, _)| !["files", "exclude", "types", "types_or", "exclude_types"].contains(key)));
}
