//! The levels of Debian's `nsnake` and `gnome-nibbles`, read from where the packages put them.

use std::{fs, io};

use tanchi_levels::Level;
use tanchi_rules::{Ahead, Direction, Game, Mode, Rules, Size, Tile};

const NSNAKE: &str = "/usr/share/games/nsnake/levels";
const NIBBLES: &str = "/usr/share/gnome-nibbles/levels";

/// Each level in `folder`, with the text of its file, in order of file name.
fn levels_in(folder: &str) -> io::Result<Vec<(Level, String)>> {
    let mut paths = fs::read_dir(folder)?.map(|e| Ok(e?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    let read = |path: &std::path::PathBuf| {
        let text = fs::read_to_string(path)?;
        let level = Level::parse(&path.to_string_lossy(), text.as_bytes());
        Ok((level.unwrap_or_else(|error| panic!("{path:?}: {error:?}")), text))
    };
    paths.iter().map(read).collect()
}

#[test]
#[ignore = "needs the nsnake package"]
fn nsnake_levels_are_read_as_drawn() {
    let levels = levels_in(NSNAKE).unwrap();
    assert_eq!(levels.len(), 31);
    for (Level { layout, .. }, text) in levels {
        let rows = text.lines().skip_while(|&line| line != "start").skip(1);
        let rows: Vec<&str> = rows.take_while(|&line| line != "end").collect();
        let name = &layout.name;
        assert_eq!(layout.size, Size::new(rows[0].len() as u16, rows.len() as u16), "{name}");
        assert_eq!(layout.walls.len(), rows.concat().matches('#').count(), "{name}");
        let [start] = &layout.starts[..] else { panic!("{name} has more than one start") };
        assert_eq!(Some(layout.size.index(start.body[0])), rows.concat().find('@'), "{name}");
        assert_eq!((start.body.len(), start.heading), (3, Direction::Right), "{name}");
    }
}

#[test]
#[ignore = "needs the gnome-nibbles package"]
fn nibbles_levels_have_six_starts_and_portals_that_lead_to_floor() {
    let levels = levels_in(NIBBLES).unwrap();
    assert_eq!(levels.len(), 26);
    for (level, text) in &levels {
        let (layout, name) = (&level.layout, &level.layout.name);
        assert_eq!(layout.size, Size::new(92, 66), "{name}");
        let lengths: Vec<usize> = layout.starts.iter().map(|start| start.body.len()).collect();
        assert_eq!(lengths, [5; 6], "{name}");
        let arrows = text
            .replace('\n', "")
            .chars()
            .map(|glyph| "▲◀▼▶mnop".contains(glyph))
            .collect::<Vec<_>>();
        assert!(
            layout.starts.iter().all(|start| arrows[layout.size.index(start.body[4])]),
            "{name}"
        );
        assert_eq!(level.portal_count(), text.matches(char::is_uppercase).count(), "{name}");

        let game = Game::new(level.rules(Rules::new(Mode::Steady)), 1).unwrap();
        let board = game.field().board();
        for (portal, way) in layout.portals.iter().flat_map(|p| Direction::ALL.map(|way| (p, way)))
        {
            let outside = layout.size.beside_wrapping(portal.cell, way.opposite());
            if board.tile(outside) == Tile::Free {
                let Ahead::Cell(exit) = board.ahead(outside, way) else { panic!("{name}") };
                assert!(board.tile(exit).is_floor() && exit.distance(outside) > 10, "{name}");
            }
        }
    }
    assert!(levels.iter().any(|(level, _)| level.portal_count() > 0));
}

#[test]
#[ignore = "needs the nsnake and gnome-nibbles packages"]
fn every_level_survives_an_import() {
    for (level, _) in [NSNAKE, NIBBLES].into_iter().flat_map(|folder| levels_in(folder).unwrap()) {
        assert_eq!(Level::parse("saved.level", level.to_text().as_bytes()), Ok(level));
    }
}
