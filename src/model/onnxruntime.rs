//! The engine that the wheel and the VS Code package bring: onnxruntime, loaded at run time.

use std::ffi::CStr;
use std::path::Path;

use bytes::Bytes;
use ort::environment::Environment;
use ort::session::Session;
use ort::session::builder::GraphOptimizationLevel::Disable;
use ort::value::TensorRef;

use super::input::{FEATURES, LETTERS};
use super::spares::Spares;
use super::{Batch, Engine, EngineName, Failure};

pub struct OnnxRuntime {
    environment: Environment,
    onnx: Bytes,
    version: String,
    /// A session runs one batch at a time, so each thread borrows one.
    sessions: Spares<Session>,
}

impl OnnxRuntime {
    pub fn load(library: &Path, onnx: Bytes) -> Result<Self, Failure> {
        let environment = ort::init_from(library)?.with_telemetry(false).build()?;
        let sessions = Spares::new(session(&environment, &onnx)?);
        Ok(Self { environment, onnx, version: version(library)?, sessions })
    }
}

fn session(environment: &Environment, onnx: &[u8]) -> Result<Session, Failure> {
    let builder = Session::builder(environment)?.with_intra_threads(1).map_err(|error| error.to_string())?;
    // Optimizing this graph takes longer than it ever saves.
    let mut builder = builder.with_optimization_level(Disable).map_err(|error| error.to_string())?;
    Ok(builder.commit_from_memory(onnx)?)
}

/// `ort` checks the library's version, but does not tell it.
fn version(library: &Path) -> Result<String, Failure> {
    // SAFETY: `ort` has loaded this library, keeps it loaded, and has made these same two calls.
    unsafe {
        let library = libloading::Library::new(library)?;
        let api_base = library.get::<unsafe extern "system" fn() -> *const ort::sys::OrtApiBase>("OrtGetApiBase")?;
        Ok(CStr::from_ptr(((*api_base()).GetVersionString)()).to_string_lossy().into_owned())
    }
}

impl Engine for OnnxRuntime {
    fn name(&self) -> EngineName {
        EngineName::OnnxRuntime { version: self.version.clone() }
    }

    fn run(&self, batch: Batch) -> Result<Vec<f32>, Failure> {
        let inputs = ort::inputs![
            "letters" => TensorRef::from_array_view(([batch.rows, LETTERS], &batch.letters[..]))?,
            "features" => TensorRef::from_array_view(([batch.rows, FEATURES], &batch.features[..]))?,
        ];
        let run =
            |session: &mut Session| Ok(session.run(inputs)?["probabilities"].try_extract_tensor::<f32>()?.1.to_vec());
        self.sessions.lend(|| session(&self.environment, &self.onnx), run)
    }
}
