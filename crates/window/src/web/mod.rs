//! The game in a browser. The page's loader calls [`start`]; the page is in this crate's `web`.

mod back;
mod events;
mod in_app;
mod keys;
mod later;
mod network;
mod outline;
mod page;
mod sharing;
mod storage;
mod text_box;

use std::any::Any;

use back::BackButton;
use eframe::egui::{Color32, Context, Event, FullOutput, Pos2, RawInput, Rect, Ui};
use eframe::{WebOptions, WebRunner};
use network::Network;
use outline::Outline;
use page::Page;
use storage::Browser;
use tanchi_app::{
    App, Backdrop, Effect, FrontEnd, Input, Language, Launch, Link, PageKind, Platform,
};
use tanchi_room::Address;
use tanchi_speakers::Speakers;
use text_box::TextBox;
use wasm_bindgen::prelude::*;

use crate::Window;
use crate::palette::Palette;

/// Runs the game in the page's canvas. `locale` is a language tag, such as `zh-CN`.
#[wasm_bindgen]
pub async fn start(locale: String) -> Result<(), JsValue> {
    let page = Page::find()?;
    let runner = WebRunner::new();
    let launch = Launch {
        page: Address::parse(&page.document.url()?),
        room_key: network::room_key(&page, Browser(page.clone()).random()),
        ..Launch::new(FrontEnd::Web, Language::of_locale(&locale))
    };
    let app = App::new(Browser(page.clone()), launch).map_err(|error| format!("{error:?}"))?;
    let (own_page, own_runner) = (page.clone(), runner.clone());
    let creator: eframe::AppCreator = Box::new(|creation| {
        // There, eframe counts the box's focus as the game's own.
        let container = creation.embedded_views().container();
        let moved = container.and_then(|container| container.append_child(&own_page.text_box));
        moved.map_err(|error| format!("{error:?}"))?;
        Ok(Box::new(Site::new(&creation.egui_ctx, app, own_page, own_runner)))
    });
    runner.start(page.canvas.clone(), WebOptions::default(), creator).await?;
    events::listen(&runner, &page)?;
    page.canvas.focus()
}

struct Site {
    window: Window,
    ctx: Context,
    runner: WebRunner,
    page: Page,
    text_box: TextBox,
    speakers: Speakers,
    network: Network,
    outline: Outline,
    back: BackButton,
    /// What the page's colour and language were last matched to.
    dress: Option<(Color32, Language)>,
    /// The challenge that the address holds.
    link: Option<Link>,
    /// Inputs wait here for a frame, which knows the time.
    inputs: Vec<Input>,
    /// Events for egui's next frame.
    events: Vec<Event>,
}

impl Site {
    fn new(ctx: &Context, app: App, page: Page, runner: WebRunner) -> Self {
        ctx.enable_accesskit();
        let mut window = Window::new(ctx, app);
        later::add_chinese_font(ctx.clone());
        window.touch.is_in_use = page.matches("(pointer: coarse)");
        Self {
            window,
            ctx: ctx.clone(),
            speakers: Speakers::new(),
            network: Network::default(),
            outline: Outline::new(page.clone()),
            text_box: TextBox::new(page.clone()),
            back: BackButton::new(events::on_back(&runner)),
            link: None,
            dress: None,
            inputs: page.take_link().map(Input::Link).into_iter().collect(),
            events: Vec::new(),
            page,
            runner,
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
        for effect in self.window.take_effects() {
            match effect {
                Effect::Sound(sound) => self.speakers.play(sound),
                Effect::Copy(text) => self.copy(text),
                Effect::CopyLink(link) => self.copy(self.page.address_of(&link)),
                Effect::CopyWithLink { text, link } => {
                    self.copy(format!("{text}\n{}", self.page.address_of(&link)));
                }
                Effect::PickFile => self.page.pick_file(),
                // Only the browser can close a tab, and it may yet bring this one back.
                Effect::Quit => {}
                Effect::Network(call) => self.network.carry_out(call, &self.page, &self.ctx),
                // A page has no bots.
                Effect::CallBots(_) => {}
            }
        }
    }

    fn copy(&self, text: String) {
        let language = self.window.app().language();
        events::post_later(&self.runner, sharing::copy(&self.page, text, language));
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
        let link = self.window.app().link_to_reopen();
        if link != self.link.as_ref() {
            self.page.show_link(link.map(Link::encode).as_deref());
            self.link = link.cloned();
        }
    }
}

impl eframe::App for Site {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.append(&mut self.events);
        if let Some(size) = self.page.correct_canvas() {
            input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size / ctx.zoom_factor()));
        }
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if self.window.watch_visibility(ctx) {
            self.carry_out_effects();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.window.read_clock(ui.ctx());
        self.network.take_news().for_each(|news| self.window.send(Input::Network(news)));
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
        // The text box is the only thing that the game leaves to the browser to draw.
        let place = output.platform_output.embedded_views.first().map(|view| view.visible);
        // If this fails, the name that was offered can still be accepted.
        let _ = match place {
            Some(place) => self.text_box.show(&self.window.app().view(), place, ctx.zoom_factor()),
            // A keyboard that comes up can push it out of sight for a frame, and must stay up.
            None if self.window.is_typing() => Ok(()),
            None => self.text_box.hide(),
        };
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}
