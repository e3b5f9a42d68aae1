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

use crate::app::shell::Address;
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
    let drawn_on = canvas.clone();
    let create = move |creation: &eframe::CreationContext| {
        let ctx = &creation.egui_ctx;
        ctx.enable_accesskit();
        WINDOW.with(|window| _ = window.set(ctx.clone()));
        let page = Page {
            app: App::new(ctx, Arc::new(Tab), Start::default()),
            mirror: Mirror::default(),
            described: None,
            has_mipmaps: matches!(drawn_on.get_context("webgl2"), Ok(Some(_))),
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
    described: Option<(Address, Language)>,
    /// WebGL 1 has them only for sides that are powers of two, and draws other textures black.
    has_mipmaps: bool,
}

impl Page {
    fn describe(&mut self) {
        let Some(address) = self.app.address() else {
            return;
        };
        let now = (address.clone(), Language::spoken());
        if self.described.replace(now.clone()) == Some(now) {
            return;
        }
        scripts::describe_page(Language::spoken().code(), &tr!("title"));
        match address {
            Address::Title => scripts::go_to_title(),
            Address::Menu => scripts::go_past_title(None, None),
            Address::Game(id, save) => scripts::go_past_title(Some(id.to_string()), Some(save)),
        }
    }
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if let Some(link) = scripts::take_link() {
            self.app
                .follow_address(ui.ctx(), link.id().as_deref(), link.save());
            self.described = None;
        }
        self.app.fill(ui);
        self.describe();
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.extend(mirror::pressed());
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        if !self.has_mipmaps {
            for change in output.textures_delta.set.values_mut().flatten() {
                change.options.mipmap_mode = None;
            }
        }
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            let scale = output.pixels_per_point / ctx.native_pixels_per_point().unwrap_or(1.0);
            self.mirror.reflect(tree, scale.into());
        }
    }

    /// Called when the page is hidden, left or closed.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        scripts::set_unsaved(!self.app.save_or_tell());
        // The game may just have gone into a save of its own.
        self.describe();
    }

    /// The game saves itself as it is played.
    fn auto_save_interval(&self) -> Duration {
        Duration::MAX
    }
}
