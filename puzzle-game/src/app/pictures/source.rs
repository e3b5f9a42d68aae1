//! The picture that is loaded.

use std::sync::Arc;

use eframe::egui::{
    Align, Color32, Context, FontId, Mesh, Rect, TextureHandle, Ui, text::LayoutJob, vec2,
};

use crate::app::job::{Job, Outcome};
use crate::app::paint::{self, TEXT};
use crate::app::platform::{Failure, Platform, PlayerFile};
use crate::app::{tr, widgets, words};
use crate::{Art, BoardError, BoardSize, Cutting, Picture, RowOrder, SortMethod, codec};

/// The longer side of the copy that is shown.
const SHOWN_SIDE: usize = 1400;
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
        let context = ctx.clone();
        Job::start(platform, ctx, move || {
            let bytes = (file.read)()?;
            let decoded = codec::decode(&bytes).map_err(Failure::of(&file.name))?;
            let whole = match &decoded.order {
                Some(order) => order.sort(&decoded.picture, SortMethod::Merge)?.0,
                None => decoded.picture,
            };
            Ok(Self {
                file: Some(bytes.into()),
                order: decoded.order,
                ..Self::new(&context, file.name, None, whole)?
            })
        })
    }

    pub(super) fn from_art(
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        art: Art,
        scrambled: bool,
    ) -> Job<Self> {
        let (context, seed) = (ctx.clone(), platform.seed());
        Job::start(platform, ctx, move || {
            let mut source = Self::new(
                &context,
                words::plate_name(Some(art)),
                Some(art),
                art.draw(800, 700)?,
            )?;
            if scrambled {
                source.scramble(seed);
            }
            Ok(source)
        })
    }

    fn new(ctx: &Context, name: String, art: Option<Art>, whole: Picture) -> Outcome<Self> {
        let longest = whole.width().max(whole.height());
        let shown = |side: usize| (side * SHOWN_SIDE.min(longest)).div_ceil(longest);
        let texture = paint::texture(
            ctx,
            &whole.resized(shown(whole.width()), shown(whole.height()))?,
        );
        Ok(Self {
            name,
            art,
            whole: Arc::new(whole),
            texture,
            file: None,
            seed: None,
            order: None,
        })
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
        let (file, whole, seed) = (self.file.clone(), Arc::clone(&self.whole), self.seed);
        let stem = self
            .name
            .rsplit_once('.')
            .map_or(&*self.name, |(stem, _)| stem);
        let stem =
            stem.chars().take(LONGEST_STEM).collect::<String>() + "-" + &tr!("pictures-suffix");
        let outlet = Arc::clone(platform);
        Job::start(platform, ctx, move || {
            let file = match file {
                Some(file) => file,
                None => codec::encode(&whole)?.into(),
            };
            Ok(match seed {
                Some(seed) => outlet.export(&stem, &codec::scramble(&file, seed)?)?,
                None => outlet.export(&stem, &file)?,
            })
        })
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
        let rect = paint::framed(ui.painter(), &self.texture, room.shrink(2.0));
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
