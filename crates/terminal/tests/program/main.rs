//! The real program, over pipes and on a pseudo-terminal.

mod backups;
#[cfg(unix)]
mod bots;
mod calls;
mod home;
mod levels;
mod pipes;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod robustness;
mod rooms;
#[cfg(unix)]
mod screens;
mod servers;
