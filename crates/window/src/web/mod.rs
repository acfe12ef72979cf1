//! The game in a browser. The page's loader calls [`start`]; the page is in this crate's `web`.

mod back;
mod events;
mod outline;
mod page;
mod sharing;
mod storage;

use std::any::Any;

use back::BackButton;
use eframe::egui::{Color32, Context, Event, FullOutput, RawInput, Ui};
use eframe::{WebOptions, WebRunner};
use outline::Outline;
use page::Page;
use storage::Browser;
use tanchi_app::{App, Backdrop, Effect, FrontEnd, Input, Language, Launch, PageKind};
use tanchi_speakers::Speakers;
use wasm_bindgen::prelude::*;

use crate::Window;
use crate::palette::Palette;

/// Runs the game in the page's canvas. `locale` is a language tag, such as `zh-CN`.
#[wasm_bindgen]
pub async fn start(locale: String) -> Result<(), JsValue> {
    let page = Page::find()?;
    let runner = WebRunner::new();
    let launch = Launch::new(FrontEnd::Web, Language::of_locale(&locale));
    let app = App::new(Browser(page.clone()), launch).map_err(|error| format!("{error:?}"))?;
    let (own_page, back) = (page.clone(), BackButton::new(events::on_back(&runner)));
    let creator: eframe::AppCreator =
        Box::new(|creation| Ok(Box::new(Site::new(&creation.egui_ctx, app, own_page, back))));
    runner.start(page.canvas.clone(), WebOptions::default(), creator).await?;
    events::listen(&runner, &page)?;
    page.canvas.focus()
}

struct Site {
    window: Window,
    ctx: Context,
    page: Page,
    speakers: Speakers,
    outline: Outline,
    back: BackButton,
    /// What the page's colour and language were last matched to.
    dress: Option<(Color32, Language)>,
    /// Inputs wait here for a frame, which knows the time.
    inputs: Vec<Input>,
    /// Events for egui's next frame.
    events: Vec<Event>,
}

impl Site {
    fn new(ctx: &Context, app: App, page: Page, back: BackButton) -> Self {
        ctx.enable_accesskit();
        let mut window = Window::new(ctx, app);
        window.touch.is_in_use = page.matches("(pointer: coarse)");
        Self {
            window,
            ctx: ctx.clone(),
            speakers: Speakers::new(),
            outline: Outline::new(page.clone()),
            back,
            dress: None,
            inputs: page.take_link().map(Input::Link).into_iter().collect(),
            events: Vec::new(),
            page,
        }
    }

    /// Gives the app an input on the next frame.
    fn post(&mut self, input: Input) {
        self.inputs.push(input);
        self.ctx.request_repaint();
    }

    /// Gives the app an input at once, for when there may be no next frame.
    fn send(&mut self, input: Input) {
        self.window.send(input);
        self.carry_out_effects();
        self.ctx.request_repaint();
    }

    /// Gives egui events on the next frame.
    fn raise(&mut self, events: impl IntoIterator<Item = Event>) {
        self.events.extend(events);
        self.ctx.request_repaint();
    }

    fn carry_out_effects(&mut self) {
        let language = self.window.app().language();
        for effect in self.window.take_effects() {
            match effect {
                Effect::Sound(sound) => self.speakers.play(sound),
                Effect::Copy(text) => sharing::copy(&self.page, text, language),
                Effect::CopyLink(link) => {
                    sharing::copy(&self.page, self.page.address_of(&link), language);
                }
                Effect::PickFile => self.page.picker.click(),
                // Only the browser can close a tab, and it may yet bring this one back.
                Effect::Quit => {}
            }
        }
    }

    /// Keeps what lies outside the canvas in step with the game.
    fn match_page(&mut self) {
        let view = self.window.app().view();
        let colour = Palette::new(view.look).chrome.outline;
        let dress = (colour, view.language);
        if self.dress.replace(dress) != Some(dress) {
            // If this fails, the margins keep their colour.
            let _ = self.page.dress(colour, view.language);
        }
        let is_home = view.backdrop == Backdrop::Title
            && view.page.is_some_and(|page| page.kind == PageKind::Title);
        self.back.catch(!is_home);
    }
}

impl eframe::App for Site {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.append(&mut self.events);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if self.window.watch_visibility(ctx) {
            self.carry_out_effects();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.window.show(ui);
        for input in std::mem::take(&mut self.inputs) {
            self.send(input);
        }
        self.carry_out_effects();
        self.match_page();
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            // If this fails, the picture is none the worse.
            let _ = self.outline.show(&tree, ctx.zoom_factor());
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}
