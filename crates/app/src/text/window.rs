//! Messages that only the window and the web page use.

messages! {
    pub full_screen: "Full screen", "全屏";
}
