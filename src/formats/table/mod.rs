//! Tables: CSV, TSV and XLSX. Each cell of a German column is a unit.

mod columns;
pub(super) mod csv;
mod headers;
mod rows;
mod sheet;
pub(super) mod xlsx;
