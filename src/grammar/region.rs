//! The countries whose standard German differs in some links.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Region {
    #[serde(rename = "de")]
    Germany,
    #[serde(rename = "at")]
    Austria,
    #[serde(rename = "ch")]
    Switzerland,
}
