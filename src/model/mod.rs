//! The learned weights: one module a network, the engines that run them, and the scorer.

mod engine;
#[cfg(feature = "builder")]
pub mod links;
#[cfg(not(feature = "builder"))]
pub(crate) mod links;
mod network;
#[cfg(feature = "builder")]
pub mod scorer;
#[cfg(not(feature = "builder"))]
pub(crate) mod scorer;
#[cfg(feature = "builder")]
pub mod spaces;
#[cfg(not(feature = "builder"))]
pub(crate) mod spaces;

use std::path::{Path, PathBuf};

use engine::Engine;
pub use engine::{EngineError, EngineName};
use network::Network;
use scorer::Scorer;
use spaces::Spaces;

use crate::data::{DataError, DataFile};

/// The learned weights. No engine is loaded until a word needs a network.
pub struct Model {
    engine: Engine,
    links: Network,
    scorer: Scorer,
    spaces: Spaces,
}

impl Model {
    /// The model that is built into the library, on the built-in engine.
    pub fn embedded() -> Self {
        Self {
            engine: Engine::default(),
            links: Network::embedded(&links::NETWORK),
            scorer: Scorer::embedded(),
            spaces: Spaces::embedded(),
        }
    }

    /// Maps the files in `folder`, and verifies them.
    pub fn open(folder: &Path) -> Result<Self, DataError> {
        let (scorer, spaces) = (Scorer::open(folder)?, Spaces::open(folder)?);
        Ok(Self { engine: Engine::default(), links: Network::open(folder, &links::NETWORK, 0)?, scorer, spaces })
    }

    /// Takes only the network for links from `folder`.
    #[cfg(feature = "builder")]
    pub fn open_network(folder: &Path, scorer: Scorer) -> Result<Self, DataError> {
        Ok(Self { links: Network::open(folder, &links::NETWORK, 0)?, scorer, ..Self::embedded() })
    }

    /// Runs on the onnxruntime library at this absolute path, loaded at first use. If it then fails to load, the
    /// built-in engine answers and [`Model::load_failure`] says why. Refuses unless `ORT_DISABLE_TELEMETRY=1` is set,
    /// since a library cannot safely set it.
    pub fn with_onnxruntime(mut self, library: PathBuf) -> Result<Self, EngineError> {
        self.engine = Engine::onnxruntime(library)?;
        self.links.unload();
        self.spaces.network.unload();
        Ok(self)
    }

    /// Loads the engine if need be.
    pub fn engine(&self) -> EngineName {
        self.links.session(&self.engine);
        self.engine.name()
    }

    /// Why the onnxruntime library that was asked for is not in use. Loads nothing.
    pub fn load_failure(&self) -> Option<&str> {
        self.engine.failure()
    }

    pub fn files(&self) -> Vec<DataFile> {
        [[self.links.file(), self.scorer.file()], self.spaces.files()].concat()
    }

    #[cfg_attr(not(feature = "builder"), doc(hidden))]
    pub fn scorer(&self) -> &Scorer {
        &self.scorer
    }
}
