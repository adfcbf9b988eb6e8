//! The network that reads a sentence and judges one of its spaces, with the table and the sieve that go with it.

pub mod input;
pub mod sieve;
pub mod usage;

use std::path::Path;
use std::sync::OnceLock;

use input::{TOKEN_FEATURES, TOKEN_SYMBOLS, TOKENS, Window};
use rayon::prelude::*;
use usage::Usage;

use super::Model;
use super::engine::{Tensor, Values};
use super::network::{Definition, Network};
use crate::data::{DataError, DataFile};

static NETWORK: Definition = Definition {
    file: "spaces.onnx",
    embedded: include_bytes!("../../../models/spaces.onnx"),
    encoding: input::ENCODING_VERSION,
    output: "log_odds",
};

const BATCH_ROWS: usize = 64;

pub(super) struct Spaces {
    pub network: Network,
    /// The embedded one is read at first use, so that the builder runs while it is out of date.
    usage: OnceLock<Usage>,
}

impl Spaces {
    pub fn embedded() -> Self {
        Self { network: Network::embedded(&NETWORK), usage: OnceLock::new() }
    }

    pub fn open(folder: &Path) -> Result<Self, DataError> {
        let usage = Usage::open(folder)?;
        Ok(Self { network: Network::open(folder, &NETWORK, usage.stamp >> 4)?, usage: usage.into() })
    }

    pub fn files(&self) -> [DataFile; 2] {
        [self.network.file(), self.usage().file.clone()]
    }

    fn usage(&self) -> &Usage {
        self.usage.get_or_init(Usage::embedded)
    }
}

impl Model {
    pub(crate) fn usage(&self) -> &Usage {
        self.spaces.usage()
    }

    /// For each window, the log odds that its space is inside a compound.
    pub(crate) fn judge_spaces(&self, windows: &[Window]) -> Vec<f32> {
        let run = |windows: &[Window]| {
            // Step by step, as an LSTM reads them, since the engines are slow to transpose.
            let tokens = || (0..TOKENS).flat_map(|step| windows.iter().map(move |window| &window.tokens[step]));
            let (mut features, mut pairs) = (Vec::with_capacity(windows.len() * TOKENS * TOKEN_FEATURES), Vec::new());
            tokens().for_each(|token| features.extend(token.features.map(input::scale)));
            windows.iter().for_each(|window| pairs.extend(window.pair.map(input::scale)));
            let symbols = (0..TOKEN_SYMBOLS).flat_map(|kind| tokens().map(move |token| i32::from(token.symbols[kind])));
            let inputs = vec![
                Tensor { name: "symbols", rows: TOKEN_SYMBOLS, values: Values::Integers(symbols.collect()) },
                Tensor { name: "features", rows: TOKENS * windows.len(), values: Values::Floats(features) },
                Tensor { name: "pair", rows: windows.len(), values: Values::Floats(pairs) },
            ];
            self.spaces.network.run(&self.engine, inputs)
        };
        windows.par_chunks(BATCH_ROWS).flat_map_iter(run).collect()
    }
}
