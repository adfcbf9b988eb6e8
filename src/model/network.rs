//! A network's file, which is loaded into the engine at first use.

use std::path::Path;
use std::sync::OnceLock;

use bytes::Bytes;

use super::engine::{Engine, Session, Tensor};
use crate::data::{self, DataError, DataFile, DataProblem};

/// The export ends a file with one more entry of ONNX metadata. This is its key, and the length of its value: the
/// vocabulary and version of its inputs in four hexadecimal digits,
/// then the CRC-32 of all bytes before it in eight.
const SEAL: &[u8] = b"fuge-seal\x12\x0c";

/// All that an engine has to know about a network.
pub(super) struct Definition {
    pub file: &'static str,
    pub embedded: &'static [u8],
    /// Raised whenever the meaning of an input or output changes.
    pub encoding: u32,
    pub output: &'static str,
}

pub(super) struct Network {
    definition: &'static Definition,
    onnx: Bytes,
    session: OnceLock<Box<dyn Session>>,
}

impl Network {
    pub fn embedded(definition: &'static Definition) -> Self {
        Self { definition, onnx: Bytes::from_static(definition.embedded), session: OnceLock::new() }
    }

    /// Maps the file, and verifies it. `vocabulary` is the checksum of the words that its inputs number, if any.
    pub fn open(folder: &Path, definition: &'static Definition, vocabulary: u32) -> Result<Self, DataError> {
        data::open(folder, definition.file, |onnx| {
            let unusable = |why: String| DataProblem::UnusableModel(why);
            if sealed_encoding(&onnx)? != vocabulary << 4 | definition.encoding {
                return Err(unusable("it was trained on other inputs; copy all files from one build".into()));
            }
            Engine::default().load(&onnx).map_err(|failure| unusable(failure.to_string()))?;
            Ok(Self { definition, onnx, session: OnceLock::new() })
        })
    }

    pub fn file(&self) -> DataFile {
        DataFile { name: self.definition.file, bytes: self.onnx.len() }
    }

    pub fn unload(&mut self) {
        self.session.take();
    }

    pub fn session(&self, engine: &Engine) -> &dyn Session {
        &**self.session.get_or_init(|| engine.load(&self.onnx).expect("the network was verified"))
    }

    /// The output, row after row.
    pub fn run(&self, engine: &Engine, inputs: Vec<Tensor>) -> Vec<f32> {
        self.session(engine).run(inputs, self.definition.output).expect("the network was verified")
    }
}

/// The version of the input encoding, if the file is whole.
fn sealed_encoding(onnx: &[u8]) -> Result<u32, DataProblem> {
    let number = |digits: &[u8]| u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
    let unsealed = || DataProblem::UnusableModel("it is truncated, or was exported for another release".into());
    let (content, checksum) = onnx.split_last_chunk::<8>().ok_or_else(unsealed)?;
    let (_, encoding) =
        content.split_last_chunk::<4>().filter(|(rest, _)| rest.ends_with(SEAL)).ok_or_else(unsealed)?;
    number(encoding).filter(|_| number(checksum) == Some(data::checksum([content]))).ok_or(DataProblem::Damaged)
}
