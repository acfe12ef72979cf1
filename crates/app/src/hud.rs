//! The view: the board, and the figures and buttons round it.

use std::time::Duration;

use tanchi_levels::campaign;
use tanchi_rules::{Field, Status, limits};

use crate::app::App;
use crate::command::{Command, Screen};
use crate::motion::Motion;
use crate::play::{Phase, Play};
use crate::settings::{Face, Theme};
use crate::store::{Occasion, Replay};
use crate::text::clock_time;
use crate::view::{Backdrop, Banner, BannerKind, Look, Scene, Stat, Timeline, View};

const CELEBRATION: Duration = Duration::from_secs(4);

impl App {
    /// What to draw, as of the latest input or tick.
    pub fn view(&self) -> View<'_> {
        let settings = &self.settings;
        let is_drawable = Theme::offered(self.face).contains(&settings.theme);
        let mut view = View {
            backdrop: self.backdrop(),
            language: self.language(),
            look: Look {
                theme: if is_drawable { settings.theme } else { Theme::Garden },
                snake_colour: settings.snake_colour,
                food_colour: settings.food_colour,
                grid: settings.grid,
                reduced_motion: settings.reduced_motion,
                pad: settings.pad,
            },
            scene: None,
            canvas: None,
            caption: String::new(),
            stats: Vec::new(),
            banner: None,
            buttons: self.buttons().into_iter().map(|command| self.item(command)).collect(),
            timeline: None,
            page: self.page(),
            notice: self.notices.shown(),
            is_moving: false,
        };
        match view.backdrop {
            Backdrop::Title => self.show_title(&mut view),
            Backdrop::Play => self.show_play(&mut view),
            Backdrop::Replay => self.show_replay(&mut view),
            Backdrop::Watch => self.show_watch(&mut view),
            Backdrop::Editor => self.show_editor(&mut view),
        }
        view
    }

    fn buttons(&self) -> Vec<Command> {
        let [slower, faster] = [false, true].map(|faster| Command::Speed { faster });
        let [step_back, step_on] = [false, true].map(|forward| Command::Nudge { forward });
        let mut buttons = match self.backdrop() {
            Backdrop::Title => Vec::new(),
            Backdrop::Play => vec![Command::Start, Command::Pause, Command::Back, Command::Quit],
            Backdrop::Replay => {
                // In twos, as a window sets them out.
                vec![
                    Command::Pause,
                    Command::RaceGhost,
                    step_back,
                    step_on,
                    slower,
                    faster,
                    Command::Export,
                    Command::Back,
                ]
            }
            Backdrop::Watch => vec![Command::Pause, slower, faster, Command::Back],
            Backdrop::Editor => crate::editor::buttons(),
        };
        buttons.retain(|&command| self.is_offered(command));
        buttons
    }

    /// Whether a command makes any sense in this front end.
    pub(crate) fn is_offered(&self, command: Command) -> bool {
        match command {
            Command::Quit => self.face != Face::Web,
            Command::CopyLink => self.face == Face::Web,
            Command::OpenFile => self.face != Face::Terminal,
            _ => true,
        }
    }

    fn show_scene<'a>(&self, view: &mut View<'a>, field: &'a Field, motion: &Motion) {
        view.scene = Some(motion.scene(field, self.settings.snake_colour, self.now));
        view.is_moving = motion.is_moving(self.now);
    }

    fn show_title<'a>(&'a self, view: &mut View<'a>) {
        if let Some(demo) = &self.title_demo {
            self.show_scene(view, demo.field(), &demo.motion);
            view.is_moving = demo.tempo.due().is_some();
        }
    }

    fn show_watch<'a>(&'a self, view: &mut View<'a>) {
        let Some(demo) = &self.watched else { return };
        let (language, field) = (self.language(), demo.field());
        self.show_scene(view, field, &demo.motion);
        view.caption = language.captioned(language.autopilot(), language.rules(field.rules()));
        view.stats = self.stats(field, None, None);
        view.stats.push(Stat::new(language.steps(), field.steps()));
        view.stats.push(Stat::new(language.speed(), demo.tempo.label()));
        view.banner = field
            .is_over()
            .then(|| Banner::new(BannerKind::Prompt, language.ending(field), String::new()));
    }

    fn show_replay<'a>(&'a self, view: &mut View<'a>) {
        let Some(viewer) = &self.viewer else { return };
        let (language, field, replay) = (self.language(), viewer.field(), &viewer.replay);
        self.show_scene(view, field, &viewer.motion);
        let whose = language.replay_of(language.player_name(&replay.notes.name));
        view.caption = language.captioned(whose, self.caption_of(replay));
        view.stats = self.stats(field, None, Some(viewer.played()));
        view.stats.push(Stat::new(language.speed(), viewer.tempo.label()));
        view.timeline = Some(Timeline { step: field.steps(), steps: replay.recording.steps });
    }

    fn show_play<'a>(&'a self, view: &mut View<'a>) {
        let Some(play) = &self.play else { return };
        self.show_scene(view, play.field(), &play.motion);
        view.caption = self.language().game(play.field().rules(), &play.notes);
        let own = if play.notes.assisted { 0 } else { play.field().snakes()[0].score() };
        view.stats =
            self.stats(play.field(), Some(play.best.max(own)), Some(play.played(self.now)));
        view.banner = self
            .banner(play)
            .filter(|_| self.screens.top().screen == Screen::Backdrop(Backdrop::Play));
        view.stats
            .extend(play.ghost_score().map(|score| Stat::new(self.language().ghost(), score)));
        if let Occasion::Campaign(id) = &play.notes.occasion
            && let Some(level) = campaign::find(id)
        {
            view.stats.push(Stat::new(
                self.language().steps_and_par(),
                format!("{}/{}", play.field().steps(), level.par),
            ));
        }
        if let Some(scene) = &mut view.scene {
            self.dress(scene, play);
            view.is_moving |=
                scene.celebration.is_some() || matches!(play.phase(), Phase::Countdown { .. });
        }
        if play.phase() == Phase::Paused {
            // A pause is a still picture, of the snakes where they really are.
            view.scene
                .iter_mut()
                .for_each(|scene| (scene.glide, scene.moments) = (1.0, Vec::new()));
            view.is_moving = false;
        }
    }

    /// Adds what only a live game has.
    fn dress<'a>(&self, scene: &mut Scene<'a>, play: &'a Play) {
        let field = play.field();
        let introduces = field.rules().is_versus()
            && !matches!(play.phase(), Phase::Running | Phase::Ended { .. });
        for (seat, look) in scene.snakes.iter_mut().enumerate() {
            look.looking = play.queued_turn(seat).unwrap_or(look.looking);
            look.label =
                (introduces && look.visible).then(|| self.language().seat(field.rules(), seat));
        }
        scene.hint = play.hint();
        scene.ghost = (play.ghost.as_ref())
            .filter(|ghost| ghost.playback.recording().steps >= field.steps())
            .map(|ghost| (&ghost.playback.game().field().snakes()[0], ghost.motion.vacated(0)));
        let deserves_it = field.status() == Status::Won
            || self.outcome.as_ref().is_some_and(|outcome| outcome.is_record);
        if let Phase::Ended { at } = play.phase() {
            scene.celebration =
                Some(self.now.saturating_sub(at)).filter(|&age| deserves_it && age < CELEBRATION);
        }
    }

    fn stats(&self, field: &Field, best: Option<u32>, played: Option<Duration>) -> Vec<Stat> {
        let (language, rules, snake) = (self.language(), field.rules(), &field.snakes()[0]);
        let time = played.map(|played| Stat::new(language.time(), clock_time(played)));
        if rules.is_versus() {
            let seats = field.snakes().iter().zip(field.wins()).enumerate().map(
                |(seat, (snake, &wins))| {
                    let length =
                        if snake.is_alive() { snake.length().to_string() } else { "-".into() };
                    let value = format!("{length} {}", language.round_won().repeat(wins.into()))
                        .trim_end()
                        .to_owned();
                    Stat { seat: Some(seat), ..Stat::new(language.seat(rules, seat), value) }
                },
            );
            let left = Stat::new(
                language.steps_left(),
                limits::ROUND_STEPS.saturating_sub(field.round_steps()),
            );
            return seats
                .chain([Stat::new(language.round(), field.round()), left])
                .chain(time)
                .collect();
        }
        [
            Some(Stat::new(language.score(), snake.score())),
            best.map(|best| Stat::new(language.best(), best)),
            rules.goal.map(|goal| Stat::new(language.goal(), format!("{}/{goal}", snake.foods()))),
            Some(Stat::new(language.length(), snake.length())),
            Some(Stat::new(language.stage(), field.stage())),
            time,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(crate) fn caption_of(&self, Replay { recording, notes, .. }: &Replay) -> String {
        self.language().game(&recording.rules, notes)
    }
}
