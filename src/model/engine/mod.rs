//! The two engines. They run any ONNX graph on named tensors, and know no particular network.

mod built_in;
mod onnxruntime;
mod spares;

use std::fmt;
use std::path::PathBuf;
use std::sync::OnceLock;

use built_in::BuiltIn;
use bytes::Bytes;
use onnxruntime::Library;

pub(super) type Failure = Box<dyn std::error::Error + Send + Sync>;

/// One input of a graph: so many rows of equal length.
pub(super) struct Tensor {
    pub name: &'static str,
    pub rows: usize,
    pub values: Values,
}

pub(super) enum Values {
    Integers(Vec<i32>),
    Floats(Vec<f32>),
}

impl Tensor {
    fn shape(&self) -> [usize; 2] {
        let count = match &self.values {
            Values::Integers(values) => values.len(),
            Values::Floats(values) => values.len(),
        };
        [self.rows, count / self.rows]
    }
}

/// A graph that is loaded into an engine.
pub(super) trait Session: Send + Sync {
    /// The values of the named output, row after row.
    fn run(&self, inputs: Vec<Tensor>, output: &'static str) -> Result<Vec<f32>, Failure>;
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

/// The choice of engine. The default is the built-in one, which also stands in where onnxruntime fails.
#[derive(Default)]
pub(super) struct Engine {
    onnxruntime: Option<PathBuf>,
    library: OnceLock<Option<Library>>,
    failure: OnceLock<String>,
}

impl Engine {
    pub fn onnxruntime(library: PathBuf) -> Result<Self, EngineError> {
        if !library.is_absolute() {
            return Err(EngineError::RelativePath);
        }
        if std::env::var_os("ORT_DISABLE_TELEMETRY").is_none_or(|value| value != "1") {
            return Err(EngineError::TelemetryOn);
        }
        Ok(Self { onnxruntime: Some(library), ..Self::default() })
    }

    /// Loads onnxruntime if need be.
    pub fn name(&self) -> EngineName {
        match self.library() {
            Some(library) if self.failure().is_none() => EngineName::OnnxRuntime { version: library.version.clone() },
            _ => EngineName::BuiltIn,
        }
    }

    /// Why the onnxruntime library that was asked for is not in use.
    pub fn failure(&self) -> Option<&str> {
        self.failure.get().map(String::as_str)
    }

    pub fn load(&self, onnx: &Bytes) -> Result<Box<dyn Session>, Failure> {
        match self.library().and_then(|library| self.note_failure(library.load(onnx.clone()))) {
            Some(session) => Ok(Box::new(session)),
            None => Ok(Box::new(BuiltIn::load(onnx)?)),
        }
    }

    fn library(&self) -> Option<&Library> {
        self.library.get_or_init(|| self.note_failure(Library::open(self.onnxruntime.as_ref()?))).as_ref()
    }

    fn note_failure<T>(&self, attempt: Result<T, Failure>) -> Option<T> {
        attempt.map_err(|failure| self.failure.set(failure.to_string())).ok()
    }
}
