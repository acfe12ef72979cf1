//! A built-in board's look is left out of replays and links, so files from before there were any
//! looks get theirs too.

use tanchi_levels::stored::StoredDecor;
use tanchi_levels::{Decor, daily};
use tanchi_rules::Rules;

use super::Occasion;

pub(super) fn store_decor(decor: &Decor, rules: &Rules, occasion: &Occasion) -> StoredDecor {
    if *decor == built_in(rules, occasion) { StoredDecor::default() } else { decor.into() }
}

/// `decor`, unless it says nothing and the board is one of ours.
pub(super) fn or_built_in(decor: Decor, rules: &Rules, occasion: &Occasion) -> Decor {
    if decor == Decor::NONE { built_in(rules, occasion) } else { decor }
}

fn built_in(rules: &Rules, occasion: &Occasion) -> Decor {
    occasion.day().map_or_else(|| Decor::of_built_in(rules), |day| daily::decor(day.date))
}
