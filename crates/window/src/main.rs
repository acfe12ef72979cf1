//! The desktop game.

// Without this, Windows would open a console beside the game.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    tanchi_window::native::run()
}
