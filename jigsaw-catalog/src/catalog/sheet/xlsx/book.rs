//! What all the worksheets of a workbook share.

use std::{format, string::String, sync::Arc, vec::Vec};

use super::calendar::Calendar;
use super::element::Element;
use super::package::Package;
use super::parser::damaged;
use super::strings::{SharedStrings, decode};
use super::styles::Styles;
use crate::catalog::CatalogError;

/// The content types of a workbook's main part end so, unless it is an xlsx file.
const OTHER_EXTENSIONS: [(&str, &str); 3] = [
    (".sheet.macroEnabled.main+xml", "xlsm"),
    (".template.macroEnabled.main+xml", "xltm"),
    (".template.main+xml", "xltx"),
];

#[derive(Debug)]
pub(super) struct Book {
    pub(super) bytes: Arc<[u8]>,
    pub(super) package: Package,
    /// The path and the content of the main part.
    pub(super) path: String,
    pub(super) root: Element,
    /// The worksheets, without the tabs that are charts.
    pub(super) tabs: Vec<Tab>,
    pub(super) strings: SharedStrings,
    pub(super) styles: Styles,
    pub(super) styles_path: Option<String>,
    pub(super) calendar: Calendar,
    /// The only extension under which Excel opens the file.
    pub(super) extension: &'static str,
}

#[derive(Clone, Debug)]
pub(super) struct Tab {
    pub(super) name: String,
    pub(super) path: String,
    pub(super) is_hidden: bool,
}

impl Book {
    pub(super) fn open(bytes: &[u8]) -> Result<Self, CatalogError> {
        let bytes = Arc::<[u8]>::from(bytes);
        let mut package = Package::open(bytes.clone())?;
        let path = package.related("", "officeDocument")?.pop();
        let path = path.ok_or_else(|| damaged("it has no main part"))?;
        if path.ends_with(".bin") {
            return Err(CatalogError::Unsupported {
                kind: "an xlsb workbook",
            });
        }
        let root = package.element(&path)?;
        if !root.is("workbook") {
            return Err(CatalogError::Unsupported {
                kind: "a document that is no workbook",
            });
        }
        let strings = match package.related(&path, "sharedStrings")?.pop() {
            Some(path) => SharedStrings::read(&mut package, &path)?,
            None => SharedStrings::default(),
        };
        let styles_path = package.related(&path, "styles")?.pop();
        let styles = match &styles_path {
            Some(path) => Styles::read(&package.element(path)?),
            None => Styles::default(),
        };
        let mut extension = "xlsx";
        for (ending, other) in OTHER_EXTENSIONS {
            if package.of_type(ending)?.contains(&path) {
                extension = other;
            }
        }
        let is_1904 = root
            .child("workbookPr")
            .is_some_and(|settings| settings.flag("date1904"));
        Ok(Self {
            tabs: tabs(&mut package, &path, &root)?,
            calendar: if is_1904 {
                Calendar::From1904
            } else {
                Calendar::From1900
            },
            bytes,
            package,
            path,
            root,
            strings,
            styles,
            styles_path,
            extension,
        })
    }

    /// The number of the worksheet of this name, in any case.
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        let name = name.to_lowercase();
        self.tabs
            .iter()
            .position(|tab| tab.name.to_lowercase() == name)
    }
}

fn tabs(package: &mut Package, path: &str, root: &Element) -> Result<Vec<Tab>, CatalogError> {
    let links = package.relationships(path)?;
    let mut tabs = Vec::new();
    for tab in root.list("sheets") {
        let name = String::from(decode(&tab.get("name").unwrap_or_default()));
        let id = tab.get("id").unwrap_or_default();
        match links.iter().find(|link| link.id == id) {
            Some(link) if link.kind == "worksheet" => tabs.push(Tab {
                name,
                path: link.path.clone(),
                is_hidden: tab.get("state").is_some_and(|state| state != "visible"),
            }),
            None if !id.is_empty() => return Err(damaged(format!("the tab {name:?} is missing"))),
            _ => {}
        }
    }
    Ok(tabs)
}
