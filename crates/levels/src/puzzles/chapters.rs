//! The puzzles' table of contents. The boards are in `levels/puzzles`, and each par is what
//! `tanchi solve --level` finds.

use super::{Chapter, Idea, Puzzle};
use crate::built_in::{Text, built_in};

macro_rules! puzzle {
    ($id:literal, $en:literal, $zh:literal, $par:literal, $($idea:ident),+) => {
        Puzzle { board: built_in!("puzzles", $id, $en, $zh), par: $par, ideas: &[$(Idea::$idea),+] }
    };
}

/// The chapters, in the order of the list.
pub static CHAPTERS: [Chapter; 8] = [
    Chapter {
        name: Text { en: "Growing Pains", zh: "越吃越长" },
        puzzles: [
            puzzle!("first-steps", "First Steps", "起步", 9, Steps),
            puzzle!("three-apples", "Three Apples", "三个果子", 18, Steps),
            puzzle!("elbow-room", "Elbow Room", "转身之地", 14, Growth),
            puzzle!("tail-chaser", "Tail Chaser", "咬尾巴", 22, Tail, Growth),
            puzzle!("tight-squeeze", "Tight Squeeze", "挤一挤", 28, Growth),
        ],
    },
    Chapter {
        name: Text { en: "Table Manners", zh: "吃有吃相" },
        puzzles: [
            puzzle!("lid-off", "Lid Off", "揭盖", 15, Shields),
            puzzle!("three-cups", "Three Cups", "三只碗", 28, Shields),
            puzzle!("take-a-number", "Take a Number", "排队叫号", 20, Order),
            puzzle!("five-courses", "Five Courses", "五道菜", 36, Order, Growth),
            puzzle!("picky-eater", "Picky Eater", "挑食", 40, Shields, Growth),
        ],
    },
    Chapter {
        name: Text { en: "Lock and Key", zh: "一把钥匙一把锁" },
        puzzles: [
            puzzle!("latchkey", "Latchkey", "开锁", 13, Keys),
            puzzle!("double-lock", "Double Lock", "双保险", 23, Keys),
            puzzle!("two-halls", "Two Halls", "东西厢房", 35, Keys, Growth),
            puzzle!("inner-court", "Inner Court", "内院", 44, Keys, Growth),
            puzzle!("gatekeeper", "Gatekeeper", "看门人", 61, Keys, Growth),
        ],
    },
    Chapter {
        name: Text { en: "Here and There", zh: "穿来穿去" },
        puzzles: [
            puzzle!("short-cut", "Short Cut", "抄近路", 16, Portals),
            puzzle!("round-the-world", "Round the World", "绕地球", 22, Wrap),
            puzzle!("airlock", "Airlock", "气闸舱", 33, Portals, Growth),
            puzzle!("pinwheel", "Pinwheel", "风车", 42, Portals, Growth),
            puzzle!("space-station", "Space Station", "空间站", 53, Portals, Growth),
        ],
    },
    Chapter {
        name: Text { en: "With the Flow", zh: "顺水行舟" },
        puzzles: [
            puzzle!("downstream", "Downstream", "顺流", 18, Currents),
            puzzle!("eddies", "Eddies", "回水湾", 26, Currents),
            puzzle!("crosscurrent", "Crosscurrent", "乱流", 31, Currents, Growth),
            puzzle!("delta", "Delta", "三角洲", 46, Currents, Growth),
            puzzle!("undertow", "Undertow", "暗涌", 46, Currents, Growth),
        ],
    },
    Chapter {
        name: Text { en: "Heavy Lifting", zh: "推箱子" },
        puzzles: [
            puzzle!("one-push", "One Push", "推一把", 14, Crates),
            puzzle!("back-room", "Back Room", "后仓", 26, Crates),
            puzzle!("two-crates", "Two Crates", "两口箱子", 30, Crates),
            puzzle!("loading-bay", "Loading Bay", "卸货", 35, Crates),
            puzzle!("warehouse", "Warehouse", "大仓库", 50, Crates),
        ],
    },
    Chapter {
        name: Text { en: "Heads or Tails", zh: "首尾互换" },
        puzzles: [
            puzzle!("back-out", "Back Out", "倒着出来", 10, Flip),
            puzzle!("burrows", "Burrows", "地洞", 17, Flip),
            puzzle!("seesaw", "Seesaw", "跷跷板", 28, Flip),
            puzzle!("two-minds", "Two Minds", "首鼠两端", 42, Flip),
            puzzle!("topsy-turvy", "Topsy-Turvy", "颠三倒四", 58, Flip),
        ],
    },
    Chapter {
        name: Text { en: "All Together", zh: "融会贯通" },
        puzzles: [
            puzzle!("safe-house", "Safe House", "密室", 58, Keys, Portals, Growth),
            puzzle!("harbour", "Harbour", "码头", 63, Crates, Currents),
            puzzle!("treasury", "Treasury", "藏宝阁", 79, Flip, Keys, Shields),
            puzzle!("cargo-hold", "Cargo Hold", "货舱", 68, Crates, Portals),
            puzzle!(
                "nine-rings",
                "Nine Rings",
                "九连环",
                96,
                Flip,
                Crates,
                Keys,
                Currents,
                Portals
            ),
        ],
    },
];
