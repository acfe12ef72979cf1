//! Why a file is no level.

use tanchi_levels::{Cause, MAX_BYTES, NAME_COLUMNS, Scenery};
use tanchi_rules::{Mode, Twist, limits};

use super::{Language, printable};

messages! {
    not_text: "this isn't a text file", "这不是文本文件";
    looks_like_a_replay: "this looks like a replay, not a level", "这像是回放文件，不是关卡";
    repeated_key(key): "\"{key}\" is given twice", "“{key}”重复出现";
    unreadable_value(key, value): "\"{value}\" can't be understood as a {key}", "无法理解 {key} 的值“{value}”";
    speed_without_clock: "a speed is given, but the mode has no clock", "指定了速度，但这个模式按一下才走一步";
    name_too_long(columns): "the name is wider than {columns} columns", "名称超过了 {columns} 列（一个汉字占两列）";
    no_board: "there is no board", "没有找到棋盘";
    no_end: "the board has no \"end\" line", "棋盘缺少“end”行";
    level_board_size(width, height, allowed): "the board is {width}x{height}, outside the limits of {allowed}", "棋盘大小为 {width}x{height}，超出范围（{allowed}）";
    unknown_character(character): "\"{character}\" means nothing on a board. Use # for a wall, . for floor, H for the head", "棋盘里不能有“{character}”。墙用“#”，地面用“.”，蛇头用“H”";
    ambiguous_tab: "a tab could be any width. Use spaces or dots", "制表符的宽度不确定，请改用空格或句点";
    ambiguous_blank_row: "an empty line inside the board. Remove it, or fill it with dots", "棋盘中间有空行，请删掉它，或用句点填满";
    no_start: "the board has no start. Mark the head with H", "棋盘上没有起点，请用 H 标出蛇头";
    too_many_starts(limit): "a level has at most {limit} starts", "一个关卡最多有 {limit} 个起点";
    no_room: "the snake has no room to play", "蛇没有活动的空间";
    loose_body: "this X isn't part of one line from a head", "这个 X 没有和蛇头连成一条线";
    snake_mismatch: "this line doesn't match the snake on the board", "这一行与棋盘上的蛇不符";
    unpaired_portal(portal): "portal {portal} needs exactly one partner of its shape, or an exit", "传送门 {portal} 需要恰好一个形状相同的搭档，或一个出口";
    misplaced_portal(portal): "portal {portal} or its exit is on a wall, on another portal or off the board", "传送门 {portal} 或它的出口落在墙上、别的传送门上或棋盘之外";
    unreachable_food: "the snake can't reach the food", "蛇到不了食物所在的位置";
}

impl Language {
    pub(crate) fn level_cause(self, cause: &Cause) -> String {
        let (low_ms, high_ms) = limits::STEP_MS.into_inner();
        match cause {
            Cause::TooLarge => self.too_large(MAX_BYTES >> 20),
            Cause::NotText => self.not_text(),
            Cause::Json => self.looks_like_a_replay(),
            Cause::NewerVersion(_) => self.newer(),
            Cause::UnknownKey(key) => self.unknown_setting(key),
            Cause::RepeatedKey(key) => self.repeated_key(key),
            Cause::BadValue { key, value } => self.unreadable_value(key, value),
            Cause::UnknownMode(mode) => {
                self.bad_value("mode", mode, self.list(Mode::ALL.map(Mode::id)))
            }
            Cause::UnknownTwist(twist) => {
                self.bad_value("twists", twist, self.list(Twist::ALL.map(Twist::id)))
            }
            Cause::UnknownScenery(scenery) => {
                self.bad_value("scenery", scenery, self.list(Scenery::ALL.map(Scenery::id)))
            }
            Cause::BadGoal(goal) => self.bad_value("goal", goal, self.range(1, limits::LENGTH)),
            Cause::BadSpeed(speed) => self.bad_value("speed", speed, self.range(low_ms, high_ms)),
            Cause::SpeedWithoutClock => self.speed_without_clock(),
            Cause::NameTooLong => self.name_too_long(NAME_COLUMNS),
            Cause::NoBoard => self.no_board(),
            Cause::NoEnd => self.no_end(),
            Cause::BoardSize { width, height } => {
                self.level_board_size(width, height, self.board_range())
            }
            Cause::UnknownCharacter(character) => {
                self.unknown_character(printable(&character.to_string()))
            }
            Cause::AmbiguousTab => self.ambiguous_tab(),
            Cause::AmbiguousBlankRow => self.ambiguous_blank_row(),
            Cause::NoStart => self.no_start(),
            Cause::TooManyStarts => self.too_many_starts(limits::SNAKES),
            Cause::NoRoom => self.no_room(),
            Cause::LooseBody => self.loose_body(),
            Cause::SnakeMismatch => self.snake_mismatch(),
            Cause::UnpairedPortal(portal) => self.unpaired_portal(portal),
            Cause::MisplacedPortal(portal) => self.misplaced_portal(portal),
            Cause::UnreachableFood => self.unreachable_food(),
        }
    }
}
