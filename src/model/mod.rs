//! The network that predicts a link, the two engines that run it, and the scorer that weighs a suspected slip.

mod built_in;
pub mod input;
mod onnxruntime;
pub mod scorer;
mod spares;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use built_in::BuiltIn;
use bytes::Bytes;
use input::{Encoded, FEATURES, Joint, LETTERS};
use onnxruntime::OnnxRuntime;
use rayon::prelude::*;
use scorer::Scorer;

use crate::data::{self, DataError, DataFile, DataProblem};
use crate::grammar::{ByLink, Link};

const NETWORK: &str = "links.onnx";
const BATCH_ROWS: usize = 64;

type Failure = Box<dyn std::error::Error + Send + Sync>;

struct Batch {
    rows: usize,
    letters: Vec<i32>,
    features: Vec<f32>,
}

trait Engine: Send + Sync {
    fn name(&self) -> EngineName;
    /// A row of probabilities for each row of the batch.
    fn run(&self, batch: Batch) -> Result<Vec<f32>, Failure>;
}

/// Why onnxruntime was refused.
#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error("the path of onnxruntime must be absolute")]
    RelativePath,
    #[error("set ORT_DISABLE_TELEMETRY=1 before using onnxruntime, which otherwise sends telemetry")]
    TelemetryOn,
}

/// Prints as `built-in` or `onnxruntime <version>`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum EngineName {
    BuiltIn,
    OnnxRuntime { version: String },
}

impl fmt::Display for EngineName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn => f.write_str("built-in"),
            Self::OnnxRuntime { version } => write!(f, "onnxruntime {version}"),
        }
    }
}

struct Loaded {
    engine: Box<dyn Engine>,
    onnxruntime_failure: Option<String>,
}

/// The learned weights. No engine is loaded until a word needs the network.
pub struct Model {
    onnx: Bytes,
    onnxruntime: Option<PathBuf>,
    loaded: OnceLock<Loaded>,
    scorer: Scorer,
}

impl Model {
    /// The model that is built into the library, on the built-in engine.
    pub fn embedded() -> Self {
        let onnx = Bytes::from_static(include_bytes!("../../models/links.onnx"));
        Self { onnx, onnxruntime: None, loaded: OnceLock::new(), scorer: Scorer::embedded() }
    }

    /// Maps the files in `folder`, and verifies them.
    pub fn open(folder: &Path) -> Result<Self, DataError> {
        Self::open_network(folder, Scorer::open(folder)?)
    }

    /// Like [`Model::open`], with a scorer from elsewhere.
    pub fn open_network(folder: &Path, scorer: Scorer) -> Result<Self, DataError> {
        data::open(folder, NETWORK, |onnx| {
            let trial = Batch { rows: 1, letters: vec![0; LETTERS], features: vec![0.0; FEATURES] };
            match BuiltIn::load(&onnx).and_then(|engine| engine.run(trial)) {
                Ok(row) if row.len() == Link::COUNT => {
                    Ok(Self { onnx, onnxruntime: None, loaded: OnceLock::new(), scorer })
                }
                Ok(_) => Err(DataProblem::UnusableModel("it predicts other links".into())),
                Err(failure) => Err(DataProblem::UnusableModel(failure.to_string())),
            }
        })
    }

    /// Runs on the onnxruntime library at this absolute path, loaded at first use. If it then fails to load, the
    /// built-in engine answers and [`Model::load_failure`] says why. Refuses unless `ORT_DISABLE_TELEMETRY=1` is set,
    /// since a library cannot safely set it.
    pub fn with_onnxruntime(self, library: PathBuf) -> Result<Self, EngineError> {
        if !library.is_absolute() {
            return Err(EngineError::RelativePath);
        }
        if std::env::var_os("ORT_DISABLE_TELEMETRY").is_none_or(|value| value != "1") {
            return Err(EngineError::TelemetryOn);
        }
        Ok(Self { onnxruntime: Some(library), loaded: OnceLock::new(), ..self })
    }

    fn loaded(&self) -> &Loaded {
        let load = || match self.onnxruntime.as_ref().map(|library| OnnxRuntime::load(library, self.onnx.clone())) {
            Some(Ok(engine)) => Loaded { engine: Box::new(engine), onnxruntime_failure: None },
            attempt => Loaded {
                engine: Box::new(BuiltIn::load(&self.onnx).expect("the model was verified")),
                onnxruntime_failure: attempt.and_then(Result::err).map(|failure| failure.to_string()),
            },
        };
        self.loaded.get_or_init(load)
    }

    /// Loads the engine if need be.
    pub fn engine(&self) -> EngineName {
        self.loaded().engine.name()
    }

    /// Does some work that will need the engine, and loads that meanwhile.
    pub(crate) fn load_during<T>(&self, work: impl FnOnce() -> T) -> T {
        rayon::in_place_scope(|scope| {
            if self.loaded.get().is_none() {
                scope.spawn(|_| _ = self.loaded());
            }
            work()
        })
    }

    /// Why the onnxruntime library that was asked for is not in use. Loads nothing.
    pub fn load_failure(&self) -> Option<&str> {
        self.loaded.get()?.onnxruntime_failure.as_deref()
    }

    pub fn files(&self) -> Vec<DataFile> {
        vec![DataFile { name: NETWORK, bytes: self.onnx.len() }, self.scorer.file()]
    }

    pub fn scorer(&self) -> &Scorer {
        &self.scorer
    }

    /// The probability of each link at each joint.
    pub fn predict(&self, joints: &[Joint]) -> Vec<ByLink> {
        let predict = |joints: &[Joint]| {
            let rows: Vec<_> = joints.iter().map(Joint::encode).collect();
            // A word's suspects often share their joint.
            let distinct: Vec<_> = rows.chunk_by(PartialEq::eq).map(|same| same[0].clone()).collect();
            // A batch of one row is rounded differently, and this shortcut must not change an answer.
            if distinct.len() == 1 {
                return self.run(&rows);
            }
            let answers = rows.chunk_by(PartialEq::eq).zip(self.run(&distinct));
            answers.flat_map(|(same, answer)| std::iter::repeat_n(answer, same.len())).collect::<Vec<_>>()
        };
        joints.par_chunks(BATCH_ROWS).flat_map_iter(predict).collect()
    }

    /// Like [`Model::predict`], for joints that are encoded already.
    pub fn run(&self, rows: &[Encoded]) -> Vec<ByLink> {
        if rows.is_empty() {
            return Vec::new();
        }
        let engine = &self.loaded().engine;
        let run = |rows: &[Encoded]| {
            let letters = rows.iter().flat_map(|row| row.letters).collect();
            let features = rows.iter().flat_map(|row| row.features).collect();
            let output = engine.run(Batch { rows: rows.len(), letters, features }).expect("the model was verified");
            output.as_chunks().0.iter().copied().map(ByLink).collect::<Vec<_>>()
        };
        rows.par_chunks(BATCH_ROWS).flat_map_iter(run).collect()
    }
}
