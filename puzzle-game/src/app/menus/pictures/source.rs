//! The picture that is loaded.

use std::sync::Arc;

use eframe::egui::{
    Align, Color32, Context, FontId, Mesh, Rect, TextureHandle, Ui, text::LayoutJob, vec2,
};

use super::tasks::{Export, Load, Loaded, Original};
use crate::app::platform::job::{Job, Sent};
use crate::app::platform::{Platform, PlayerFile};
use crate::app::text::{tr, words};
use crate::app::widgets;
use crate::app::widgets::style::{self, TEXT};
use crate::{Art, BoardError, BoardSize, Cutting, Picture, RowOrder};

/// Art is drawn afresh for each board, so its grid is chosen as for a picture with pixels to spare.
const ART_ENLARGEMENT: usize = 4;

/// Leaves room in a file's name, whatever the script.
const LONGEST_STEM: usize = 50;

pub(super) struct Source {
    name: String,
    pub(super) art: Option<Art>,
    /// Kept so that a scrambled copy has its depth, transparency and colour profile.
    file: Option<Arc<[u8]>>,
    /// Of the order, unless the file came scrambled.
    seed: Option<u64>,
    /// With its rows in order, since any other order can be drawn from that in strips.
    whole: Arc<Picture>,
    texture: TextureHandle,
    /// How the rows lie, until the player has sorted them.
    pub(super) order: Option<RowOrder>,
}

impl Source {
    pub(super) fn from_file(
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        file: PlayerFile,
    ) -> Job<Self> {
        let PlayerFile { name, read } = file;
        let task = Load::File {
            name: name.clone(),
            read: Sent(read),
        };
        Job::start_then(platform, ctx, task, |ctx, loaded| {
            Self::new(ctx, name, None, loaded)
        })
    }

    pub(super) fn from_art(
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        art: Art,
        scrambled: bool,
    ) -> Job<Self> {
        let (name, seed) = (words::plate_name(Some(art)), platform.seed());
        Job::start_then(platform, ctx, Load::Art(Sent(art)), move |ctx, loaded| {
            let mut source = Self::new(ctx, name, Some(art), loaded);
            if scrambled {
                source.scramble(seed);
            }
            source
        })
    }

    fn new(ctx: &Context, name: String, art: Option<Art>, loaded: Loaded) -> Self {
        Self {
            name,
            art,
            whole: loaded.whole.0,
            texture: style::texture(ctx, &loaded.shown.0),
            file: loaded.file.map(|file| file.0),
            seed: None,
            order: loaded.order.map(|order| order.0),
        }
    }

    pub(super) fn is_scrambled(&self) -> bool {
        self.order.is_some()
    }

    /// The pixels of a file that is ready to play.
    pub(super) fn own_picture(&self) -> Option<Arc<Picture>> {
        (self.art.is_none() && !self.is_scrambled()).then(|| Arc::clone(&self.whole))
    }

    pub(super) fn board_size(&self, cut: Cutting) -> Result<BoardSize, BoardError> {
        let scale = if self.art.is_some() {
            ART_ENLARGEMENT
        } else {
            1
        };
        cut.board_size(self.whole.width() * scale, self.whole.height() * scale)
    }

    /// What is lost in fitting the picture to a grid of squares.
    pub(super) fn cropped_percent(&self, size: BoardSize) -> usize {
        let (across, down) = (
            self.whole.width() * size.rows(),
            self.whole.height() * size.columns(),
        );
        100 * across.abs_diff(down) / across.max(down)
    }

    pub(super) fn scramble(&mut self, seed: u64) {
        (self.order, self.seed) = (
            Some(RowOrder::shuffled(self.whole.height(), seed)),
            Some(seed),
        );
    }

    /// Hands the player the picture with its rows as they lie.
    pub(super) fn export(&self, platform: &Arc<dyn Platform>, ctx: &Context) -> Job<String> {
        let stem = self
            .name
            .rsplit_once('.')
            .map_or(&*self.name, |(stem, _)| stem);
        let stem =
            stem.chars().take(LONGEST_STEM).collect::<String>() + "-" + &tr!("pictures-suffix");
        let original = match &self.file {
            Some(file) => Original::File(Sent(Arc::clone(file))),
            None => Original::Pixels(Sent(Arc::clone(&self.whole))),
        };
        let seed = self.seed;
        Job::start(
            platform,
            ctx,
            Export {
                stem,
                original,
                seed,
            },
        )
    }

    pub(super) fn show(&self, ui: &mut Ui, area: Rect) {
        self.show_rows(ui, area, self.order.as_ref().map(RowOrder::numbers));
    }

    /// Shows the picture over its name, with the rows that `numbers` names.
    pub(super) fn show_rows(&self, ui: &mut Ui, area: Rect, numbers: Option<&[u32]>) {
        let (width, height) = (self.whole.width(), self.whole.height());
        let caption = tr!(
            "pictures-caption",
            name = &self.name,
            width = width,
            height = height
        );
        let mut lines = LayoutJob::simple(caption, FontId::proportional(15.0), TEXT, area.width());
        (lines.halign, lines.wrap.max_rows) = (Align::Center, 2);
        let caption = ui.painter().layout_job(lines);
        let room = area.with_max_y(area.bottom() - caption.size().y - 12.0);
        let rect = style::framed(ui.painter(), &self.texture, room.shrink(2.0));
        if let Some(numbers) = numbers {
            let strips = numbers.len().min(rect.height().ceil() as usize);
            let mut mesh = Mesh::with_texture(self.texture.id());
            for strip in 0..strips {
                let edge = |strip: usize| rect.top() + rect.height() * strip as f32 / strips as f32;
                let row =
                    (numbers[strip * numbers.len() / strips] as f32 + 0.5) / numbers.len() as f32;
                let place = Rect::from_x_y_ranges(rect.x_range(), edge(strip)..=edge(strip + 1));
                mesh.add_rect_with_uv(
                    place,
                    Rect::from_x_y_ranges(0.0..=1.0, row..=row),
                    Color32::WHITE,
                );
            }
            ui.painter().add(mesh);
        }
        widgets::describe(ui, rect, caption.text());
        ui.painter()
            .galley(rect.center_bottom() + vec2(0.0, 10.0), caption, TEXT);
    }
}
