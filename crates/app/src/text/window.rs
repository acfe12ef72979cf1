//! Messages that only the window and the web page use.

messages! {
    pub(crate) window_keys: "Menu bar, full screen", "菜单栏／全屏";
    pub close: "Close", "关闭";
    pub timeline: "Position in the replay", "回放进度";
    pub no_display: "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set",
        "没有可用的图形界面：DISPLAY 和 WAYLAND_DISPLAY 都未设置";
    pub window_failed(cause): "can't open a window: {cause}", "无法打开窗口：{cause}";
    pub window_needs: "It needs a display and OpenGL (libGL), and under X11 also libXcursor, libXi and libxkbcommon-x11.",
        "窗口版需要图形界面和 OpenGL（libGL），在 X11 下还需要 libXcursor、libXi 和 libxkbcommon-x11。";
    pub play_in_terminal: "`tanchi` plays the same game in a terminal.", "运行 tanchi 可以在终端里玩同一款游戏。";
}
