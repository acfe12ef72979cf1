//! The skins and the foods that stars unlock.

use tanchi_app::{
    Choice, Command, Folder, FoodColour, FrontEnd, GameOptions, Input, Language, Launch, Memory,
    Outfit, Screen, Snack, SnakeColour, SnakeSkin, Theme,
};
use tanchi_levels::campaign;

use crate::rig::{Rig, new_disk, put, quick};

const KOI: Choice = Choice::Skin(Some(SnakeSkin::Koi));
const BOTH: Outfit = Outfit { skin: Some(SnakeSkin::Koi), snack: Some(Snack::Sushi) };
const DRAGON: Choice = Choice::Skin(Some(SnakeSkin::Dragon));
const SUSHI: Choice = Choice::Snack(Some(Snack::Sushi));

/// The files that the first release left for three stars on so many levels.
fn disk_with_levels(count: usize) -> Memory {
    let disk = new_disk();
    for level in campaign::levels().take(count) {
        let result = r#"{"version":1,"best":{"stars":3,"steps":50}}"#;
        put(&disk, Folder::Progress, &format!("level-{}.json", level.board.id), result);
    }
    disk
}

fn veteran() -> Rig {
    Rig::on(&disk_with_levels(36), GameOptions::default())
}

fn worn(rig: &Rig) -> Outfit {
    rig.app.view().look.worn()
}

/// For each picture on the page, its price if it is locked.
fn prices(rig: &Rig) -> Vec<Option<String>> {
    let pictures = rig.page().items.into_iter().filter(|item| item.thumbnail.is_some());
    pictures
        .inspect(|item| assert_eq!(item.value.is_some(), item.disabled.is_some()))
        .map(|item| item.value)
        .collect()
}

#[test]
fn a_newcomer_sees_every_reward_with_its_price_and_can_take_none() {
    let mut rig = Rig::title();
    rig.pick("Collection");
    for first_price in ["★ 3", "★ 6"] {
        let prices = prices(&rig);
        assert_eq!(
            (prices.iter().flatten().count(), prices[1].as_deref()),
            (11, Some(first_price))
        );
        rig.press("PgDn");
    }
    assert_eq!(rig.pick("Koi").notice(), "Koi takes 40 stars, and you have 0.");
    assert_eq!((worn(&rig), rig.files(Folder::Config).len()), (Outfit::default(), 0));
}

#[test]
fn the_stars_of_the_first_release_own_more_than_half_at_once() {
    let mut rig = veteran();
    let owned = |rig: &Rig| prices(rig).iter().skip(1).filter(|price| price.is_none()).count();
    assert_eq!(owned(rig.pick("Collection")), 7);
    assert_eq!(owned(rig.pick("Koi").press("PgDn")), 6);
    rig.pick("Sushi");
    assert_eq!(worn(&rig.next_run()), BOTH);
    assert!(rig.text(Folder::Config, "settings.toml").starts_with("version = 2\n"));
}

#[test]
fn a_locked_skin_in_the_settings_or_a_flag_is_explained_and_the_rest_is_worn() {
    let (disk, settings) = (disk_with_levels(36), "skin = \"dragon\"\nsnack = \"sushi\"\n");
    put(&disk, Folder::Config, "settings.toml", settings);
    let mut rig = Rig::on(&disk, quick());
    assert_eq!(rig.warnings(), ["Dragon takes 260 stars, and you have 108."]);
    assert_eq!(worn(&rig), Outfit { skin: None, ..BOTH });
    assert_eq!(rig.text(Folder::Config, "settings.toml"), settings);

    put(&disk, Folder::Config, "settings.toml", "skin = \"koi\"\n");
    let launch = Launch::new(FrontEnd::Window, Language::Chinese);
    let mut rig = Rig::launch(&disk, Launch { outfit: vec![DRAGON, SUSHI], ..launch });
    assert_eq!(rig.warnings(), ["“金龙”需要 260 颗星，你现在有 108 颗。"]);
    assert_eq!(worn(&rig), BOTH);
}

#[test]
fn the_stars_that_unlock_something_say_so_once() {
    let disk = disk_with_levels(2);
    let first = campaign::levels().next().expect("a level").board.id;
    let two_stars = r#"{"version":1,"best":{"stars":2,"steps":9999}}"#;
    put(&disk, Folder::Progress, &format!("level-{first}.json"), two_stars);
    let mut rig = Rig::on(&disk, GameOptions::default());
    let mut clear_third_level = || {
        rig.run(Command::Title).pick("Campaign").run(Command::StartLevel(2)).eat(999);
        assert!(rig.field().snakes()[0].is_alive());
        let notice = rig.notice();
        rig.wait(9000);
        notice
    };
    assert_eq!(
        [clear_third_level(), clear_third_level()],
        ["New in your collection: Strawberry", ""]
    );
}

#[test]
fn stars_from_another_window_count_on_coming_back() {
    let mut rig = Rig::title();
    rig.run(Command::Open(Screen::Collection));
    put(
        &rig.disk,
        Folder::Progress,
        "level-x.json",
        r#"{"version":1,"best":{"stars":200,"steps":1}}"#,
    );
    assert_eq!(rig.send(Input::Focus(true)).page().title, "Collection: ★ 3");
}

#[test]
fn the_free_colours_stay_free_and_take_the_outfit_off() {
    let mut rig = veteran();
    rig.run(Command::Choose(KOI)).run(Command::Choose(SUSHI));
    rig.run(Command::SetUp).run(Command::Shuffle);
    assert_eq!(worn(&rig), BOTH);
    rig.run(Command::Choose(Choice::SnakeColour(SnakeColour::Red)));
    assert_eq!(worn(&rig.next_run()), Outfit { skin: None, ..BOTH });
    rig.run(Command::Choose(Choice::FoodColour(FoodColour::Purple)));
    assert_eq!(worn(&rig.next_run()), Outfit::default());
}

#[test]
fn plain_themes_and_matches_leave_the_skin_out() {
    let mut rig = veteran();
    rig.run(Command::Choose(KOI)).run(Command::Choose(SUSHI));
    assert_eq!(worn(rig.run(Command::StartVersus)), Outfit { skin: None, ..BOTH });
    for theme in [Theme::Contrast, Theme::Lcd, Theme::Ascii, Theme::Blocks] {
        assert_eq!(
            worn(rig.run(Command::Title).run(Command::Choose(Choice::Theme(theme)))),
            Outfit::default()
        );
    }
}
