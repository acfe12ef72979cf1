//! The boards that ship: the campaign, the arenas and the daily challenge.

use std::collections::HashSet;

use tanchi_levels::campaign::CampaignLevel;
use tanchi_levels::{BuiltIn, Level, Scenery, arenas, campaign, clean_name, daily};
use tanchi_rules::{
    Ahead, Boss, Cell, Direction, Field, Game, Goal, Mode, Rules, Tile, Twist, Twists,
};

/// With a border of its own, this fills 80×24 at two columns a cell.
const LARGEST: (u16, u16) = (38, 20);

/// What makes a board unfair, if anything does.
fn flaw(field: &Field) -> Option<String> {
    let (board, size) = (field.board(), field.board().size());
    let floor_ahead = |cell, way| match board.ahead(cell, way) {
        Ahead::Cell(next) => Some(next).filter(|&next| board.tile(next).is_floor()),
        _ => None,
    };
    let exits = |cell| Direction::ALL.iter().filter_map(|&way| floor_ahead(cell, way)).count();
    let run_up = |snake: &tanchi_rules::Snake| {
        let line = std::iter::successors(Some(snake.head()), |&c| floor_ahead(c, snake.heading()));
        line.skip(1).take(4).filter(|&cell| !matches!(board.tile(cell), Tile::Body(_))).count()
    };
    let jumps_to_wall = |cell, way| {
        let is_door = board.beside(cell, way).is_some_and(|next| board.tile(next) == Tile::Portal);
        let is_drawn = field.rules().arena.layout().is_some_and(|own| !own.portals.is_empty());
        let is_known = board.ahead(cell, way) != Ahead::Anywhere;
        let second_step = floor_ahead(cell, way).and_then(|exit| floor_ahead(exit, way));
        is_door && is_drawn && is_known && second_step.is_none()
    };
    let is_ambush = |cell| {
        board.tile(cell).is_floor() && Direction::ALL.iter().any(|&w| jumps_to_wall(cell, w))
    };
    let find = |is_flawed: &dyn Fn(Cell) -> bool| size.cells().find(|&cell| is_flawed(cell));
    if size.width > LARGEST.0 || size.height > LARGEST.1 {
        Some(format!("too large: {size:?}"))
    } else if let Some(cell) = find(&|cell| board.tile(cell) == Tile::Sealed) {
        Some(format!("out of reach: {cell:?}"))
    } else if let Some(cell) = find(&|cell| board.tile(cell).is_floor() && exits(cell) < 2) {
        Some(format!("dead end: {cell:?}"))
    } else if let Some(cell) = find(&is_ambush) {
        Some(format!("a portal leads into a wall from {cell:?}"))
    } else {
        field.snakes().iter().any(|snake| run_up(snake) < 4).then(|| "no room ahead".to_owned())
    }
}

#[test]
fn every_built_in_board_is_fair() {
    let flaw_of = |built_in: &BuiltIn| {
        let level = built_in.level();
        assert_eq!(level.floor_of_no_return(), [], "{}", built_in.id);
        let rivals = if level.boss.is_some() { 0 } else { level.layout.starts.len() - 1 };
        let game = Game::new(level.rules(Rules { rivals, ..Rules::new(Mode::Steady) }), 0);
        Some((built_in.id, flaw(game.unwrap().field())?))
    };
    // A puzzle is meant to be a trap.
    let timed = BuiltIn::all().filter(|built_in| built_in.level().puzzle().is_none());
    assert_eq!(timed.filter_map(flaw_of).collect::<Vec<_>>(), []);
}

#[test]
fn every_id_and_name_finds_its_own_level() {
    for built_in in BuiltIn::all() {
        for name in [built_in.id, built_in.name.en, built_in.name.zh] {
            assert_eq!(
                BuiltIn::find(&name.to_uppercase()).map(|found| found.id),
                Some(built_in.id)
            );
            assert_eq!(clean_name(name), name);
        }
        let level = built_in.level();
        assert_eq!(level.layout.name, built_in.name.en);
        assert_eq!(Level::parse("copy.level", level.to_text().as_bytes()), Ok(level));
    }
}

