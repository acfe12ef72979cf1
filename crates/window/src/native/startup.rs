//! Opens the window, or says why it can't be opened.

use std::io;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::NativeOptions;
use eframe::egui::{Context, ViewportBuilder, vec2};
use tanchi_app::Language;

use crate::style::USUAL_SIZE;

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// Runs until the window closes. The error is a message for the player. Where there can be no
/// returning, that message goes to `give_up` instead.
pub(super) fn run<A: eframe::App + 'static>(
    language: Language,
    make: impl FnOnce(&Context) -> io::Result<A>,
    give_up: fn(String) -> !,
) -> Result<(), String> {
    // Some missing libraries make winit panic, which is no bug and deserves no backtrace.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !HAS_OPENED.load(Ordering::Relaxed) {
            give_up(explain(language, panic.payload_as_str().unwrap_or_default()));
        }
        usual_hook(panic);
    }));
    let creator: eframe::AppCreator = Box::new(|creation| {
        HAS_OPENED.store(true, Ordering::Relaxed);
        Ok(Box::new(make(&creation.egui_ctx)?))
    });
    let cause = match eframe::run_native("Tanchi", options(), creator) {
        Ok(()) => return Ok(()),
        Err(eframe::Error::NoGlutinConfigs(_, error)) => format!("OpenGL: {error}"),
        Err(error) => error.to_string(),
    };
    Err(explain(language, &cause))
}

fn options() -> NativeOptions {
    let viewport = ViewportBuilder::default()
        .with_app_id("tanchi-window")
        .with_icon(crate::icon(128))
        .with_inner_size(USUAL_SIZE)
        .with_min_inner_size(vec2(340.0, 320.0));
    NativeOptions { viewport, centered: true, ..NativeOptions::default() }
}

fn explain(language: Language, cause: &str) -> String {
    // winit starts its errors with a place in its own source, which helps no player.
    let cause = cause
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(cause, |(_, rest)| rest);
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_linux = cfg!(target_os = "linux");
    let lines =
        if is_linux && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
            vec![language.no_display()]
        } else {
            [language.window_failed(cause)]
                .into_iter()
                .chain(is_linux.then(|| language.window_needs()))
                .collect()
        };
    format!("{}\n{}", lines.join("\n"), language.play_in_terminal())
}
