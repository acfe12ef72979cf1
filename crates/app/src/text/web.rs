//! Messages that only the web page uses. Those of its loader are in its `index.html`, since they
//! are needed before the game can run.

messages! {
    pub copy_by_hand: "The clipboard can't be used. Copy this by hand:", "无法使用剪贴板，请手动复制：";
}
