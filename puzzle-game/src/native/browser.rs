//! A file dialog inside the window, so that it works on any desktop and by keys alone.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use eframe::egui::{
    Align2, FontId, Key, Label, Margin, Rect, RichText, ScrollArea, TextEdit, Ui, vec2,
};

use super::files;
use crate::app::input;
use crate::app::input::keys::Press;
use crate::app::platform::{Chooser, Failure, FileKind, PlayerFile};
use crate::app::text::tr;
use crate::app::widgets::form::{FINGER, Form};
use crate::app::widgets::style::{BLUE, GOLD, MUTED, RAISED, TEXT, WARNING};
use crate::app::widgets::{self, Button};

/// Sorts folders first, then by name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Item {
    is_file: bool,
    lower_case: String,
    name: String,
    path: PathBuf,
}

pub(super) struct Browser {
    kind: FileKind,
    folder: Option<PathBuf>,
    items: Vec<Item>,
    selected: usize,
    typed: String,
    problem: Option<Failure>,
}

impl Chooser for Browser {
    fn refresh(&mut self) {
        let start = self
            .folder
            .take()
            .or_else(|| files::usual_folder(self.kind))
            .filter(|folder| folder.is_dir());
        self.enter(
            &start
                .or_else(|| env::current_dir().ok())
                .unwrap_or_default(),
        );
    }

    fn show(&mut self, ui: &mut Ui, press: &mut Press) -> Option<PlayerFile> {
        let folder = self.folder.clone().unwrap_or_default();
        let form = Form::of(ui.ctx());
        let title = ui.label(RichText::new(self.kind.invitation()).size(20.0).color(GOLD));
        let hint = if form.touch {
            tr!("files-hint")
        } else {
            tr!("files-type")
        };
        let margin = Margin::symmetric(6, if form.compact { 13 } else { 6 });
        let field = TextEdit::singleline(&mut self.typed)
            .hint_text(hint)
            .margin(margin);
        let field = ui
            .add(field.desired_width(f32::INFINITY))
            .labelled_by(title.id);
        if press.take(&[Key::T]) {
            field.request_focus();
        }
        let usual = files::usual_folder(self.kind);
        let places = [
            (
                tr!("files-up"),
                &[Key::Backspace, Key::ArrowLeft][..],
                folder.parent().map(PathBuf::from),
            ),
            (tr!("files-home"), &[Key::H], dirs::home_dir()),
            match self.kind {
                FileKind::Picture => (tr!("files-pictures"), &[Key::P], usual),
                FileKind::Save | FileKind::Scores => (tr!("transfer-downloads"), &[Key::D], usual),
            },
        ];
        let buttons = places
            .iter()
            .map(|(name, keys, place)| Button::new(name, keys).enabled(place.is_some()));
        let mut chosen = Button::row(ui, press, buttons).and_then(|index| places[index].2.clone());
        ui.add(
            Label::new(
                RichText::new(files::printable(&folder))
                    .size(14.0)
                    .color(MUTED),
            )
            .truncate(),
        );
        if let Some(problem) = &self.problem {
            widgets::news(ui, &problem.to_string(), 14.0, WARNING);
        }
        widgets::rule(ui);
        if press.take(&[Key::Enter]) {
            chosen = self
                .typed_path(&folder)
                .or_else(|| Some(self.items.get(self.selected)?.path.clone()));
        }
        let path = self.show_items(ui, press).or(chosen)?;
        if path.is_dir() {
            self.enter(&path);
            input::begin_screen(ui.ctx());
            return None;
        }
        Some(files::player_file(path))
    }
}

impl Browser {
    pub(super) fn new(kind: FileKind) -> Self {
        Self {
            kind,
            folder: None,
            items: Vec::new(),
            selected: 0,
            typed: String::new(),
            problem: None,
        }
    }

    fn enter(&mut self, folder: &Path) {
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(error) => return self.problem = Some(files::failure(folder)(error)),
        };
        let item = |entry: fs::DirEntry| {
            let (path, name) = (entry.path(), files::printable(entry.file_name().as_ref()));
            let is_file = !path.is_dir();
            let is_wanted = match self.kind {
                FileKind::Picture => files::is_picture(&path),
                _ => FileKind::of(&name) != FileKind::Picture,
            };
            let shown = !name.starts_with('.') && (!is_file || is_wanted);
            shown.then(|| Item {
                is_file,
                lower_case: name.to_lowercase(),
                name,
                path,
            })
        };
        let mut items: Vec<Item> = entries.flatten().filter_map(item).collect();
        items.sort();
        *self = Self {
            folder: Some(folder.into()),
            items,
            ..Self::new(self.kind)
        };
    }

    /// Takes a path as a shell or a file manager would copy it.
    fn typed_path(&self, folder: &Path) -> Option<PathBuf> {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let from_home = typed
            .strip_prefix("~/")
            .and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        (!typed.is_empty()).then(|| from_home.unwrap_or_else(|| folder.join(typed)))
    }

    fn show_items(&mut self, ui: &mut Ui, press: &mut Press) -> Option<PathBuf> {
        if self.items.is_empty() {
            let none = match self.kind {
                FileKind::Picture => tr!("files-none"),
                FileKind::Save | FileKind::Scores => tr!("transfer-none"),
            };
            widgets::text(ui, none, 15.0, MUTED);
            return None;
        }
        let steps = [
            (Key::ArrowUp, -1),
            (Key::ArrowDown, 1),
            (Key::PageUp, -15),
            (Key::PageDown, 15),
        ];
        let step = steps
            .into_iter()
            .find(|&(key, _)| press.take(&[key]))
            .map(|(_, step)| step);
        self.selected = self
            .selected
            .saturating_add_signed(step.unwrap_or(0))
            .min(self.items.len() - 1);
        let line = if Form::of(ui.ctx()).compact {
            FINGER
        } else {
            28.0
        };
        widgets::announce(ui, &self.items[self.selected].name);
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut list = ScrollArea::vertical()
            .id_salt(&self.folder)
            .auto_shrink(false);
        if step.is_some() {
            list = list.vertical_scroll_offset(
                (self.selected as f32 * line - ui.available_height() / 2.0).max(0.0),
            );
        }
        let mut chosen = None;
        list.show_rows(ui, line, self.items.len(), |ui, visible| {
            for index in visible {
                let item = &self.items[index];
                let response =
                    widgets::clickable(ui, vec2(ui.available_width(), line), &item.name, true);
                if index == self.selected || response.hovered() {
                    ui.painter().rect_filled(response.rect, 4, RAISED);
                }
                draw_item(ui, response.rect, item);
                if response.clicked() {
                    chosen = Some(item.path.clone());
                }
            }
        });
        chosen
    }
}

fn draw_item(ui: &Ui, line: Rect, item: &Item) {
    let icon = Rect::from_center_size(line.left_center() + vec2(16.0, 1.0), vec2(18.0, 13.0));
    let painter = ui.painter();
    if item.is_file {
        painter.rect_filled(icon, 2, BLUE);
        painter.circle_filled(icon.center() + vec2(3.0, -1.0), 2.5, TEXT);
    } else {
        painter.rect_filled(icon, 2, GOLD);
        painter.rect_filled(
            Rect::from_min_size(icon.min - vec2(0.0, 3.0), vec2(8.0, 5.0)),
            2,
            GOLD,
        );
    }
    painter.text(
        line.left_center() + vec2(34.0, 0.0),
        Align2::LEFT_CENTER,
        &item.name,
        FontId::proportional(16.0),
        TEXT,
    );
}