#[test]
fn the_campaign_has_sixty_boards_that_ask_for_different_things() {
    let rules: Vec<Rules> = campaign::levels().map(|level| level.rules()).collect();
    let boards: HashSet<_> = rules.iter().map(|r| &r.arena.layout().unwrap().walls).collect();
    assert_eq!(boards.len(), 60);
    assert!(rules.iter().all(|rules| rules.goal.is_some() && rules.constant_step_ms.is_some()));
    let asks: [fn(&Rules) -> bool; 5] = [
        |rules| rules.arena.layout().unwrap().exit.is_some(),
        |rules| rules.step_limit.is_some(),
        |rules| rules.goal == Some(Goal::All),
        |rules| rules.goal == Some(Goal::InOrder),
        |rules| matches!(rules.goal, Some(Goal::Survive(_))),
    ];
    for (kind, asks) in asks.into_iter().enumerate() {
        assert!(rules.iter().filter(|rules| asks(rules)).count() >= 2, "kind {kind}");
    }
}

#[test]
fn every_twist_is_met_and_the_trials_bring_theirs_in_alone() {
    // Levels wrap through the gaps in their own borders.
    for twist in Twist::ALL.into_iter().filter(|&twist| twist != Twist::Wrap) {
        let mut in_play = campaign::levels().map(|level| level.rules().twists_in_play());
        let first = in_play.find(|twists| twists.has(twist));
        let alone = Twists::from_iter([twist]);
        assert!(first.is_some_and(|first| alone.edition() == 1 || first == alone), "{twist:?}");
    }
}

#[test]
fn each_world_ends_with_its_own_boss() {
    for (world, boss) in campaign::WORLDS.iter().zip(Boss::ALL) {
        let bosses = world.levels.each_ref().map(|level| level.rules().boss);
        assert_eq!((&bosses[..9], bosses[9]), (&[None; 9][..], Some(boss)));
        assert_eq!(campaign::name_of(boss).en.to_lowercase().replace(' ', "-"), boss.id());
    }
}

/// Stored stars and scores are of these very boards, so the figure never changes.
#[test]
fn the_roads_are_frozen() {
    let roads = campaign::WORLDS.iter().flat_map(|world| &world.levels[..campaign::ROAD]);
    let text = |level: &CampaignLevel| {
        assert_eq!(level.rules().edition(), 1);
        format!("{} {} {}", level.board.id, level.par, level.board.level().to_text())
    };
    let fold = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(
        roads.map(text).collect::<String>().bytes().fold(0, fold),
        8_202_907_269_680_596_221
    );
}

#[test]
fn each_world_has_a_scenery_of_its_own_and_so_has_each_arena() {
    let scenery = |built_in: &BuiltIn| built_in.level().decor.scenery;
    for (world, own) in campaign::WORLDS.iter().zip(Scenery::ALL) {
        assert_eq!(world.id, own.id());
        assert!(world.levels.iter().all(|level| scenery(&level.board) == Some(own)), "{own:?}");
    }
    assert_eq!(
        HashSet::from_iter(arenas().iter().filter_map(scenery)),
        HashSet::from(Scenery::ALL)
    );
}

#[test]
fn six_days_running_have_six_sceneries() {
    let days =
        [(2027, 12, 29), (2027, 12, 30), (2027, 12, 31), (2028, 1, 1), (2028, 1, 2), (2028, 1, 3)];
    let sceneries =
        days.map(|(year, month, day)| daily::decor(jiff::civil::date(year, month, day)).scenery);
    assert_eq!(HashSet::from(sceneries), HashSet::from(Scenery::ALL.map(Some)));
}

#[test]
fn stars_are_counted_against_the_par() {
    let level = campaign::find("first-bite").unwrap();
    let (par, good) = (level.par, level.par + level.par / 3);
    let stars = [1, par, par + 1, good, good + 1, u64::MAX].map(|steps| level.stars(steps));
    assert_eq!(stars, [3, 3, 2, 2, 1, 1]);

    let level = campaign::find("alms-round").unwrap();
    let (par, good) = (level.par, level.par - level.par / 3);
    let stars = [0, good - 1, good, par - 1, par, par + 1].map(|meals| level.stars(meals));
    assert_eq!(stars, [1, 1, 2, 2, 3, 3]);
}

