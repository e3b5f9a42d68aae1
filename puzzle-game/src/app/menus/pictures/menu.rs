//! The controls beside the picture.

use eframe::egui::{Key, Ui};

use super::cut::Count;
use super::sorting::{self, Sorting};
use super::source::Source;
use super::{Page, Pictures, Work, is_of_picture};
use crate::SortMethod;
use crate::app::scene::{Request, Scene};
use crate::app::text::{tr, words};
use crate::app::widgets::{self, Button, Entry, Menu};

impl Pictures {
    pub(super) fn show_side(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let at_top = matches!(self.page, Page::Menu);
        let title = match self.page {
            Page::Method(_) => tr!("sort"),
            Page::Size(_) => tr!("cut"),
            _ => tr!("pictures"),
        };
        let left = widgets::header(ui, &mut scene.press, &title);
        match (&mut self.page, &self.source) {
            (Page::Method(menu), Some(source)) => {
                let entries: Vec<Entry> = SortMethod::ALL
                    .iter()
                    .copied()
                    .map(sorting::entry)
                    .collect();
                if let Some(chosen) = menu.show(ui, &mut scene.press, &entries) {
                    let method = SortMethod::ALL[chosen];
                    self.page =
                        Page::Sorting(Sorting::start(&self.platform, ui.ctx(), source, method));
                }
            }
            (Page::Size(count), Some(source)) => {
                self.cut.show_boards(ui, &mut scene.press);
                match count.show(ui, &mut scene.press, source, self.cut.cutting) {
                    Some(Ok(size)) => {
                        let mode = self.cut.mode(source, size);
                        (self.page, self.report) = (Page::Menu, None);
                        scene.ask(Request::New(mode));
                    }
                    Some(Err(error)) => self.report = Some(Err(words::sentence(error))),
                    None => {}
                }
            }
            _ => {
                self.show_menu(ui, scene);
                self.show_scrambling(ui, scene);
                scene.offer_latest(ui, |saved| is_of_picture(saved.id.mode));
            }
        }
        if widgets::footer(ui, &mut scene.press) || left {
            (self.page, self.report) = (Page::Menu, None);
            if at_top {
                self.work = None;
                scene.ask(Request::Title);
            }
        }
    }

    fn show_menu(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let source = self.source.as_ref().filter(|_| !self.is_busy());
        let scrambled = source.map(Source::is_scrambled);
        let missing = || scrambled.is_none().then(|| tr!("pictures-none"));
        let in_order = (scrambled == Some(false)).then(|| tr!("pictures-in-order"));
        let out_of_order = (scrambled == Some(true)).then(|| tr!("pictures-out-of-order"));
        let entry = |label, note, obstacle: Option<String>| Entry {
            possible: obstacle.is_none(),
            ..Entry::new(label, obstacle.unwrap_or(note))
        };
        let mut entries = vec![
            entry(tr!("pictures-load"), tr!("pictures-load-note"), None),
            entry(tr!("pictures-view"), tr!("pictures-view-note"), missing()),
            entry(
                tr!("pictures-sort"),
                tr!("pictures-sort-note"),
                missing().or(in_order),
            ),
            entry(
                tr!("play"),
                tr!("pictures-play-note"),
                missing().or(out_of_order),
            ),
        ];
        if scene.device.can_quit {
            entries.push(entry(tr!("quit"), tr!("pictures-quit-note"), None));
        }
        let Some(chosen) = self.menu.show(ui, &mut scene.press, &entries) else {
            return;
        };
        self.report = None;
        match chosen {
            _ if !entries[chosen].possible => {
                self.report = Some(Err(format!("{}.", entries[chosen].note)));
            }
            0 => self.browse(),
            1 => self.page = Page::View,
            2 => {
                self.menu.selected = 3;
                self.page = Page::Method(Menu::default());
            }
            3 => self.page = Page::Size(Count::Listed(Menu::default())),
            _ => scene.ask(Request::Quit),
        }
    }

    fn show_scrambling(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let source = self.source.as_mut().filter(|_| self.work.is_none());
        let scrambled = source.as_deref().is_some_and(Source::is_scrambled);
        let (scramble, export) = (tr!("pictures-scramble"), tr!("pictures-export"));
        let buttons = [
            Button::new(&scramble, &[Key::S]).enabled(source.is_some()),
            Button::new(&export, &[Key::E]).enabled(scrambled),
        ];
        match (Button::row(ui, &mut scene.press, buttons), source) {
            (Some(0), Some(source)) => {
                source.scramble(self.platform.seed());
                self.menu.selected = 2;
                self.report = Some(Ok(tr!("pictures-scrambled")));
            }
            (Some(_), Some(source)) => {
                self.work = Some(Work::Exporting(source.export(&self.platform, ui.ctx())));
            }
            _ => {}
        }
    }
}
