//! Sharing work and data between the message loop and the worker threads.

use std::panic;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Runs `work` on a worker thread. A panic there continues in the caller, whose request then fails.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await {
        Ok(value) => value,
        Err(error) => panic::resume_unwind(error.try_into_panic().unwrap_or_else(|error| Box::new(error))),
    }
}

/// Locks whatever a panic left behind: the server outlives a failed request.
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
