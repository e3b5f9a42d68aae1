//! The picture menu: load, view, sort or scramble, play, quit.

mod cut;
mod gallery;
mod sorting;
mod source;

use std::sync::Arc;

use eframe::egui::{Context, Key, Rect, Ui, vec2};

use super::job::Job;
use super::paint::{self, GOLD, WARNING};
use super::platform::{Platform, PlayerFile};
use super::scene::{Request, Scene};
use super::widgets::{self, Button, Entry, Menu};
use super::{keys, words};
use crate::{GameId, Mode, Picture, SortMethod};
use cut::Count;
pub(super) use cut::Cut;
use gallery::{Choice, Gallery};
use sorting::Sorting;
use source::Source;

/// What to do once a picture has loaded.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Then {
    Stay,
    Play,
    /// Go on with the saved game if it is of this picture and size.
    ResumeOrPlay,
    Replay(GameId),
}

enum Page {
    Menu,
    Load,
    View,
    Method(Menu),
    Sorting(Sorting),
    Size(Count),
}

enum Work {
    Loading(Job<Source>),
    /// Gives the place of the new file.
    Exporting(Job<String>),
}

pub(super) fn is_of_picture(mode: Mode) -> bool {
    !matches!(mode, Mode::Adventure | Mode::Temple(_) | Mode::Hall(_))
}

pub(super) struct Pictures {
    platform: Arc<dyn Platform>,
    page: Page,
    menu: Menu,
    gallery: Gallery,
    source: Option<Source>,
    work: Option<Work>,
    then: Then,
    /// The board that was last chosen, and the cutting that is offered first.
    cut: Cut,
    /// What the last action came to.
    report: Option<Result<String, String>>,
}

impl Pictures {
    pub(super) fn new(platform: Arc<dyn Platform>, cut: Cut) -> Self {
        Self {
            page: Page::Menu,
            menu: Menu::default(),
            gallery: Gallery::new(platform.chooser()),
            platform,
            source: None,
            work: None,
            then: Then::Stay,
            cut,
            report: None,
        }
    }

    pub(super) fn has_picture(&self) -> bool {
        self.source.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.work.is_some() || matches!(&self.page, Page::Sorting(sorting) if sorting.is_busy())
    }

    pub(super) fn open(&mut self, ctx: &Context, file: PlayerFile, then: Then) {
        self.load(Source::from_file(&self.platform, ctx, file), then);
    }

    fn load(&mut self, job: Job<Source>, then: Then) {
        (self.work, self.then) = (Some(Work::Loading(job)), then);
        (self.page, self.report) = (Page::Menu, None);
    }

    pub(super) fn own_picture(&self) -> Option<Arc<Picture>> {
        self.source.as_ref()?.own_picture()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        self.collect_work(scene);
        let page = ui.max_rect().shrink(36.0);
        let (side, stage) = page.split_left_right_at_x(page.left() + 380.0);
        let stage = stage.with_min_x(stage.left() + 32.0);
        match (&mut self.page, &mut self.source) {
            (Page::Load, _) => match self.gallery.show(ui, &mut scene.press, page) {
                Some(Choice::File(file)) => self.open(ui.ctx(), file, Then::Stay),
                Some(Choice::Art { art, scrambled }) => {
                    self.load(
                        Source::from_art(&self.platform, ui.ctx(), art, scrambled),
                        Then::Stay,
                    );
                }
                Some(Choice::Nothing) => self.page = Page::Menu,
                None => {}
            },
            (Page::View, Some(source)) => {
                source.show(ui, page);
                let clicked = ui.input(|input| input.pointer.any_click());
                if clicked
                    || scene.press.take(keys::BACK)
                    || scene.press.take(&[Key::Enter, Key::Space, Key::Num2])
                {
                    self.page = Page::Menu;
                    ui.request_repaint();
                }
            }
            (Page::Sorting(sorting), Some(source)) => {
                if sorting.show(ui, &mut scene.press, source, side, stage) {
                    self.page = Page::Menu;
                }
            }
            _ => {
                self.show_stage(ui, stage);
                widgets::column(ui, side, |ui| self.show_side(ui, scene));
            }
        }
    }

    fn collect_work(&mut self, scene: &mut Scene) {
        let outcome = match &self.work {
            Some(Work::Loading(job)) => job
                .finished()
                .map(|source| source.map(|source| self.loaded(source, scene))),
            Some(Work::Exporting(job)) => job.finished().map(|place| {
                self.report = Some(Ok(format!("The scrambled copy is saved as {}", place?)));
                Ok(())
            }),
            None => None,
        };
        self.work.take_if(|_| outcome.is_some());
        if let Some(Err(error)) = outcome {
            self.report = Some(Err(error.to_string()));
        }
    }

    fn loaded(&mut self, source: Source, scene: &mut Scene) {
        let scrambled = source.is_scrambled();
        self.menu.selected = if scrambled { 2 } else { 3 };
        let size = source.board_size(self.cut.cutting);
        match (self.then, size.map(|size| self.cut.mode(&source, size))) {
            _ if scrambled => {}
            (Then::Stay, _) => {}
            (Then::Replay(id), _) => scene.ask(Request::Replay(id)),
            (Then::Play, Ok(mode)) => scene.ask(Request::New(mode)),
            (Then::ResumeOrPlay, Ok(mode)) => scene.ask(Request::ResumeOrNew(mode)),
            (_, Err(error)) => self.report = Some(Err(words::sentence(error))),
        }
        self.source = Some(source);
    }

