//! The engine that the wheel and the VS Code package bring: onnxruntime, loaded at run time.

use std::ffi::CStr;
use std::path::Path;
use std::sync::Arc;

use bytes::Bytes;
use ort::environment::Environment;
use ort::session::builder::GraphOptimizationLevel::Disable;
use ort::value::Tensor as OrtTensor;

use super::spares::Spares;
use super::{Failure, Session, Tensor, Values};

pub struct Library {
    environment: Arc<Environment>,
    pub version: String,
}

impl Library {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let environment = Arc::new(ort::init_from(path)?.with_telemetry(false).build()?);
        Ok(Self { environment, version: version(path)? })
    }

    pub fn load(&self, onnx: Bytes) -> Result<OnnxRuntime, Failure> {
        let sessions = Spares::new(session(&self.environment, &onnx)?);
        Ok(OnnxRuntime { environment: self.environment.clone(), onnx, sessions })
    }
}

pub struct OnnxRuntime {
    /// Each runs one batch at a time, so each thread borrows one.
    sessions: Spares<ort::session::Session>,
    environment: Arc<Environment>,
    onnx: Bytes,
}

fn session(environment: &Environment, onnx: &[u8]) -> Result<ort::session::Session, Failure> {
    let builder =
        ort::session::Session::builder(environment)?.with_intra_threads(1).map_err(|error| error.to_string())?;
    // Optimizing these graphs takes longer than it ever saves.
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

impl Session for OnnxRuntime {
    fn run(&self, inputs: Vec<Tensor>, output: &'static str) -> Result<Vec<f32>, Failure> {
        let input = |tensor: Tensor| {
            let shape = tensor.shape();
            let value = match tensor.values {
                Values::Integers(values) => OrtTensor::from_array((shape, values))?.into_dyn(),
                Values::Floats(values) => OrtTensor::from_array((shape, values))?.into_dyn(),
            };
            Ok((tensor.name, value))
        };
        let inputs = inputs.into_iter().map(input).collect::<Result<Vec<_>, Failure>>()?;
        self.sessions.lend(
            || session(&self.environment, &self.onnx),
            |session| Ok(session.run(inputs)?[output].try_extract_tensor::<f32>()?.1.to_vec()),
        )
    }
}