#[test]
fn arenas_are_symmetric_for_two_four_and_six_snakes() {
    for arena in arenas() {
        let layout = arena.level().layout;
        let (right, bottom) = (layout.size.width - 1, layout.size.height - 1);
        let turned = |cell: Cell| Cell::new(right - cell.x, bottom - cell.y);
        let mirrored = |cell: Cell| Cell::new(right - cell.x, cell.y);
        let keeps = |cells: &[Cell], image: &dyn Fn(Cell) -> Cell| {
            cells.iter().all(|&cell| cells.contains(&image(cell)))
        };
        let heads: Vec<Cell> = layout.starts.iter().map(|start| start.body[0]).collect();
        let portals: Vec<Cell> = layout.portals.iter().map(|portal| portal.cell).collect();
        assert_eq!(heads.len(), 6, "{}", arena.id);
        assert!(keeps(&heads[..2], &turned), "{}", arena.id);
        for cells in [&layout.walls, &portals, &heads[..4], &heads] {
            assert!(keeps(cells, &turned) && keeps(cells, &mirrored), "{}", arena.id);
        }
    }
}

/// Days 1 to 28 of each month.
fn dates(years: std::ops::Range<i16>) -> impl Iterator<Item = (i16, i8, i8)> {
    years.flat_map(|y| (1..=12).flat_map(move |m| (1..=28).map(move |d| (y, m, d))))
}

#[test]
fn five_years_of_daily_challenges_are_fair_and_varied() {
    let mut seeds = HashSet::new();
    let mut yesterday = Rules::new(Mode::Steady);
    for date @ (year, month, day) in dates(2026..2031) {
        let (rules, seed) = daily::challenge(year, month, day);
        assert!(seed < 1 << 53 && seeds.insert(seed), "{date:?}");
        assert!(rules.goal.is_none() && !rules.twists.has(Twist::Zen), "{date:?}");
        assert_ne!(rules.arena, yesterday.arena, "{date:?}");
        let layout = rules.arena.layout().unwrap();
        assert!(layout.walls.iter().any(|&wall| !layout.size.is_edge(wall)), "{date:?}");
        assert_eq!(flaw(Game::new(rules.clone(), seed).unwrap().field()), None, "{date:?}");
        yesterday = rules;
    }
}

#[test]
fn each_weekday_has_its_twist() {
    let mondays = [(2026, 12, 28), (2000, 2, 28), (2000, 3, 6), (2100, 3, 1), (1969, 7, 21)];
    for (year, month, day) in mondays {
        assert!(daily::challenge(year, month, day).0.twists.has(Twist::Feast));
        let saturday = jiff::civil::date(year, month, day) + jiff::Span::new().days(5);
        let (year, month, day) = (saturday.year(), saturday.month(), saturday.day());
        assert!(daily::challenge(year, month, day).0.twists.has(Twist::Flip));
    }
}

#[test]
fn a_date_that_never_was_still_gives_a_game() {
    for (year, month, day) in
        [(i16::MIN, i8::MIN, i8::MIN), (i16::MAX, i8::MAX, i8::MAX), (0, 0, 0)]
    {
        let (rules, seed) = daily::challenge(year, month, day);
        assert!(Game::new(rules, seed).is_ok());
    }
}

/// Players on different releases must get the same game, so these figures never change.
#[test]
fn the_daily_challenge_is_frozen() {
    let facts = |(year, month, day)| {
        let (rules, seed) = daily::challenge(year, month, day);
        let layout = rules.arena.layout().unwrap();
        let cells = layout.walls.iter().chain(&layout.starts[0].body);
        let mut facts = vec![seed, rules.mode as u64, layout.size.width.into()];
        facts.extend([1, 2].map(|stage| u64::from(rules.step_ms(stage).unwrap())));
        facts.extend(rules.twists.iter().map(|twist| twist as u64));
        facts.extend(cells.map(|&cell| layout.size.index(cell) as u64));
        facts
    };
    let fold = |hash: u64, fact: u64| (hash ^ fact).wrapping_mul(0x100_0000_01b3);
    let hash = dates(2026..2029).flat_map(facts).fold(0, fold);
    assert_eq!(
        (daily::challenge(2027, 1, 1).1, hash),
        (264_059_464_924_944, 5_939_510_620_111_327_897)
    );
}
