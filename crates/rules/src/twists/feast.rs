//! `feast`: five foods for every snake.

use super::hooks::Definition;

pub(super) const DEFINITION: Definition = Definition { food_factor: 5, ..Definition::PLAIN };
