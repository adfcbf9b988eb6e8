//! The engine that is always there: `rten`.
//!
//! It computes in rayon pools of its own. A rayon worker that waited for one would take up other work meanwhile, which
//! piles up on its stack or comes back to wait for this very model. So callers only ever wait for a plain thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value};

use super::spares::Spares;
use super::{Failure, Session, Tensor, Values};

/// The inputs, and the name of the output.
type Batch = (Vec<Tensor>, &'static str);

pub struct BuiltIn {
    model: Arc<Model>,
    /// A batch is too small to gain from several threads, so each gets one of its own.
    runners: Spares<Runner>,
}

impl BuiltIn {
    pub fn load(onnx: &[u8]) -> Result<Self, Failure> {
        let onnx = onnx.to_vec();
        let loading = thread::Builder::new().spawn(|| ModelOptions::with_all_ops().prepack_weights(true).load(onnx))?;
        let model = Arc::new(loading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        Ok(Self { runners: Spares::new(Runner::start(model.clone())?), model })
    }
}

impl Session for BuiltIn {
    fn run(&self, inputs: Vec<Tensor>, output: &'static str) -> Result<Vec<f32>, Failure> {
        let run = |runner: &mut Runner| {
            runner.batches.send((inputs, output))?;
            runner.answers.recv()?
        };
        self.runners.lend(|| Runner::start(self.model.clone()), run)
    }
}

/// A thread that answers batches until this is dropped.
struct Runner {
    batches: Sender<Batch>,
    answers: Receiver<Result<Vec<f32>, Failure>>,
}

impl Runner {
    fn start(model: Arc<Model>) -> Result<Self, Failure> {
        let ((batches, inbox), (outbox, answers)) = (mpsc::channel::<Batch>(), mpsc::channel());
        thread::Builder::new().spawn(move || {
            let pool = Arc::new(ThreadPool::with_num_threads(1));
            let options = RunOptions::default().with_thread_pool(Some(pool.clone()));
            // It stays inside the pool, since each change of threads can leave a core idle for milliseconds.
            pool.run(move || inbox.iter().try_for_each(|batch| outbox.send(answer(&model, batch, options.clone()))))
        })?;
        Ok(Self { batches, answers })
    }
}

fn answer(model: &Model, (inputs, output): Batch, options: RunOptions) -> Result<Vec<f32>, Failure> {
    let input = |tensor: Tensor| {
        let shape = tensor.shape();
        let value = match tensor.values {
            Values::Integers(values) => Value::from_shape(shape, values)?,
            Values::Floats(values) => Value::from_shape(shape, values)?,
        };
        Ok((model.node_id(tensor.name)?, value.into()))
    };
    let inputs = inputs.into_iter().map(input).collect::<Result<_, Failure>>()?;
    let [output] = model.run_n(inputs, [model.node_id(output)?], Some(options))?;
    Ok(output.into_shape_vec::<f32, 2>()?.1)
}
