//! Measures one frame's layout and tessellation with a 2,000-cell snake, in every scenery, theme
//! and skin. Build it for release.

use std::error::Error;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Pos2, RawInput, Rect, Vec2, vec2};
use tanchi_app::{
    App, Choice, Command, Folder, FrontEnd, GameOptions, Input, Language, Launch, Memory, Opening,
    Scenery, SnakeSkin, Theme,
};
use tanchi_rules::{Mode, Size};
use tanchi_window::Window;

const LENGTH: usize = 2000;
const WARM_UP: usize = 30;
const FRAMES: usize = 300;

fn main() -> Result<(), Box<dyn Error>> {
    for (name, size, scale) in
        [("1200x720", vec2(1200.0, 720.0), 1.0), ("3840x2160", vec2(1920.0, 1080.0), 2.0)]
    {
        let (app, now) = grown_snake()?;
        let ctx = Context::default();
        let mut screen = Screen { window: Window::new(&ctx, app), ctx, size, scale, now };
        for (look, choices) in looks() {
            for choice in choices {
                screen.window.send(Input::Command(Command::Choose(choice)));
            }
            let (first, _) = screen.frame();
            (0..WARM_UP).for_each(|_| _ = screen.frame());
            let mut frames: Vec<_> = (0..FRAMES).map(|_| screen.frame()).collect();
            frames.sort();
            let [(median, vertices), (slow, _)] =
                [50, 95].map(|percent| frames[FRAMES * percent / 100]);
            let [first, median, slow] =
                [first, median, slow].map(|time| time.as_secs_f64() * 1000.0);
            println!(
                "{name} {look:9}: median {median:.2} ms, 95th percentile {slow:.2} ms, \
                 first {first:.2} ms, {vertices} vertices"
            );
        }
    }
    Ok(())
}

/// Each look's name, and the settings that make it.
fn looks() -> impl Iterator<Item = (&'static str, [Choice; 2])> {
    let look = |name, theme, scenery| (name, [Choice::Theme(theme), Choice::Scenery(scenery)]);
    let sceneries = Scenery::ALL.map(|scenery| look(scenery.id(), Theme::Garden, Some(scenery)));
    let themes = Theme::offered(FrontEnd::Window).iter().filter(|&&theme| theme != Theme::Garden);
    let wear =
        |&skin: &SnakeSkin| (skin.id(), [Choice::Theme(Theme::Garden), Choice::Skin(Some(skin))]);
    let themes = themes.map(move |&theme| look(theme.id(), theme, None));
    sceneries.into_iter().chain(themes).chain(SnakeSkin::ALL.iter().map(wear))
}

/// The autopilot's game, played until its snake is long enough, and the time that has reached.
fn grown_snake() -> Result<(App, Duration), Box<dyn Error>> {
    let (mode, board) = (Some(Mode::Steady), Some(Size::new(60, 36)));
    let game = GameOptions { mode, board, seed: Some(1), ..GameOptions::default() };
    let launch = Launch {
        game,
        opening: Opening::Watch,
        ..Launch::new(FrontEnd::Window, Language::English)
    };
    let mut app = App::new(with_every_star(), launch).map_err(|error| format!("{error:?}"))?;
    let mut now = Duration::ZERO;
    while app.view().scene.ok_or("no board")?.field.snakes()[0].length() < LENGTH {
        now = app.next_wake().ok_or("the autopilot stopped")?;
        app.tick(now);
        app.take_effects();
    }
    Ok((app, now))
}

fn with_every_star() -> Memory {
    let (disk, result) = (Memory::default(), br#"{"version":1,"best":{"stars":3,"steps":1}}"#);
    let file = |level| ((Folder::Progress, format!("level-{level}.json")), result.to_vec());
    disk.0.borrow_mut().files.extend((0..100).map(file));
    disk
}

/// A window that is drawn 60 times a second.
struct Screen {
    ctx: Context,
    window: Window,
    size: Vec2,
    scale: f32,
    now: Duration,
}

impl Screen {
    /// The time that the next frame takes, and the vertices in it.
    fn frame(&mut self) -> (Duration, usize) {
        self.now += Duration::from_secs(1) / 60;
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size / self.ctx.zoom_factor())),
            time: Some(self.now.as_secs_f64()),
            ..RawInput::default()
        };
        for viewport in input.viewports.values_mut() {
            viewport.native_pixels_per_point = Some(self.scale);
        }
        let began = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.window.show(ui));
        let primitives =
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        let time = began.elapsed();
        output.textures_delta.clear();
        let meshes = primitives.iter().filter_map(|clipped| match &clipped.primitive {
            eframe::epaint::Primitive::Mesh(mesh) => Some(mesh.vertices.len()),
            _ => None,
        });
        (time, meshes.sum())
    }
}
