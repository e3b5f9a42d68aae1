//! The picture menu: load, view, sort, play, quit.

mod gallery;
mod sorting;
mod source;

use std::sync::Arc;

use eframe::egui::{Align2, Context, FontId, Key, Rect, Ui, vec2};

use super::job::Job;
use super::paint::{self, GOLD, MUTED, WARNING};
use super::platform::{Platform, PlayerFile};
use super::scene::{Request, Scene};
use super::store::Kind;
use super::widgets::{self, Button, Entry, Menu};
use super::{keys, words};
use crate::{BoardSize, Cutting, Game, GameId, Mode, SortMethod};
use gallery::{Choice, Gallery};
use sorting::Sorting;
use source::Source;

const PIECE_COUNTS: [usize; 6] = [12, 30, 100, 300, 500, 1000];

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
    Size(Menu),
}

enum Work {
    Loading(Job<Source>),
    Cutting(Job<Game>),
}

pub(super) struct Pictures {
    platform: Arc<dyn Platform>,
    page: Page,
    menu: Menu,
    gallery: Gallery,
    source: Option<Source>,
    work: Option<Work>,
    then: Then,
    /// From `--pieces`.
    usual_cutting: Cutting,
    problem: Option<String>,
}

impl Pictures {
    pub(super) fn new(platform: Arc<dyn Platform>, usual_cutting: Cutting) -> Self {
        Self {
            page: Page::Menu,
            menu: Menu::default(),
            gallery: Gallery::new(platform.chooser()),
            platform,
            source: None,
            work: None,
            then: Then::Stay,
            usual_cutting,
            problem: None,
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
        (self.page, self.problem) = (Page::Menu, None);
    }

    /// Starts cutting the player's own picture for this game, if one is ready.
    pub(super) fn replay(&mut self, ctx: &Context, id: GameId) -> bool {
        let (Mode::Picture(size), Some(picture)) =
            (id.mode, self.source.as_ref().and_then(Source::own_picture))
        else {
            return false;
        };
        self.work = Some(Work::Cutting(Job::start(&self.platform, ctx, move || {
            Ok(Game::with_picture(&picture, size, id.seed)?)
        })));
        true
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
            Some(Work::Cutting(job)) => job
                .finished()
                .map(|game| game.map(|game| self.cut(game, scene))),
            None => None,
        };
        if let Some(outcome) = outcome {
            self.work = None;
            self.problem = outcome
                .err()
                .map(|error| error.to_string())
                .or(self.problem.take());
        }
    }

    fn loaded(&mut self, source: Source, scene: &mut Scene) {
        let scrambled = source.is_scrambled();
        self.menu.selected = if scrambled { 2 } else { 3 };
        match (self.then, source.mode(self.usual_cutting)) {
            _ if scrambled => self.then = Then::Stay,
            (Then::Stay, _) => {}
            (Then::Replay(id), _) => scene.ask(Request::Replay(id)),
            (_, Ok(mode)) => scene.ask(Request::New(mode)),
            (_, Err(error)) => {
                (self.problem, self.then) = (Some(words::sentence(error)), Then::Stay);
            }
        }
        self.source = Some(source);
    }

    fn cut(&mut self, game: Game, scene: &mut Scene) {
        let same = |saved: &&Game| {
            saved.picture_fingerprint() == game.picture_fingerprint()
                && saved.id().mode == game.id().mode
        };
        let saved = scene
            .store
            .saved(Kind::Puzzle)
            .filter(|_| self.then == Then::ResumeOrPlay)
            .filter(same)
            .cloned();
        self.then = Then::Stay;
        scene.ask(Request::Play(Box::new(saved.unwrap_or(game))));
    }

    fn show_stage(&self, ui: &mut Ui, stage: Rect) {
        let invitation = match (&self.source, self.is_busy()) {
            (Some(source), false) => return source.show(ui, stage),
            (_, true) => "Dusting it off…",
            (None, false) => "Press 1 to choose a picture,\nor drop a file on this window.",
        };
        let easel = paint::fit(vec2(8.0, 7.0), stage);
        paint::panel(ui.painter(), easel);
        ui.painter().text(
            easel.center(),
            Align2::CENTER_CENTER,
            invitation,
            FontId::proportional(21.0),
            MUTED,
        );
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
            (Page::Size(menu), Some(source)) => {
                widgets::heading(ui, "How many pieces", 26.0);
                let cuts = cuts(self.usual_cutting);
                let entries: Vec<Entry> = cuts
                    .iter()
                    .map(|&cut| size_entry(cut, source.board_size(cut).ok()))
                    .collect();
                match menu
                    .show(ui, &mut scene.press, &entries)
                    .map(|chosen| source.mode(cuts[chosen]))
                {
                    Some(Ok(mode)) => {
                        (self.page, self.problem) = (Page::Menu, None);
                        scene.ask(Request::New(mode));
                    }
                    Some(Err(error)) => self.problem = Some(words::sentence(error)),
                    None => {}
                }
                if scene.store.saved(Kind::Puzzle).is_some() {
                    widgets::text(ui, "Your first move replaces the saved puzzle.", 15.0, GOLD);
                }
            }
            _ => self.show_menu(ui, scene),
        }
        ui.add_space(8.0);
        if Button::new("Back", keys::BACK).show(ui, &mut scene.press) {
            (self.page, self.problem) = (Page::Menu, None);
            if at_top {
                self.work = None;
                scene.ask(Request::Title);
            }
        }
        if let Some(problem) = &self.problem {
            ui.add_space(8.0);
            widgets::text(ui, problem, 16.0, WARNING);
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
                "Cut it into pieces",
                missing
                    .or((scrambled == Some(true))
                        .then_some("Its rows are out of order: sort it first")),
            ),
            entry("Quit", "Close the window", None),
        ];
        if let Some(chosen) = self.menu.show(ui, &mut scene.press, &entries) {
            self.problem = None;
            match chosen {
                _ if !entries[chosen].possible => {
                    self.problem = Some(words::sentence(&entries[chosen].note));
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
                3 => self.page = Page::Size(Menu::default()),
                _ => scene.ask(Request::Quit),
            }
        }
        if let Some(game) = scene.store.saved(Kind::Puzzle) {
            ui.add_space(8.0);
            if Button::new(&format!("Continue: {}", words::summary(game)), &[Key::C])
                .primary()
                .show(ui, &mut scene.press)
            {
                scene.ask(Request::Play(Box::new(game.clone())));
            }
        }
    }
}

/// The usual cut first, then the others.
fn cuts(usual: Cutting) -> Vec<Cutting> {
    let offered = [Cutting::Classic]
        .into_iter()
        .chain(PIECE_COUNTS.map(Cutting::About));
    [usual]
        .into_iter()
        .chain(offered.filter(|&cut| cut != usual))
        .collect()
}

fn size_entry(cut: Cutting, size: Option<BoardSize>) -> Entry {
    let label = match cut {
        Cutting::About(pieces) => format!("About {}", words::grouped(pieces as u64)),
        _ => "Classic".into(),
    };
    let note = |size: BoardSize| {
        format!(
            "{}, in {} rows and {} columns",
            words::counted(size.pieces(), "piece"),
            size.rows(),
            size.columns()
        )
    };
    Entry {
        possible: size.is_some(),
        ..Entry::new(
            label,
            size.map_or("The picture is too small for this".into(), note),
        )
    }
}
