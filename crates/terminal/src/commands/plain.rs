//! `tanchi --plain`: step mode as lines of text, for pipes, dumb terminals and screen readers.

use std::io::IsTerminal;
use std::time::Instant;

use tanchi_app::{App, Block, Command, Input, Key, Launch, printable};
use tanchi_host::{Disk, Failure, Flags};
use tanchi_rules::{Direction, Mode};

use super::{print, warn};
use crate::draw::plain_board;
use crate::screen::events::{self, Event};

pub(super) fn run(flags: Flags, mut launch: Launch) -> Result<(), Failure> {
    let game = &mut launch.game;
    if *game.mode.get_or_insert(Mode::Step) != Mode::Step
        || game.players.unwrap_or(1) + game.rivals.unwrap_or(0) > 1
    {
        return Err(Failure::BadCall(flags.language.plain_is_step()));
    }
    let mut game = Plain { app: flags.start(Disk::locate(), launch)?, started: Instant::now() };
    game.app.take_unseen_warnings().into_iter().for_each(warn);

    if std::io::stdin().is_terminal() {
        warn(flags.language.plain_keys());
    }

    let played = game.play();
    // However the game stops, its score counts.
    game.send(Input::Command(Command::EndGame));
    let result = played.and_then(|()| game.print_result());
    game.app.take_unseen_warnings().into_iter().for_each(warn);
    result
}

struct Plain {
    app: App,
    started: Instant,
}

impl Plain {
    fn send(&mut self, input: Input) {
        self.app.handle(self.started.elapsed(), input);
        // Text has no sound to play.
        self.app.take_effects();
    }

    fn is_over(&self) -> bool {
        self.app.view().scene.is_none_or(|scene| scene.field.is_over())
    }

    fn play(&mut self) -> Result<(), Failure> {
        let events = events::listen(false)
            .and_then(|(news, events)| events::read_input(news, false).map(|()| events))
            .map_err(|error| super::stream_failure(error, self.app.language()))?;
        self.print_board()?;
        for event in events {
            let bytes = match event {
                Event::Bytes(bytes) => bytes,
                Event::Closed => break,
                _ => continue,
            };
            let text = String::from_utf8_lossy(&bytes);
            let is_stray =
                |&c: &char| direction_of(c).is_none() && !c.is_whitespace() && c != '\u{feff}';
            let strays: String = text.chars().filter(is_stray).collect();
            if !strays.is_empty() {
                warn(self.app.language().plain_not_a_move(printable(&strays)));
            }
            for direction in text.chars().filter_map(direction_of) {
                self.send(Input::Steer(direction));
                self.print_board()?;
                if self.is_over() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn print_board(&self) -> Result<(), Failure> {
        let (language, view) = (self.app.language(), self.app.view());
        let Some(scene) = &view.scene else { return Ok(()) };
        let snake = &scene.field.snakes()[0];
        let things = scene.field.things().filter_map(|thing| language.plain_thing(thing));
        let head = language.plain_head(snake.head().x + 1, snake.head().y + 1);
        let health = scene.field.health(0).map(|it| language.plain_health(it.left));
        let current =
            snake.is_carried().then(|| language.plain_carried(language.direction(snake.heading())));
        let places: String = things.chain([head]).chain(health).chain(current).collect();
        let status = language.plain_status(snake.score(), places);
        print(plain_board(scene) + &status, language)
    }

    fn print_result(&self) -> Result<(), Failure> {
        let language = self.app.language();
        let Some(mut page) = self.app.results() else { return Ok(()) };
        // Read aloud, how the game ended makes sense of the figures, so it comes first.
        page.body.sort_by_key(|block| match block {
            Block::Text(_) => 0,
            Block::Highlight(_) => 1,
            _ => 2,
        });
        let lines = page.body.into_iter().flat_map(|block| match block {
            Block::Text(text) | Block::Highlight(text) => vec![text],
            Block::Headline { label, value } => vec![language.fact(label, value)],
            Block::Facts(facts) => {
                facts.iter().map(|(label, value)| language.fact(label, value)).collect()
            }
            Block::Stars(_) | Block::TextBox(_) | Block::Invitation(_) | Block::Roster(_) => {
                Vec::new()
            }
        });
        std::iter::once(page.title).chain(lines).try_for_each(|line| print(line, language))
    }
}

fn direction_of(character: char) -> Option<Direction> {
    match Key::Char(character).latin() {
        Key::Char('w') => Some(Direction::Up),
        Key::Char('a') => Some(Direction::Left),
        Key::Char('s') => Some(Direction::Down),
        Key::Char('d') => Some(Direction::Right),
        _ => None,
    }
}
