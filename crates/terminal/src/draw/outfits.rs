//! The skins and the foods that stars unlock, in a terminal's terms.

use tanchi_app::{Snack, SnakeSkin};

use super::colour::{Paint, WHITE, paint};
use super::palette::SnakePaints;
use super::sprites::{Dish, Sprite};

const RED: Paint = paint(0xff4a48, 9);
const ORANGE: Paint = paint(0xff9428, 3).or_indexed(208);
const YELLOW: Paint = paint(0xffdc3c, 11);
const GREEN: Paint = paint(0x5ee060, 10);
const CYAN: Paint = paint(0x48e4ff, 14);
const BLUE: Paint = paint(0x5c94ff, 12);
const VIOLET: Paint = paint(0xb47cff, 5);
const PINK: Paint = paint(0xff8cc8, 13);
const CREAM: Paint = paint(0xfff4dc, 7);
const TAN: Paint = paint(0xe4b074, 3);
/// These stand in for black, which a dark ground would swallow.
const SLATE: Paint = paint(0x848c9c, 8);
const BROWN: Paint = paint(0xb47038, 1).or_indexed(137);

/// What a skin adds to a snake's paints.
#[derive(Clone, Copy)]
pub(super) struct Coat {
    /// The colours of its cells, in turn.
    pub(super) rhythm: &'static [Paint],
    /// What is written on a cell that has room.
    pub(super) mark: char,
}

pub(super) fn skin(skin: SnakeSkin) -> SnakePaints {
    let (head, rhythm, mark): (_, &[Paint], _) = match skin {
        SnakeSkin::Coral => (CREAM, &[RED, RED, YELLOW, SLATE, YELLOW], '|'),
        SnakeSkin::Bee => (CREAM, &[YELLOW, BROWN], '='),
        SnakeSkin::Panda => (WHITE, &[CREAM, CREAM, SLATE], 'o'),
        SnakeSkin::Koi => (PINK, &[CREAM, RED, RED, CREAM, ORANGE], ')'),
        SnakeSkin::Rainbow => (WHITE, &[RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, VIOLET], '+'),
        SnakeSkin::Tiger => (CREAM, &[ORANGE, ORANGE, BROWN], '/'),
        SnakeSkin::Porcelain => (WHITE, &[BLUE, CREAM, CREAM, BLUE], '*'),
        SnakeSkin::Lava => (WHITE, &[RED, ORANGE, YELLOW, ORANGE, RED, BROWN], '~'),
        SnakeSkin::Robot => (WHITE, &[SLATE, SLATE, CYAN], '#'),
        SnakeSkin::Galaxy => (YELLOW, &[VIOLET, BLUE, VIOLET, PINK, BLUE, CREAM], '*'),
        SnakeSkin::Dragon => (RED, &[YELLOW, YELLOW, ORANGE], '^'),
    };
    SnakePaints { body: rhythm[0], band: rhythm[0], head, coat: Some(Coat { rhythm, mark }) }
}

/// A food's picture, its colour, and the second colour that stands where a leaf would.
pub(super) fn snack(snack: Snack) -> (Dish, Paint, Paint) {
    let (small, own, garnish, rows) = match snack {
        Snack::Strawberry => (
            ['▼', '▘'],
            RED,
            GREEN,
            [
                ".vvvv.  ..vvvv..  ...vvvv...",
                ".####.  .######.  .########.",
                "..##..  ..####..  .#o##o##o.",
                "        ...##...  ..######..",
                "                  ....##....",
            ],
        ),
        Snack::Watermelon => (
            ['▄', '▖'],
            RED,
            GREEN,
            [
                "v####v  ........  ..........",
                "v####v  v######v  v########v",
                ".vvvv.  vv####vv  vv######vv",
                "        ..vvvv..  .vvv##vvv.",
                "                  ...vvvv...",
            ],
        ),
        Snack::Doughnut => (
            ['(', ')'],
            PINK,
            TAN,
            [
                ".####.  ..####..  ..######..",
                "##..##  ###..###  #o##..##o#",
                ".vvvv.  ###..###  ###....###",
                "        .vvvvvv.  v###..###v",
                "                  ..vvvvvv..",
            ],
        ),
        Snack::Sushi => (
            ['▆', '▄'],
            ORANGE,
            WHITE,
            [
                ".####.  ........  ..........",
                "######  .######.  ..######..",
                ".vvvv.  ########  ##o##o##o#",
                "        .vvvvvv.  .vvvvvvvv.",
                "                  .vvvvvvvv.",
            ],
        ),
        Snack::IceCream => (
            ['●', '►'],
            PINK,
            TAN,
            [
                ".####.  ..oooo..  ...oooo...",
                ".vvvv.  .######.  .########.",
                "..vv..  ..vvvv..  ..vvvvvv..",
                "        ...vv...  ...vvvv...",
                "                  ....vv....",
            ],
        ),
        Snack::Pizza => (
            ['◄', '▌'],
            YELLOW,
            RED,
            [
                "vvvvvv  vvvvvvvv  vvvvvvvvvv",
                ".####.  .######.  .########.",
                "..##..  ..#vv#..  ..vv##vv..",
                "        ...##...  ...####...",
                "                  ....##....",
            ],
        ),
        Snack::BubbleTea => (
            ['▆', '/'],
            TAN,
            BROWN,
            [
                "...o..  ....o...  .....oo...",
                ".####.  .######.  .oooooooo.",
                ".vvvv.  .######.  ..######..",
                "        ..vvvv..  ..######..",
                "                  ..vvvvvv..",
            ],
        ),
        Snack::Zongzi => (
            ['▲', '▖'],
            CREAM,
            GREEN,
            [
                "..##..  ...##...  ....##....",
                ".v##v.  ..####..  ...####...",
                "vvvvvv  .vv##vv.  ..v####v..",
                "        vvvvvvvv  .vvvv#vvv.",
                "                  vvvvvvvvvv",
            ],
        ),
        Snack::Burger => (
            ['≡', '≡'],
            TAN,
            GREEN,
            [
                ".####.  ..####..  ..######..",
                "vvvvvv  ########  ##o##o##o#",
                ".####.  vvvvvvvv  vvvvvvvvvv",
                "        .######.  ##########",
                "                  .########.",
            ],
        ),
        Snack::Noodles => (
            ['≈', '▌'],
            YELLOW,
            RED,
            [
                ".####.  .....o.o  ......o.o.",
                "vvvvvv  .######.  ..######..",
                ".vvvv.  vvvvvvvv  vvvvvvvvvv",
                "        ..vvvv..  .vvvvvvvv.",
                "                  ...vvvv...",
            ],
        ),
        Snack::Cake => (
            ['▆', '¡'],
            PINK,
            YELLOW,
            [
                "..vv..  ...vv...  ....vv....",
                ".oooo.  ..oooo..  ..oooooo..",
                "######  oooooooo  ..######..",
                "        ########  oooooooooo",
                "                  ##########",
            ],
        ),
    };
    (Dish { small, has_leaf: snack != Snack::Doughnut, large: Sprite(rows) }, own, garnish)
}
