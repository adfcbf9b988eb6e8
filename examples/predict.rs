//! Runs an exported network on one of the builder's tables. Prints the engine, then each row's probabilities.
//!
//! `cargo run --features builder --example predict -- MODEL_FOLDER TABLE_FOLDER ROWS [ONNXRUNTIME_LIBRARY]`

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use fuge::model::Model;
use fuge::model::links::input::{Encoded, FEATURES, LETTERS};
use fuge::model::scorer::Scorer;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [folder, table, rows, library @ ..] = &arguments[..] else {
        return Err("usage: predict MODEL_FOLDER TABLE_FOLDER ROWS [ONNXRUNTIME_LIBRARY]".into());
    };
    let mut model = Model::open_network(Path::new(folder), Scorer::default())?;
    if let Some(library) = library.first() {
        model = model.with_onnxruntime(library.into())?;
    }

    let letters = fs::read(Path::new(table).join("letters.i32"))?;
    let features = fs::read(Path::new(table).join("features.f32"))?;
    let letters = letters.as_chunks().0.as_chunks::<LETTERS>().0.iter().map(|row| row.map(i32::from_le_bytes));
    let features = features.as_chunks().0.as_chunks::<FEATURES>().0.iter().map(|row| row.map(f32::from_le_bytes));
    let encoded = letters.zip(features).map(|(letters, features)| Encoded { letters, features });

    println!("{}", model.engine());
    for probabilities in model.run(&encoded.take(rows.parse()?).collect::<Vec<_>>()) {
        println!("{}", probabilities.0.map(|probability| probability.to_string()).join(" "));
    }
    Ok(())
}
