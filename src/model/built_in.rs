//! The engine that is always there: `rten`.

use std::sync::Arc;

use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value};

use super::input::{ENCODING_VERSION, FEATURES, LETTERS};
use super::spares::Spares;
use super::{Batch, Engine, EngineName, Failure};

pub struct BuiltIn {
    model: Model,
    /// A batch is too small to gain from several threads, so each gets one of its own.
    threads: Spares<Arc<ThreadPool>>,
}

impl BuiltIn {
    pub fn load(onnx: &[u8]) -> Result<Self, Failure> {
        let model = off_rayon(|| ModelOptions::with_all_ops().prepack_weights(true).load(onnx.to_vec()))?;
        if model.metadata().get("fuge-encoding") != Some(&ENCODING_VERSION.to_string()) {
            return Err(format!("it was not trained on input encoding {ENCODING_VERSION}").into());
        }
        Ok(Self { model, threads: Spares::new(one_thread()) })
    }
}

impl Engine for BuiltIn {
    fn name(&self) -> EngineName {
        EngineName::BuiltIn
    }

    fn run(&self, batch: &Batch) -> Result<Vec<f32>, Failure> {
        let inputs = vec![
            (self.model.node_id("letters")?, Value::from_shape([batch.rows, LETTERS], batch.letters.clone())?.into()),
            (
                self.model.node_id("features")?,
                Value::from_shape([batch.rows, FEATURES], batch.features.clone())?.into(),
            ),
        ];
        let run = |thread: &mut Arc<ThreadPool>| {
            let options = RunOptions::default().with_thread_pool(Some(thread.clone()));
            Ok(off_rayon(|| self.model.run_n(inputs, [self.model.node_id("probabilities")?], Some(options)))?)
        };
        let [output] = self.threads.lend(|| Ok(one_thread()), run)?;
        Ok(output.into_shape_vec::<f32, 2>()?.1)
    }
}

fn one_thread() -> Arc<ThreadPool> {
    Arc::new(ThreadPool::with_num_threads(1))
}

/// Runs work that waits for rten's own threads. A rayon worker would take up other work while it waits, which piles
/// up on its stack or comes back to wait for this very model; a plain thread takes up nothing.
fn off_rayon<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    if rayon::current_thread_index().is_none() {
        return work();
    }
    std::thread::scope(|scope| scope.spawn(work).join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
