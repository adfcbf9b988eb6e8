//! Lending out what only one thread may use at a time.

use std::sync::{Mutex, PoisonError};

use super::Failure;

/// Holds as many as were ever in use at once.
pub struct Spares<T>(Mutex<Vec<T>>);

impl<T> Spares<T> {
    pub fn new(first: T) -> Self {
        Self(Mutex::new(vec![first]))
    }

    /// Works with an idle one, or else with a new one.
    pub fn lend<R>(
        &self,
        make: impl FnOnce() -> Result<T, Failure>,
        work: impl FnOnce(&mut T) -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        let idle = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut spare = spare.map_or_else(make, Ok)?;
        let result = work(&mut spare);
        idle().push(spare);
        result
    }
}
