//! The desktop program: flags, the disk, the speakers and the exit code.

mod clipboard;
mod picker;
#[cfg(unix)]
mod signals;
mod startup;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use eframe::egui::{Context, Ui, ViewportCommand};
use picker::{Answer, Picker};
use tanchi_app::{App, Effect, FrontEnd, Input};
use tanchi_host::{Disk, Failure, Flags};
use tanchi_speakers::Speakers;

use crate::Window;

const PROGRAM: &str = "tanchi-window";

/// Runs the game with the program's arguments, until its window is closed.
pub fn run() -> ExitCode {
    let Err(failure) = play() else { return ExitCode::SUCCESS };
    // On Windows the program has no console to print to.
    if let (Failure::BadCall(message) | Failure::Failed(message), true) = (&failure, cfg!(windows))
    {
        rfd::MessageDialog::new().set_title(PROGRAM).set_description(message).show();
    }
    failure.report(PROGRAM)
}

fn play() -> Result<(), Failure> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let language = tanchi_host::language_of_call(&arguments);
    let matches = tanchi_host::parse(tanchi_host::window_command(language), &arguments, language)?;
    let flags = Flags { matches: &matches, language };
    let app = flags.start(Disk::locate(), flags.launch(FrontEnd::Window)?)?;
    startup::run(language, |ctx| Desktop::new(ctx, app)).map_err(Failure::Failed)
}

struct Desktop {
    window: Window,
    speakers: Speakers,
    picker: Picker,
}

impl Desktop {
    fn new(ctx: &Context, app: App) -> Self {
        // If this fails, the game is still saved at every pause.
        #[cfg(unix)]
        let _ = signals::close_on_signal(ctx.clone());
        Self { window: Window::new(ctx, app), speakers: Speakers::new(), picker: Picker::default() }
    }

    fn open(&mut self, path: &Path) {
        let input = match tanchi_host::read_file(path) {
            Ok(bytes) => Input::File {
                name: path.file_name().unwrap_or_default().to_string_lossy().into(),
                bytes,
            },
            Err(problem) => Input::Problem(problem),
        };
        self.window.send(input);
    }

    fn carry_out_effects(&mut self, ctx: &Context) {
        for effect in self.window.take_effects() {
            match effect {
                Effect::Sound(sound) => self.speakers.play(sound),
                Effect::Copy(text) | Effect::CopyLink(text) => {
                    self.window.send(Input::Copied(clipboard::copy(ctx, text)));
                    ctx.request_repaint();
                }
                Effect::PickFile => self.picker.open(ctx),
                Effect::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
        }
    }
}

impl eframe::App for Desktop {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if self.window.watch_visibility(ctx) {
            self.carry_out_effects(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.window.show(ui);
        let dropped = ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        let dropped = dropped.first().map(|file| Answer::File(file.path().to_owned()));
        if let Some(answer) = dropped.or_else(|| self.picker.take_answer()) {
            match answer {
                Answer::File(path) => self.open(&path),
                Answer::NoDialog => self.window.send(Input::NoFileDialog),
            }
            ui.ctx().request_repaint();
        }
        // The first effects come only now, so the sound device never delays the first frame.
        self.carry_out_effects(ui.ctx());
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        for warning in self.window.close() {
            // `eprintln!` would panic if there were nowhere to print.
            let _ = writeln!(io::stderr(), "{PROGRAM}: {warning}");
        }
    }
}
