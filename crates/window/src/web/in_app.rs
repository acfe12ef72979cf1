//! The browsers inside chat apps, which many links are first opened in.

/// What each of those apps adds to the browser's name for itself.
const MARKS: [&str; 9] = [
    "MicroMessenger",
    " QQ/",
    "Weibo",
    "DingTalk",
    "AlipayClient",
    "FBAN/",
    "FBAV/",
    "Instagram",
    " Line/",
];

/// Such a browser may ignore a download without a sign, so only its name gives it away.
pub(super) fn is_inside_an_app(window: &web_sys::Window) -> bool {
    let name = window.navigator().user_agent().unwrap_or_default();
    MARKS.iter().any(|mark| name.contains(mark))
}
