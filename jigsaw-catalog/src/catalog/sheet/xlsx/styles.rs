//! The styles of cells, of which only number formats are understood here.

use std::collections::HashMap;
use std::vec::Vec;

use super::element::Element;
use super::number_format::NumberFormat;

#[derive(Clone, Debug, Default)]
pub(super) struct Styles {
    /// By the number of the style.
    formats: Vec<NumberFormat>,
    general: NumberFormat,
}

impl Styles {
    pub(super) fn read(root: &Element) -> Self {
        let spelled = |format: &Element| {
            Some((
                format.number("numFmtId")?,
                NumberFormat::parse(&format.get("formatCode")?),
            ))
        };
        let spelled: HashMap<_, _> = root.list("numFmts").iter().filter_map(spelled).collect();
        let format = |style: &Element| {
            let id = style.number("numFmtId").unwrap_or(0);
            (spelled.get(&id).cloned()).unwrap_or_else(|| NumberFormat::built_in(id))
        };
        Self {
            formats: root.list("cellXfs").iter().map(format).collect(),
            ..Self::default()
        }
    }

    pub(super) fn len(&self) -> usize {
        self.formats.len()
    }

    pub(super) fn format(&self, style: usize) -> &NumberFormat {
        self.formats.get(style).unwrap_or(&self.general)
    }
}
