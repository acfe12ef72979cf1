//! Whose rules a game follows.

use strum::IntoStaticStr;

/// The rules of starting, growing, colliding and feeding. A mode adds the pace and the points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Rulebook {
    #[default]
    Tanchi,
    /// The rules that most public Snake bots are written for.
    Battlesnake,
}

impl Rulebook {
    pub const ALL: [Self; 2] = [Self::Tanchi, Self::Battlesnake];

    /// The name in flags and files.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
