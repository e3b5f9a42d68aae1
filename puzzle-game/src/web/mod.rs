//! The game in a browser's page. The scripts under `web/page/game` call what is here.

#![expect(unreachable_pub, reason = "`wasm_bindgen` exports only what is `pub`")]

mod mirror;
mod picker;
mod scripts;
mod tab;
mod worker;

use std::{cell::OnceCell, sync::Arc, time::Duration};

use eframe::egui::{Context, FullOutput, RawInput, Ui};
use eframe::{WebOptions, WebRunner, web_sys::HtmlCanvasElement};
use wasm_bindgen::prelude::*;

use crate::GameId;
use crate::app::text::language::Language;
use crate::app::text::tr;
use crate::app::{App, Start};
use mirror::Mirror;
use tab::Tab;

thread_local! {
    static WINDOW: OnceCell<Context> = const { OnceCell::new() };
}

/// Starts the game on this canvas.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement) -> Result<(), JsValue> {
    let create = |creation: &eframe::CreationContext| {
        let ctx = &creation.egui_ctx;
        ctx.enable_accesskit();
        WINDOW.with(|window| _ = window.set(ctx.clone()));
        let page = Page {
            app: App::new(ctx, Arc::new(Tab), Start::default()),
            mirror: Mirror::default(),
            described: None,
        };
        Ok(Box::new(page) as Box<dyn eframe::App>)
    };
    WebRunner::new()
        .start(canvas, WebOptions::default(), Box::new(create))
        .await
}

/// Asks for a frame.
#[wasm_bindgen]
pub fn wake() {
    WINDOW.with(|window| window.get().map(Context::request_repaint));
}

struct Page {
    app: App,
    mirror: Mirror,
    /// What the address and the title were last made from.
    described: Option<(Option<GameId>, Language)>,
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if let Some(id) = scripts::take("link").as_string() {
            self.app.follow_link(ui.ctx(), &id);
            self.described = None;
        }
        self.app.fill(ui);
        let (id, language) = (self.app.game_id(), Language::spoken());
        // A reload while the game opens must find the link still there.
        if !self.app.is_opening() && self.described.replace((id, language)) != Some((id, language))
        {
            scripts::describe_page(id.map(|id| id.to_string()), language.code(), &tr!("title"));
        }
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.extend(mirror::pressed());
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            let scale = output.pixels_per_point / ctx.native_pixels_per_point().unwrap_or(1.0);
            self.mirror.reflect(tree, scale.into());
        }
    }

    /// Called when the page is hidden, left or closed.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        self.app.save_or_tell();
    }

    /// The game saves itself as it is played.
    fn auto_save_interval(&self) -> Duration {
        Duration::MAX
    }
}
