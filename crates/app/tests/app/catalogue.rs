//! No message is missing in either language.

use tanchi_app::{Language, messages};

/// These are the same in both languages, or have no words.
const WORDLESS: &[&str] = &[
    "up_arrow",
    "right_arrow",
    "down_arrow",
    "left_arrow",
    "captioned",
    "price",
    "stars_won",
    "round_won",
    "in_english",
    "in_chinese",
    "list_separator",
    "caption_separator",
    "fact",
    "with_allowed",
    "plain_status",
    "battlesnake_rules",
    "two_hints",
    "two_sentences",
];

fn has_chinese(text: &str) -> bool {
    text.chars().any(|character| {
        ('\u{3000}'..='\u{9fff}').contains(&character)
            || ('\u{ff00}'..='\u{ffef}').contains(&character)
    })
}

#[test]
fn every_message_is_worded_in_both_languages() {
    assert!(messages().count() > 400);
    for message in messages().filter(|message| !WORDLESS.contains(&message.name)) {
        assert!(has_chinese(message.zh), "{} isn't in Chinese", message.name);
        assert!(
            message.en.chars().any(|character| character.is_ascii_alphabetic()),
            "{} isn't in English",
            message.name
        );
        assert_eq!(
            message.en.split('|').count(),
            message.zh.split('|').count(),
            "{}",
            message.name
        );
    }
}

#[test]
fn a_locale_picks_the_language() {
    let languages =
        ["zh_CN.UTF-8", "zh-Hans", "ZH", "en_GB", "C", "", "zha"].map(Language::of_locale);
    assert_eq!(languages.map(Language::id), ["zh", "zh", "zh", "en", "en", "en", "en"]);
}
