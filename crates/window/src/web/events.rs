//! The browser's events that eframe doesn't pass on, or passes on too late.

use eframe::WebRunner;
use js_sys::Function;
use tanchi_app::Input;
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, Event, EventTarget, FileList, PointerEvent};

use super::page::Page;
use super::{Site, keys, outline, sharing, text_box};

/// Starts listening, for as long as the page lives.
pub(super) fn listen(runner: &WebRunner, page: &Page) -> Result<(), JsValue> {
    let on = |target: &EventTarget, name, react: Reaction| {
        // In the capture phase, as eframe stops events from bubbling.
        target.add_event_listener_with_callback_and_bool(name, &listener(runner, react), true)
    };

    // A phone may end a hidden tab without another word, so the game is saved here and now.
    on(&page.document, "visibilitychange", |site, _, _| {
        if site.page.document.hidden() {
            site.send(Input::Focus(false));
        }
    })?;
    on(&page.window, "pagehide", |site, _, _| site.send(Input::Close))?;

    for gesture in ["keydown", "pointerup", "touchend"] {
        on(&page.window, gesture, |site, _, _| site.speakers.wake())?;
    }
    on(&page.window, "keydown", |site, event, _| {
        if event.dyn_ref().is_some_and(|stroke| keys::is_for_game_alone(stroke, &site.window)) {
            event.prevent_default();
        }
    })?;

    on(&page.window, "pointerdown", |_, event, _| {
        // eframe would report a finger twice, and the first time as a mouse.
        if event.dyn_ref().is_some_and(|press: &PointerEvent| press.pointer_type() == "touch") {
            event.stop_propagation();
        }
    })?;

    for change in ["input", "compositionend"] {
        on(&page.text_box, change, |site, event, _| {
            let text = site.text_box.take_change(event);
            site.send(Input::Text(text));
        })?;
    }
    for stroke in ["keydown", "keyup"] {
        on(&page.text_box, stroke, |site, event, _| site.raise(text_box::key(event)))?;
    }

    on(&page.window, "hashchange", |site, _, _| {
        if let Some(link) = site.page.take_link() {
            site.link = None;
            site.post(Input::Link(link));
        }
    })?;
    on(&page.picker, "change", |site, _, runner| {
        open_first(site.page.picker.files(), runner);
        // Or choosing the same file again would be no change.
        site.page.picker.set_value("");
    })?;
    on(&page.window, "drop", |_, event, runner| {
        let dropped = event.dyn_ref().and_then(DragEvent::data_transfer);
        open_first(dropped.and_then(|dropped| dropped.files()), runner);
    })?;
    on(&page.outline, "click", |site, event, _| site.raise(outline::click(event)))
}

/// What to call when a phone's Back button is caught.
pub(super) fn on_back(runner: &WebRunner) -> Function {
    listener(runner, |site, _, _| {
        // Each catch is good for one press.
        site.back.catch(false);
        site.window.go_back();
        site.ctx.request_repaint();
    })
}

type Reaction = fn(&mut Site, &Event, &WebRunner);

fn listener(runner: &WebRunner, react: Reaction) -> Function {
    let runner = runner.clone();
    let call = move |event: Event| {
        if let Some(mut site) = runner.app_mut() {
            react(&mut site, &event, &runner);
        }
    };
    Closure::<dyn Fn(Event)>::new(call).into_js_value().unchecked_into()
}

fn open_first(files: Option<FileList>, runner: &WebRunner) {
    if let Some(file) = files.and_then(|files| files.get(0)) {
        post_later(runner, sharing::read(file));
    }
}

/// Gives the app an input once the browser has come up with it.
pub(super) fn post_later(runner: &WebRunner, input: impl Future<Output = Input> + 'static) {
    let runner = runner.clone();
    wasm_bindgen_futures::spawn_local(async move {
        let input = input.await;
        if let Some(mut site) = runner.app_mut::<Site>() {
            site.post(input);
        }
    });
}
