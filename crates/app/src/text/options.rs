//! The names of modes, twists, settings and their choices.

use tanchi_levels::arenas;
use tanchi_rules::{Difficulty, Mode, Size, Twist, Twists};

use super::Language;
use crate::settings::{Choice, Face, Setting, Theme};

messages! {
    // Each of these lists is in the order of its enum.
    mode_names: "Classic|Arcade|Step|Sprint|Steady", "经典|闯关|步进|冲刺|匀速";
    difficulty_names: "Beginner|Intermediate|Advanced", "初级|中级|高级";
    snake_colour_names: "Green|Red|Blue|Black|Pink|White", "绿色|红色|蓝色|黑色|粉色|白色";
    food_colour_names: "Orange|Yellow|Purple", "橙色|黄色|紫色";
    theme_names: "Garden|LCD|High contrast|Blocks|ASCII", "花园|液晶屏|高对比度|方块|字符";
    strength_names: "Easy|Medium|Hard", "简单|普通|困难";
    language_names: "English|简体中文", "English|简体中文";
    twist_names: "Wrap|Portals|Feast|Bonus|Poison|Bricks|Flip|Zen", "穿墙|传送门|盛宴|奖励|毒果|砌砖|反转|禅境";

    classic_hint: "Three boosts of speed, then see how long you can grow", "三次加速之后，看你能长多长";
    arcade_hint: "A big field, and a faster stage every 50 points", "大场地，每得 50 分升一级，越来越快";
    step_hint: "No clock: one step at a time, like a puzzle", "不限时，动一下走一步，像解谜一样";
    sprint_hint: "Faster with every second food, until you can't keep up", "每吃两个就提速，直到你跟不上";
    steady_hint: "One speed from start to finish", "从头到尾一个速度";

    pub(crate) twists: "Twists", "趣味玩法";
    pub(crate) twists_hint: "Variations that combine with each other and any mode", "各种变化玩法，可任意组合，适用于所有模式";
    wrap_hint: "No border: leave at one side, come back at the other", "没有边界，从一边出去，从另一边回来";
    portals_hint: "Go into a portal, and come out of its twin", "钻进一个传送门，从同色的另一个出来";
    feast_hint: "Five foods at once", "场上同时有五个食物";
    bonus_hint: "A creature visits: catch it soon for more points", "小动物不时来访，抓得越快得分越高";
    poison_hint: "Avoid the poison, which shrinks the snake", "别吃毒果，吃了会变短";
    bricks_hint: "Every food you eat raises a new wall", "每吃一个食物，就多出一块砖";
    flip_hint: "Head and tail swap at each food", "每吃一个食物，头尾就互换";
    zen_hint: "A fatal move just waits for you to turn", "快撞上时会停下来等你转向";

    mode_setting: "Mode", "模式";
    difficulty_setting: "Difficulty", "难度";
    pub speed: "Speed", "速度";
    stage_setting: "Starting stage", "起始等级";
    max_length_setting: "Maximum length", "最大长度";
    size_setting: "Size", "大小";
    snake_colour_setting: "Snake colour", "蛇的颜色";
    food_colour_setting: "Food colour", "食物颜色";
    theme_setting: "Theme", "主题";
    grid_setting: "Grid lines", "网格线";
    sound_setting: "Sound", "音效";
    music_setting: "Music", "音乐";
    mute_setting: "Mute", "静音";
    motion_setting: "Reduced motion", "减少动画";
    pub pad_setting: "Direction pad", "虚拟方向键";
    language_setting: "Language 语言", "语言 Language";
    players_setting: "Players", "玩家人数";
    rivals_setting: "Computer rivals", "电脑对手";
    strength_setting: "Rivals' strength", "对手水平";
    arena_setting: "Arena", "场地";

    pub on: "On", "开";
    pub off: "Off", "关";
    pub(crate) none: "None", "无";
    no_limit: "No limit", "不限";
    by_mode: "By mode", "跟随模式";
    by_system: "System", "跟随系统";
    open_field: "Open field", "空地";
    pub(super) milliseconds(ms): "{ms} ms", "{ms} 毫秒";
    times(factor): "{factor}×", "{factor}×";
    several_twists(count): "{count} twists", "{count} 种";
    pub range(low, high): "{low} to {high}", "{low} 到 {high}";

    speed_hint: "The time of one step, with no speed-ups", "每一步的时间，全程不再加速";
    max_length_hint: "At this length the snake scores, but stops growing", "达到这个长度后照常得分，但不再变长";
    size_hint(board): "A board of {board}, in Classic, Sprint and Steady", "经典、冲刺和匀速模式的棋盘为 {board}";
    contrast_hint: "Shape and brightness tell everything apart", "只靠形状和明暗就能分清一切";
}

/// One of a list of names.
fn nth(names: &str, place: usize) -> String {
    names.split('|').nth(place).unwrap_or_default().to_owned()
}

impl Language {
    pub fn mode(self, mode: Mode) -> String {
        nth(&self.mode_names(), mode as usize)
    }

