//! `wrap`: a head that leaves at one side comes back in at the other.

use super::hooks::Definition;

pub(super) const DEFINITION: Definition = Definition { opens_border: true, ..Definition::PLAIN };
