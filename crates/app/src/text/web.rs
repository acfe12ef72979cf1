//! Messages that only the web page uses. Those of its loader are in its `index.html`, since they
//! are needed before the game can run.

messages! {
    pub copy_by_hand: "The clipboard can't be used. Copy this by hand:", "无法使用剪贴板，请手动复制：";
    pub app_may_not_download: "The browser inside this app may not be able to save files. If none arrives, choose \"Open in browser\" from its menu. Your scores stay here, but \"Copy a link\" can take a game or a level with you.", "应用内的浏览器可能无法保存文件。如果没有收到文件，请在它的菜单里选“在浏览器中打开”。这里的成绩不会带过去，但一局游戏或一个关卡可以用“复制链接”带走。";
}
