//! What to call the people and the rivals in a room, and their colours.

use tanchi_room::{Fixture, Member, MemberId, Name};
use unicode_segmentation::UnicodeSegmentation;

use crate::settings::SnakeColour;
use crate::text::Language;

pub(super) fn of_member(member: &Member, language: Language) -> String {
    of_person(member.id, &member.name, language)
}

fn of_person(id: MemberId, name: &Name, language: Language) -> String {
    if name.as_str().is_empty() { language.player(id) } else { name.as_str().to_owned() }
}

pub(super) fn of_entrant(fixture: &Fixture, entrant: usize, language: Language) -> String {
    let rivals = || fixture.entrants[..=entrant].iter().filter(|it| it.member.is_none()).count();
    match &fixture.entrants[entrant] {
        person if let Some(id) = person.member => of_person(id, &person.name, language),
        _ => language.rival(rivals()),
    }
}

/// Short enough for six to share a line.
pub(super) fn short(name: &str) -> String {
    let mut room = 8_usize;
    let fits = |letter: &&str| {
        let left = room.checked_sub(if letter.is_ascii() { 1 } else { 2 });
        left.inspect(|&left| room = left).is_some()
    };
    name.graphemes(true).take_while(fits).collect()
}

pub(super) fn colour(number: u8) -> SnakeColour {
    SnakeColour::ALL[usize::from(number) % SnakeColour::ALL.len()]
}
