//! Words for Battlesnake's rules.

use tanchi_rules::battlesnake::{BOARD_SIDE, Misfit};
use tanchi_rules::{Mode, Rulebook, Twist};

use super::Language;

messages! {
    pub flag_rules: "Whose rules to play by", "采用哪一套规则";
    pub(crate) rules_setting: "Rules", "规则";
    tanchi_rules: "Tanchi", "本作规则";
    battlesnake_rules: "Battlesnake", "Battlesnake";
    battlesnake_hint: "Each step costs health, and food refills it", "每走一步都耗体力，吃到食物即回满";
    pub(crate) lost_head_to_head: "The snake met another head on, and wasn't the longer.", "迎头相撞，没比对方长。";

    not_in_battlesnake(what): "Battlesnake's rules have no place for this: {what}", "Battlesnake 规则不支持：{what}";
    battlesnake_has_no_level: "Battlesnake's rules have no levels, as its bots can't be told of walls or portals", "Battlesnake 规则不能用于关卡：它的接口无法描述墙和传送门";
    battlesnake_has_no_obstacles(mode): "Battlesnake's rules have no walls, and {mode} mode has some at this difficulty", "Battlesnake 规则没有墙，而{mode}模式在这个难度下有障碍物";
    battlesnake_has_no_twist(twist, wrap): "Battlesnake's rules have no {twist}: their only twist is {wrap}", "Battlesnake 规则不支持{twist}，趣味玩法中只能选{wrap}";
    battlesnake_board(size, low, high): "Battlesnake's boards are square, with an odd side from {low} to {high}, and not {size}", "Battlesnake 的棋盘是正方形，边长为 {low} 到 {high} 之间的奇数，不能是 {size}";
    pub(crate) battlesnake_has_own_board(size): "Battlesnake's rules are played on an open board of {size}", "Battlesnake 规则使用 {size} 的空棋盘";
    pub solve_has_no_win: "A lone snake can't win by Battlesnake's rules. To score the autopilot, run: tanchi match --rules battlesnake --bot autopilot", "Battlesnake 规则下单蛇没有胜利可言。要给自动驾驶计分，请运行：tanchi match --rules battlesnake --bot autopilot";

    pub server_needs_its_rules: "An http:// bot plays by Battlesnake's rules, and can't be told of other rules", "http:// 机器人只会按 Battlesnake 规则比赛，它的接口无法描述其他规则";
    pub server_bad_address(text): "--bot {text}: that isn't an address. Write it as http://127.0.0.1:8000", "--bot {text}：地址无效，正确的写法是 http://127.0.0.1:8000";
    pub server_unreachable(place, cause): "No server answers at {place}: {cause}. Start the bot first, and check its port.", "连不上 {place}：{cause}。请先启动机器人，并核对端口。";
    pub server_late(call, limit): "It didn't answer {call} within {limit} ms. Make it faster, or raise --move-ms.", "它没能在 {limit} 毫秒内回应 {call}。请让它更快，或调大 --move-ms。";
    pub server_hung_up(call): "It closed the connection before it had answered {call}. Look for an error in the server's own output.", "它还没答完 {call} 就断开了连接。请查看服务器自己输出的错误。";
    pub server_not_http(call, cause): "Its answer to {call} isn't HTTP: {cause}. Check the address and the port.", "它对 {call} 的回应不是 HTTP：{cause}。请核对地址和端口。";
    pub server_bad_status(call, status, said): "It answered {call} with status {status} and \"{said}\". It must answer 200: check the address, and the server's own output.", "它对 {call} 回应了状态码 {status} 和“{said}”。状态码必须是 200，请核对地址，并查看服务器自己的输出。";
    pub server_not_battlesnake(said): "It answered GET with \"{said}\". A Battlesnake answers {{\"apiversion\": \"1\"}}.", "它对 GET 回应了“{said}”。Battlesnake 机器人应当回应 {{\"apiversion\": \"1\"}}。";
    pub server_not_a_move(said): "It answered \"{said}\", which isn't a move. Answer as in {{\"move\": \"up\", \"shout\": \"why\"}}, with up, down, left or right.", "它回应了“{said}”，这不是有效的走法。正确的写法是 {{\"move\": \"up\", \"shout\": \"说明\"}}，方向为 up、down、left 或 right。";
}

impl Language {
    pub(crate) fn rulebook(self, rulebook: Rulebook) -> String {
        match rulebook {
            Rulebook::Tanchi => self.tanchi_rules(),
            Rulebook::Battlesnake => self.battlesnake_rules(),
        }
    }

    /// How the rules differ from our own, if they do.
    pub(crate) fn rulebook_hint(self, rulebook: Rulebook) -> Option<String> {
        (rulebook == Rulebook::Battlesnake).then(|| self.battlesnake_hint())
    }

    pub(crate) fn misfit(self, misfit: Misfit) -> String {
        match misfit {
            Misfit::Level => self.battlesnake_has_no_level(),
            Misfit::Obstacles => self.battlesnake_has_no_obstacles(self.mode(Mode::Step)),
            Misfit::Board(size) => {
                self.battlesnake_board(self.board(size), BOARD_SIDE.start(), BOARD_SIDE.end())
            }
            Misfit::Twist(twist) => {
                self.battlesnake_has_no_twist(self.twist(twist), self.twist(Twist::Wrap))
            }
            Misfit::MaxLength => self.not_in_battlesnake(self.max_length_setting()),
            Misfit::Goal => self.not_in_battlesnake(self.goal()),
        }
    }
}
