//! The picture menu: load, view, sort or scramble, play, quit.

mod cut;
mod gallery;
mod menu;
mod sorting;
mod source;
pub(crate) mod tasks;

use std::sync::Arc;

use eframe::egui::{Context, FontId, Id, Key, Rect, Sense, Ui, vec2};

use crate::app::input::keys;
use crate::app::platform::job::Job;
use crate::app::platform::{FileKind, Platform, PlayerFile};
use crate::app::scene::{Request, Scene};
use crate::app::text::{errors, tr, words};
use crate::app::widgets::form::Form;
use crate::app::widgets::style::{self, GOLD, WARNING};
use crate::app::widgets::{self, Menu};
use crate::{GameId, Mode, Picture};
use cut::Count;
pub(crate) use cut::Cut;
use gallery::{Choice, Gallery};
use sorting::Sorting;
use source::Source;

/// A long report may leave less height than this, and then the picture gives way.
const LEAST_EASEL: f32 = 60.0;

/// What to do once a picture has loaded.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Then {
    Stay,
    Play,
    /// Go on with the saved game if it is of this picture and size.
    ResumeOrPlay,
    PlayId(GameId),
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

pub(crate) fn is_of_picture(mode: Mode) -> bool {
    !matches!(mode, Mode::Adventure | Mode::Temple(_) | Mode::Hall(_))
}

pub(crate) struct Pictures {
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
    pub(crate) fn new(platform: Arc<dyn Platform>, cut: Cut) -> Self {
        Self {
            page: Page::Menu,
            menu: Menu::default(),
            gallery: Gallery::new(platform.chooser(FileKind::Picture)),
            platform,
            source: None,
            work: None,
            then: Then::Stay,
            cut,
            report: None,
        }
    }

    /// Changes whenever the player is shown another screen.
    pub(crate) fn screen_id(&self) -> Id {
        let is_typing = matches!(self.page, Page::Size(Count::Typed(_)));
        Id::unique((std::mem::discriminant(&self.page), is_typing))
    }

    pub(crate) fn has_picture(&self) -> bool {
        self.source.is_some()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.work.is_some() || matches!(&self.page, Page::Sorting(sorting) if sorting.is_busy())
    }

    pub(crate) fn open(&mut self, ctx: &Context, file: PlayerFile, then: Then) {
        self.load(Source::from_file(&self.platform, ctx, file), then);
    }

    fn load(&mut self, job: Job<Source>, then: Then) {
        (self.work, self.then) = (Some(Work::Loading(job)), then);
        (self.page, self.report) = (Page::Menu, None);
    }

    pub(crate) fn own_picture(&self) -> Option<Arc<Picture>> {
        self.source.as_ref()?.own_picture()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        self.collect_work(scene);
        let page = widgets::page(ui, 36.0);
        match (&mut self.page, &mut self.source) {
            (Page::Load, _) => match self.gallery.show(ui, scene, page) {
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
                if sorting.show(ui, &mut scene.press, source) {
                    self.page = Page::Menu;
                }
            }
            _ => {
                let name = format!("{:?}", std::mem::discriminant(&self.page));
                let (stage, ()) = widgets::beside_stage(ui, &name, |ui| self.show_side(ui, scene));
                self.show_stage(ui, stage);
            }
        }
    }

    fn collect_work(&mut self, scene: &mut Scene) {
        let outcome = match &self.work {
            Some(Work::Loading(job)) => job
                .finished()
                .map(|source| source.map(|source| self.loaded(source, scene))),
            Some(Work::Exporting(job)) => job.finished().map(|place| {
                self.report = Some(Ok(tr!("pictures-exported", place = place?)));
                Ok(())
            }),
            None => None,
        };
        self.work.take_if(|_| outcome.is_some());
        if let Some(Err(error)) = outcome {
            self.report = Some(Err(errors::explain(&*error)));
        }
    }

    fn loaded(&mut self, source: Source, scene: &mut Scene) {
        let scrambled = source.is_scrambled();
        self.menu.selected = if scrambled { 2 } else { 3 };
        let size = source.board_size(self.cut.cutting);
        match (self.then, size.map(|size| self.cut.mode(&source, size))) {
            _ if scrambled => {}
            (Then::Stay, _) => {}
            (Then::PlayId(id), _) => scene.ask(match source.own_picture() {
                Some(picture) if id.mode.needs_picture() => Request::Cut(id, picture),
                _ => Request::Game(id),
            }),
            (Then::Play, Ok(mode)) => scene.ask(Request::New(mode)),
            (Then::ResumeOrPlay, Ok(mode)) => scene.ask(Request::ResumeOrNew(mode)),
            (_, Err(error)) => self.report = Some(Err(words::sentence(error))),
        }
        self.source = Some(source);
    }

    fn browse(&mut self) {
        self.gallery.refresh();
        (self.page, self.report) = (Page::Load, None);
    }

    fn show_stage(&mut self, ui: &mut Ui, stage: Rect) {
        let form = Form::of(ui.ctx());
        let report = self.report.as_ref().map(|report| match report {
            Ok(news) => (news, GOLD),
            Err(problem) => (problem, WARNING),
        });
        let needed = report.map_or(0.0, |(text, colour)| {
            let font = FontId::proportional(15.0);
            ui.painter()
                .layout(text.clone(), font, colour, stage.width())
                .size()
                .y
                + 6.0
        });
        let foot = needed.max(if form.compact { 0.0 } else { 44.0 });
        let (easel, foot) = stage.split_top_bottom_at_y((stage.bottom() - foot).max(stage.top()));
        if let Some((text, colour)) = report {
            widgets::column(ui, foot.with_min_y(foot.top() + 6.0), |ui| {
                ui.vertical_centered(|ui| widgets::news(ui, text, 15.0, colour))
            });
        }
        if easel.height() < LEAST_EASEL {
            return;
        }
        let clicked = ui
            .interact(easel, ui.scope_id().with("easel"), Sense::CLICK)
            .clicked();
        let invitation = match (&self.source, &self.work) {
            (Some(source), None) => {
                if clicked && matches!(self.page, Page::Menu) {
                    self.page = Page::View;
                }
                return source.show(ui, easel);
            }
            (_, Some(Work::Exporting(_))) => tr!("pictures-exporting"),
            (_, Some(Work::Loading(_))) => tr!("opening"),
            (None, None) if form.touch => tr!("pictures-invitation-touch"),
            (None, None) => tr!("pictures-invitation"),
        };
        let easel = if form.compact {
            easel
        } else {
            style::fit(vec2(8.0, 7.0), easel)
        };
        style::panel(ui.painter(), easel);
        widgets::notice(ui, easel, &invitation);
        if clicked && self.work.is_none() {
            self.browse();
        }
    }
}
