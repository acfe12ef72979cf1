//! The skins and the foods that stars unlock, by name. Each front end has its own pictures of them.

use crate::text::Language;

/// What the snake wears and what it eats. `None` leaves either to the colours and the scenery.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outfit {
    pub skin: Option<SnakeSkin>,
    pub snack: Option<Snack>,
}

/// Makes an enum from lines of the form `Variant: "id", price, name;`, the cheapest first.
macro_rules! rewards {
    ($(#[$doc:meta])* $kind:ident { $($variant:ident: $id:literal, $price:literal, $name:ident;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {
            $($variant,)*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in flags and files.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                }
            }

            pub(super) fn price(self) -> usize {
                match self {
                    $(Self::$variant => $price,)*
                }
            }

            pub(super) fn label(self, language: Language) -> String {
                match self {
                    $(Self::$variant => language.$name(),)*
                }
            }
        }
    };
}

rewards! {
    /// A look for a snake that plays alone.
    SnakeSkin {
        Coral: "coral", 3, coral_skin;
        Bee: "bee", 12, bee_skin;
        Panda: "panda", 24, panda_skin;
        Koi: "koi", 40, koi_skin;
        Rainbow: "rainbow", 60, rainbow_skin;
        Tiger: "tiger", 80, tiger_skin;
        Porcelain: "porcelain", 105, porcelain_skin;
        Lava: "lava", 135, lava_skin;
        Robot: "robot", 170, robot_skin;
        Galaxy: "galaxy", 210, galaxy_skin;
        Dragon: "dragon", 260, dragon_skin;
    }
}

rewards! {
    /// A look for the food, in place of the scenery's own.
    Snack {
        Strawberry: "strawberry", 6, strawberry;
        Watermelon: "watermelon", 18, watermelon;
        Doughnut: "doughnut", 32, doughnut;
        Sushi: "sushi", 50, sushi;
        IceCream: "ice-cream", 70, ice_cream;
        Pizza: "pizza", 92, pizza;
        BubbleTea: "bubble-tea", 120, bubble_tea;
        Zongzi: "zongzi", 150, zongzi;
        Burger: "burger", 190, burger;
        Noodles: "noodles", 235, noodles;
        Cake: "cake", 300, cake;
    }
}
