//! Text that is set as large as fits its place.

use eframe::egui::{Color32, FontId, Rect, RichText, ScrollArea, Ui, accesskit::Live};

use crate::app::widgets;

/// Text shrinks no further than this many points of the screen, whatever the zoom. It is scrolled
/// only in a window that is too small even for that.
const SMALLEST: f32 = 12.0;

pub(crate) struct Prose {
    text: String,
    largest: u8,
    colour: Color32,
    centred: bool,
    spoken: bool,
}

impl Prose {
    pub(crate) fn new(text: String, largest: u8, colour: Color32) -> Self {
        Self {
            text,
            largest,
            colour,
            centred: false,
            spoken: false,
        }
    }

    /// Other words, at the same size.
    pub(crate) fn reworded(self, text: String, colour: Color32) -> Self {
        Self {
            text,
            colour,
            ..self
        }
    }

    pub(crate) fn centred(mut self) -> Self {
        self.centred = true;
        self
    }

    /// A screen reader says it whenever it changes.
    pub(crate) fn spoken(mut self) -> Self {
        self.spoken = true;
        self
    }

    pub(crate) fn height(&self, ui: &Ui, size: u8, width: f32) -> f32 {
        let font = FontId::proportional(size.into());
        let galley = ui
            .painter()
            .layout(self.text.clone(), font, self.colour, width);
        galley.size().y
    }

    pub(crate) fn show(&self, ui: &mut Ui, area: Rect) {
        let fits = |&size: &u8| self.height(ui, size, area.width()) <= area.height();
        let smallest = (SMALLEST / ui.ctx().zoom_factor().max(1.0)).round() as u8;
        let size = (smallest..=self.largest).rev().find(fits);
        let text = RichText::new(&self.text).color(self.colour);
        let text = text.size(size.unwrap_or(smallest).into());
        let label = widgets::column(ui, area, |ui| match size {
            Some(_) if self.centred => widgets::centred(ui, text),
            Some(_) => ui.label(text),
            None => {
                let scroll = ScrollArea::vertical().id_salt(&self.text);
                let scroll = scroll.min_scrolled_height(0.0).auto_shrink(false);
                scroll.show(ui, |ui| ui.label(text)).inner
            }
        });
        if self.spoken {
            let ctx = ui.ctx();
            ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        }
    }
}
