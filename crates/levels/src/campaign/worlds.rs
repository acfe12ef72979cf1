//! The campaign's table of contents. Boards, goals and speeds are in `levels/campaign`, and the
//! pars are what `examples/pars.rs` prints.

use super::{CampaignLevel, World};
use crate::built_in::{Text, built_in};

macro_rules! level {
    ($id:literal, $en:literal, $zh:literal, $par:literal) => {
        CampaignLevel { board: built_in!("campaign", $id, $en, $zh), par: $par }
    };
}

/// The worlds, in the order that they are played.
pub static WORLDS: [World; 6] = [
    World {
        id: "garden",
        name: Text { en: "The Garden", zh: "花园" },
        idea: Text {
            en: "Steer round the walls, and leave yourself a way out.",
            zh: "绕开围墙，记得给自己留条退路。",
        },
        levels: [
            level!("first-bite", "First Bite", "第一口", 90),
            level!("stepping-stones", "Stepping Stones", "踏脚石", 205),
            level!("lily-pond", "Lily Pond", "荷塘", 285),
            level!("hedgerows", "Hedgerows", "树篱", 360),
            level!("butterfly", "Butterfly", "蝴蝶", 385),
            level!("knot-garden", "Knot Garden", "回纹园", 460),
            level!("moon-gate", "Moon Gate", "月洞门", 220),
            level!("moth-meadow", "Moth Meadow", "花间飞蛾", 270),
            level!("secret-garden", "Secret Garden", "庭院深深", 175),
            level!("old-mason", "Old Mason", "泥瓦匠", 195),
        ],
    },
    World {
        id: "sea",
        name: Text { en: "The Open Sea", zh: "远海" },
        idea: Text {
            en: "A gap in the border leads to the far side.",
            zh: "从边界的缺口出去，就会从对面回来。",
        },
        levels: [
            level!("back-door", "Back Door", "后门", 190),
            level!("compass", "Compass", "罗盘", 275),
            level!("islands", "Islands", "群岛", 295),
            level!("waves", "Waves", "波浪", 420),
            level!("four-corners", "Four Corners", "天涯海角", 330),
            level!("riptide", "Riptide", "激流", 460),
            level!("regatta", "Regatta", "帆船赛", 180),
            level!("whirlpool", "Whirlpool", "漩涡", 250),
            level!("lighthouse", "Lighthouse", "灯塔", 215),
            level!("inkfin", "Inkfin", "乌贼婆婆", 180),
        ],
    },
    World {
        id: "stars",
        name: Text { en: "The Star Gates", zh: "星门" },
        idea: Text {
            en: "Go into a portal and come out elsewhere, heading the same way.",
            zh: "钻进传送门，从别处出来，方向不变。",
        },
        levels: [
            level!("twin-moons", "Twin Moons", "双月", 180),
            level!("hourglass", "Hourglass", "沙漏", 235),
            level!("orbit", "Orbit", "轨道", 395),
            level!("one-way", "One Way", "单行道", 320),
            level!("black-hole", "Black Hole", "黑洞", 460),
            level!("constellation", "Constellation", "星座", 450),
            level!("lift-off", "Lift-off", "点火升空", 165),
            level!("stardust", "Stardust", "星尘", 335),
            level!("gemini", "Gemini", "双子座", 225),
            level!("lodestar", "Lodestar", "吸星怪", 200),
        ],
    },
    World {
        id: "market",
        name: Text { en: "The Night Market", zh: "夜市" },
        idea: Text {
            en: "There is plenty to eat, but not all of it is good for you.",
            zh: "好吃的很多，可不是样样都能吃。",
        },
        levels: [
            level!("dumplings", "Dumplings", "饺子宴", 240),
            level!("lanterns", "Lanterns", "灯会", 565),
            level!("toadstools", "Toadstools", "毒蘑菇", 375),
            level!("hotpot", "Hotpot", "鸳鸯锅", 340),
            level!("snack-street", "Snack Street", "小吃街", 520),
            level!("banquet", "Banquet", "满汉全席", 860),
            level!("delivery", "Delivery", "送货上门", 185),
            level!("candied-haws", "Candied Haws", "糖葫芦", 155),
            level!("new-years-eve", "New Year's Eve", "除夕夜", 375),
            level!("red-boy", "Red Boy", "红孩儿", 350),
        ],
    },
    World {
        id: "temple",
        name: Text { en: "The Old Temple", zh: "古寺" },
        idea: Text {
            en: "A meal may raise a wall or turn you round, so think before you eat.",
            zh: "吃一口，也许多出一堵墙，也许头尾互换：三思而后吃。",
        },
        levels: [
            level!("bricklayer", "Bricklayer", "添砖加瓦", 350),
            level!("pagoda", "Pagoda", "宝塔", 480),
            level!("about-face", "About Face", "回头是岸", 180),
            level!("hall-of-mirrors", "Hall of Mirrors", "明镜台", 280),
            level!("still-mind", "Still Mind", "心如止水", 490),
            level!("trigrams", "Trigrams", "八卦阵", 420),
            level!("alms-round", "Alms Round", "化缘", 18),
            level!("endless-knot", "Endless Knot", "盘长结", 215),
            level!("golden-cicada", "Golden Cicada", "金蝉脱壳", 395),
            level!("lady-white", "Lady White", "白娘子", 340),
        ],
    },
    World {
        id: "peak",
        name: Text { en: "Dragon Peak", zh: "龙山" },
        idea: Text {
            en: "All that you have learned, and faster.", zh: "使出全部本领，还要更快。"
        },
        levels: [
            level!("bamboo-grove", "Bamboo Grove", "竹林", 565),
            level!("great-wall", "Great Wall", "长城", 590),
            level!("switchbacks", "Switchbacks", "十八盘", 635),
            level!("tight-coil", "Tight Coil", "盘龙", 500),
            level!("thunder", "Thunder", "惊雷", 445),
            level!("dragon-gate", "Dragon Gate", "跃龙门", 740),
            level!("dragon-scales", "Dragon Scales", "逆鳞", 350),
            level!("waterfall", "Waterfall", "飞流直下", 270),
            level!("snowbound", "Snowbound", "风雪夜", 22),
            level!("dragon-king", "Dragon King", "龙王", 385),
        ],
    },
];