    pub(crate) fn difficulty(self, difficulty: Difficulty) -> String {
        nth(&self.difficulty_names(), difficulty as usize)
    }

    pub fn twist(self, twist: Twist) -> String {
        nth(&self.twist_names(), twist as usize)
    }

    pub fn board(self, size: Size) -> String {
        format!("{}×{}", size.width, size.height)
    }

    pub(crate) fn mode_hint(self, mode: Mode) -> String {
        match mode {
            Mode::Classic => self.classic_hint(),
            Mode::Arcade => self.arcade_hint(),
            Mode::Step => self.step_hint(),
            Mode::Sprint => self.sprint_hint(),
            Mode::Steady => self.steady_hint(),
        }
    }

    pub(crate) fn twist_hint(self, twist: Twist) -> String {
        match twist {
            Twist::Wrap => self.wrap_hint(),
            Twist::Portals => self.portals_hint(),
            Twist::Feast => self.feast_hint(),
            Twist::Bonus => self.bonus_hint(),
            Twist::Poison => self.poison_hint(),
            Twist::Bricks => self.bricks_hint(),
            Twist::Flip => self.flip_hint(),
            Twist::Zen => self.zen_hint(),
        }
    }

    /// A set of twists, in a word or two.
    pub(crate) fn twist_count(self, twists: Twists) -> String {
        match twists.iter().collect::<Vec<_>>().as_slice() {
            [] => self.none(),
            &[twist] => self.twist(twist),
            several => self.several_twists(several.len()),
        }
    }

    pub(crate) fn setting(self, setting: Setting) -> String {
        match setting {
            Setting::Mode => self.mode_setting(),
            Setting::Difficulty => self.difficulty_setting(),
            Setting::Speed => self.speed(),
            Setting::Stage => self.stage_setting(),
            Setting::MaxLength => self.max_length_setting(),
            Setting::Size => self.size_setting(),
            Setting::SnakeColour => self.snake_colour_setting(),
            Setting::FoodColour => self.food_colour_setting(),
            Setting::Theme => self.theme_setting(),
            Setting::Grid => self.grid_setting(),
            Setting::Sound => self.sound_setting(),
            Setting::Music => self.music_setting(),
            Setting::Mute => self.mute_setting(),
            Setting::ReducedMotion => self.motion_setting(),
            Setting::Pad => self.pad_setting(),
            Setting::Language => self.language_setting(),
            Setting::Players => self.players_setting(),
            Setting::Rivals => self.rivals_setting(),
            Setting::Strength => self.strength_setting(),
            Setting::Arena => self.arena_setting(),
        }
    }

    pub(crate) fn choice(self, choice: Choice) -> String {
        match choice {
            Choice::Mode(mode) => self.mode(mode),
            Choice::Difficulty(difficulty) => self.difficulty(difficulty),
            Choice::Speed(ms) => ms.map_or_else(|| self.by_mode(), |ms| self.milliseconds(ms)),
            Choice::MaxLength(None) => self.no_limit(),
            Choice::Size(size) => self.times(size.id()),
            Choice::SnakeColour(colour) => nth(&self.snake_colour_names(), colour as usize),
            Choice::FoodColour(colour) => nth(&self.food_colour_names(), colour as usize),
            Choice::Theme(theme) => nth(&self.theme_names(), theme as usize),
            Choice::Sound(0) | Choice::Music(0) => self.off(),
            Choice::Sound(volume) | Choice::Music(volume) => format!("{volume}%"),
            Choice::Language(None) => self.by_system(),
            Choice::Language(Some(language)) => nth(&self.language_names(), language as usize),
            Choice::Strength(strength) => nth(&self.strength_names(), strength as usize),
            Choice::Arena(place) => place
                .and_then(|place| arenas().get(place))
                .map_or_else(|| self.open_field(), |arena| self.of(arena.name)),
            // The rest are plain numbers, or switches, which show a tick.
            _ => choice.id(),
        }
    }

    pub(crate) fn choice_hint(self, choice: Choice) -> Option<String> {
        match choice {
            Choice::Mode(mode) => Some(self.mode_hint(mode)),
            Choice::Speed(Some(_)) => Some(self.speed_hint()),
            Choice::MaxLength(Some(_)) => Some(self.max_length_hint()),
            Choice::Size(size) => Some(self.size_hint(self.board(size.board()))),
            Choice::Theme(Theme::Contrast) => Some(self.contrast_hint()),
            _ => None,
        }
    }

    /// What may be written for a setting.
    pub(super) fn allowed(self, setting: Setting) -> String {
        let range = setting.range().map(|range| self.range(range.start(), range.end()));
        let ids = setting.choices(Face::Terminal).into_iter().map(Choice::id);
        let words: Vec<String> =
            ids.filter(|id| range.is_none() || id.parse::<u32>().is_err()).collect();
        self.list(words.into_iter().chain(range))
    }

    /// The numbers that can be typed for a setting.
    pub(crate) fn numbers(self, setting: Setting) -> String {
        setting.range().map(|range| self.range(range.start(), range.end())).unwrap_or_default()
    }
}