    fn show_stage(&self, ui: &mut Ui, stage: Rect) {
        let (easel, foot) = stage.split_top_bottom_at_y(stage.bottom() - 44.0);
        widgets::column(ui, foot, |ui| {
            ui.vertical_centered(|ui| match &self.report {
                Some(Ok(news)) => widgets::text(ui, news, 16.0, GOLD),
                Some(Err(problem)) => widgets::text(ui, problem, 16.0, WARNING),
                None => {}
            })
        });
        let invitation = match (&self.source, &self.work) {
            (Some(source), None) => return source.show(ui, easel),
            (_, Some(Work::Exporting(_))) => "Making the copy…",
            (_, Some(Work::Loading(_))) => "Dusting it off…",
            (None, None) => "Press 1 to choose a picture,\nor drop a file on this window.",
        };
        let easel = paint::fit(vec2(8.0, 7.0), easel);
        paint::panel(ui.painter(), easel);
        widgets::notice(ui, easel, invitation);
    }

    fn show_side(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let at_top = matches!(self.page, Page::Menu);
        match (&mut self.page, &self.source) {
            (Page::Method(menu), Some(source)) => {
                widgets::heading(ui, "Sort by", 30.0);
                let entries: Vec<Entry> = SortMethod::ALL
                    .iter()
                    .copied()
                    .map(sorting::entry)
                    .collect();
                if let Some(chosen) = menu.show(ui, &mut scene.press, &entries) {
                    self.page = Page::Sorting(Sorting::start(
                        &self.platform,
                        ui.ctx(),
                        source,
                        SortMethod::ALL[chosen],
                    ));
                }
            }
            (Page::Size(count), Some(source)) => {
                widgets::heading(ui, "How many pieces", 26.0);
                self.cut.show_boards(ui, &mut scene.press);
                let chosen = count.show(ui, &mut scene.press, source, self.cut.cutting);
                match chosen {
                    Some(Ok(size)) => {
                        let mode = self.cut.mode(source, size);
                        (self.page, self.report) = (Page::Menu, None);
                        scene.ask(Request::New(mode));
                    }
                    Some(Err(error)) => self.report = Some(Err(words::sentence(error))),
                    None => {}
                }
            }
            _ => self.show_menu(ui, scene),
        }
        ui.add_space(2.0);
        if Button::new("Back", keys::BACK).show(ui, &mut scene.press) {
            (self.page, self.report) = (Page::Menu, None);
            if at_top {
                self.work = None;
                scene.ask(Request::Title);
            }
        }
    }

    fn show_menu(&mut self, ui: &mut Ui, scene: &mut Scene) {
        widgets::heading(ui, "Picture puzzle", 30.0);
        let scrambled = self
            .source
            .as_ref()
            .filter(|_| !self.is_busy())
            .map(Source::is_scrambled);
        let missing = scrambled.is_none().then_some("Load a picture first");
        let entry = |label, note, obstacle: Option<&str>| Entry {
            possible: obstacle.is_none(),
            ..Entry::new(label, obstacle.unwrap_or(note))
        };
        let entries = [
            entry(
                "Load a picture",
                "One of the six plates, or a file of your own",
                None,
            ),
            entry("View it", "As large as the window allows", missing),
            entry(
                "Sort it",
                "Watch its rows fall into place",
                missing.or((scrambled == Some(false)).then_some("Its rows are in order already")),
            ),
            entry(
                "Play",
                "As squares on a board, or a jigsaw on a table",
                missing
                    .or((scrambled == Some(true))
                        .then_some("Its rows are out of order: sort it first")),
            ),
            entry("Quit", "Close the window", None),
        ];
        if let Some(chosen) = self.menu.show(ui, &mut scene.press, &entries) {
            self.report = None;
            match chosen {
                _ if !entries[chosen].possible => {
                    self.report = Some(Err(words::sentence(&entries[chosen].note)));
                }
                0 => {
                    self.gallery.refresh();
                    self.page = Page::Load;
                }
                1 => self.page = Page::View,
                2 => {
                    self.menu.selected = 3;
                    self.page = Page::Method(Menu::default());
                }
                3 => self.page = Page::Size(Count::Listed(Menu::default())),
                _ => scene.ask(Request::Quit),
            }
        }
        ui.add_space(4.0);
        ui.horizontal(|ui| self.show_scrambling(ui, scene));

        if let Some((name, id)) = scene.store.latest(|saved| is_of_picture(saved.id.mode)) {
            let label = format!("Continue: {}", words::game_name(id.mode));
            if Button::new(&label, &[Key::C])
                .primary()
                .wide(ui.available_width())
                .show(ui, &mut scene.press)
            {
                scene.ask(Request::Resume(name.into()));
            }
        }
    }

    fn show_scrambling(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let source = self.source.as_mut().filter(|_| self.work.is_none());
        let scrambled = source.as_deref().map(Source::is_scrambled);
        let scramble = Button::new("Scramble it", &[Key::S])
            .wide(150.0)
            .enabled(source.is_some());
        let export = Button::new("Save it scrambled", &[Key::E])
            .wide(222.0)
            .enabled(scrambled == Some(true));
        match (
            scramble.show(ui, &mut scene.press),
            export.show(ui, &mut scene.press),
            source,
        ) {
            (true, _, Some(source)) => {
                source.scramble(self.platform.seed());
                self.menu.selected = 2;
                self.report = Some(Ok(
                    "Its rows are out of order. Sort it, or save a copy for a friend to sort."
                        .into(),
                ));
            }
            (_, true, Some(source)) => {
                self.work = Some(Work::Exporting(source.export(&self.platform, ui.ctx())));
            }
            _ => {}
        }
    }
}
