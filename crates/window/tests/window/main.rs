//! The real window, driven as a player or a screen reader would drive it. The harness also
//! fails any frame that has a missing glyph or a control without a name.

mod canvas;
mod dialogs;
mod frames;
mod layout;
mod looks;
mod menus;
mod player;
mod taps;
mod typing;
