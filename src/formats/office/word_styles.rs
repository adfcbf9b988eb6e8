//! The languages that Word's styles set, and which of them are for code.

use rustc_hash::FxHashMap;

use super::unpacker::{Look, is_code_style};
use crate::formats::FormatError;
use crate::formats::xml::{Node, Nodes, attribute};

/// Ends a chain of styles that are based on each other.
const MOST_ANCESTORS: usize = 32;

#[derive(Debug, Default)]
struct Style {
    look: Look,
    based_on: String,
    is_default: bool,
}

#[derive(Debug, Default)]
pub(super) struct Styles {
    by_id: FxHashMap<String, Style>,
    /// That of a paragraph without a style.
    pub default: Look,
}

impl Styles {
    pub fn parse(xml: &str) -> Result<Self, FormatError> {
        let mut styles = Self::default();
        let mut nodes = Nodes::new(xml);
        // The document's defaults come before the first style.
        let mut id = None;
        while let Some((node, _)) = nodes.read()? {
            let Node::Start(element) = node else { continue };
            let value = || attribute(&element, "val");
            match (element.local_name().into_inner(), id.as_ref().and_then(|id| styles.by_id.get_mut(id))) {
                ("style", _) => {
                    let is_default = matches!(&*attribute(&element, "default"), "1" | "true" | "on");
                    let id = id.insert(attribute(&element, "styleId"));
                    // LibreOffice marks none as the default.
                    let is_default = is_default || id == "Normal";
                    styles.by_id.insert(id.clone(), Style { is_default, ..Style::default() });
                }
                ("name", Some(style)) => style.look.is_code = is_code_style(&value()),
                ("basedOn", Some(style)) => style.based_on = value(),
                ("lang", Some(style)) if !style.is_default => {
                    style.look = style.look.over(Look::in_language(&value()));
                }
                ("lang", _) => styles.default = Look::in_language(&value()).of_default().over(styles.default),
                _ => {}
            }
        }
        Ok(styles)
    }

    pub fn look(&self, id: &str) -> Look {
        let chain = std::iter::successors(self.by_id.get(id), |style| self.by_id.get(&style.based_on));
        let own = Look { is_code: is_code_style(id), language: None };
        chain.take(MOST_ANCESTORS).fold(own, |look, style| look.over(style.look))
    }
}
