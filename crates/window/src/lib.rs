//! Tanchi in a window. It only draws the app's view and translates input: start reading at
//! [`Window`]. `native` runs it on the desktop, and `web` in a browser.

mod art;
mod board;
mod button;
mod fonts;
mod menu_bar;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod page;
mod palette;
mod row;
mod sample;
mod screen;
mod style;
mod touch;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod widgets;
mod window;

pub use art::program_icon::icon;
pub use window::Window;
