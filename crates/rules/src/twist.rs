//! The names of the twists, and sets of them. What each one does is in [`crate::twists`].

use strum::{EnumCount, IntoStaticStr, VariantArray};

/// One variation on the rules. Twists combine with each other and with any mode.
///
/// A new one goes at the end: files list twists in this order, and a twist's place picks its
/// random numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Twist {
    Wrap,
    Portals,
    Feast,
    Bonus,
    Poison,
    Bricks,
    Flip,
    Zen,
    Hunger,
    Moths,
    Magnet,
    Night,
    Moult,
    Crackers,
    Keys,
    Crates,
    Shields,
    Currents,
    Mirror,
    Gaps,
}

impl Twist {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.as_array().expect("one of each");

    /// The name in flags and files.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A set of twists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Twists([bool; Twist::COUNT]);

impl Twists {
    pub const NONE: Self = Self([false; Twist::COUNT]);

    pub fn has(self, twist: Twist) -> bool {
        self.0[twist as usize]
    }

    /// The same set, with `twist` put in or taken out.
    pub fn toggled(mut self, twist: Twist) -> Self {
        self.0[twist as usize] ^= true;
        self
    }

    /// The first edition of the rules that has them all. See [`Rules::edition`](crate::Rules::edition).
    pub fn edition(self) -> u32 {
        if self.iter().all(|twist| twist as usize <= Twist::Zen as usize) { 1 } else { 2 }
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Twist> {
        Twist::ALL.into_iter().filter(move |&twist| self.has(twist))
    }
}

impl Default for Twists {
    fn default() -> Self {
        Self::NONE
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        let mut set = Self::NONE;
        twists.into_iter().for_each(|twist| set.0[twist as usize] = true);
        set
    }
}

impl std::fmt::Debug for Twists {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
