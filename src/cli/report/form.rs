//! What the forms of a report have in common.

use std::io::{self, Write};

use super::file::Entry;
use super::summary::Summary;

/// What each form has to do. All but HTML write as the findings come.
pub trait Form {
    fn begin(&mut self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    fn finding(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()>;

    fn end(&mut self, _out: &mut dyn Write, _summary: &Summary) -> io::Result<()> {
        Ok(())
    }
}
