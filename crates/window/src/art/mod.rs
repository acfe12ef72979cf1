//! Every picture in the game, drawn in code so that it is sharp at any size.

pub(crate) mod bosses;
mod command_icons;
pub(crate) mod ease;
pub(crate) mod emblems;
pub(crate) mod fittings;
pub(crate) mod goals;
pub(crate) mod head;
pub(crate) mod icons;
pub(crate) mod ink;
pub(crate) mod land;
pub(crate) mod logo;
pub(crate) mod pen;
pub(crate) mod pixels;
pub(crate) mod portals;
pub(crate) mod program_icon;
pub(crate) mod scenery;
pub(crate) mod skins;
pub(crate) mod snacks;
pub(crate) mod things;
