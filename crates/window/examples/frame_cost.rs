//! Measures one frame's layout and tessellation with a 2,000-cell snake. Build it for release.

use std::error::Error;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Pos2, RawInput, Rect, Vec2, vec2};
use tanchi_app::{App, FrontEnd, GameOptions, Language, Launch, Memory, Opening};
use tanchi_rules::{Mode, Size};
use tanchi_window::Window;

const LENGTH: usize = 2000;
const WARM_UP: usize = 30;
const FRAMES: usize = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    for (name, size, scale) in
        [("1200x720", vec2(1200.0, 720.0), 1.0), ("3840x2160", vec2(1920.0, 1080.0), 2.0)]
    {
        let (app, now) = grown_snake()?;
        let (times, vertices) = frame_times(app, now, size, scale);
        let ms = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1000.0;
        println!(
            "{name}: median {:.2} ms, 95th percentile {:.2} ms, {vertices} vertices",
            ms(50),
            ms(95)
        );
    }
    Ok(())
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
    let mut app = App::new(Memory::default(), launch).map_err(|error| format!("{error:?}"))?;
    let mut now = Duration::ZERO;
    while app.view().scene.ok_or("no board")?.field.snakes()[0].length() < LENGTH {
        now = app.next_wake().ok_or("the autopilot stopped")?;
        app.tick(now);
        app.take_effects();
    }
    Ok((app, now))
}

/// The sorted times of frames at 60 a second, and the vertices in the last of them.
fn frame_times(app: App, start: Duration, size: Vec2, scale: f32) -> (Vec<Duration>, usize) {
    let ctx = Context::default();
    let mut window = Window::new(&ctx, app);
    let (mut times, mut vertices) = (Vec::new(), 0);
    for frame in 0..WARM_UP + FRAMES {
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size / ctx.zoom_factor())),
            time: Some(start.as_secs_f64() + frame as f64 / 60.0),
            ..RawInput::default()
        };
        input
            .viewports
            .values_mut()
            .for_each(|viewport| viewport.native_pixels_per_point = Some(scale));
        let began = Instant::now();
        let mut output = ctx.run_ui(input, |ui| window.show(ui));
        let primitives =
            ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        times.push(began.elapsed());
        output.textures_delta.clear();
        let meshes = primitives.iter().filter_map(|clipped| match &clipped.primitive {
            eframe::epaint::Primitive::Mesh(mesh) => Some(mesh.vertices.len()),
            _ => None,
        });
        vertices = meshes.sum();
    }
    times.drain(..WARM_UP);
    times.sort();
    (times, vertices)
}
