//! Whether colours stand out from one another, as xterm shows them.

use ratatui_core::style::Color;
use tanchi_app::{Look, Outfit, Scenery, Snack, SnakeSkin};

use super::*;
use crate::draw::colour::Paint;
use crate::draw::masonry::Piece;
use crate::draw::painter::HALO;

/// The least ratio of lightness, as the web's guidelines define it.
const LEAST_CONTRAST: f64 = 2.0;
/// The least distance in CIELAB, where about 2 can just be seen.
const LEAST_DISTANCE: f64 = 35.0;
/// A wall has its size and its texture to go by too.
const LEAST_WALL_DISTANCE: f64 = 18.0;

/// Red, green and blue, from 0 to 1 in proportion to the light.
fn light_of(colour: Color) -> [f64; 3] {
    const BASIC: [u32; 16] = [
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
        0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    ];
    let rgb = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index @ 0..16) => [16, 8, 0].map(|by| (BASIC[index as usize] >> by) as u8),
        Color::Indexed(index @ 16..232) => {
            [36, 6, 1].map(|place| [0, 95, 135, 175, 215, 255][(index as usize - 16) / place % 6])
        }
        Color::Indexed(grey) => [8 + 10 * (grey - 232); 3],
        other => panic!("{other:?} is no colour of a palette"),
    };
    rgb.map(|value| match f64::from(value) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    })
}

/// CIE's X, Y and Z, each as a share of white's.
fn xyz(colour: Color) -> [f64; 3] {
    let [red, green, blue] = light_of(colour);
    [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]
        .map(|row| row[0] * red + row[1] * green + row[2] * blue)
}

fn contrast(one: Color, other: Color) -> f64 {
    let ratio = (xyz(one)[1] + 0.05) / (xyz(other)[1] + 0.05);
    ratio.max(ratio.recip())
}

fn distance(one: Color, other: Color) -> f64 {
    let lab = |colour| {
        let curve =
            |share: f64| if share > 0.008856 { share.cbrt() } else { 7.787 * share + 0.1379 };
        let [x, y, z] = xyz(colour).map(curve);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    };
    lab(one).iter().zip(lab(other)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

/// Every palette that a game can have: each snake alone, and all six together.
fn palettes() -> Vec<(String, Palette, usize)> {
    let usual = app_after(Language::English, &[]).view().look;
    let mut palettes = Vec::new();
    let crews = SnakeColour::ALL[..4].chunks(1).chain([&SnakeColour::ALL[..]]);
    for (crew, scenery) in crews.flat_map(|crew| Scenery::ALL.map(|scenery| (crew, scenery))) {
        for food_colour in FoodColour::ALL {
            for depth in [Depth::Sixteen, Depth::Indexed, Depth::True] {
                let palette = Palette::of(Look { scenery, food_colour, ..usual }, crew, depth);
                palettes.push((format!("{scenery:?} {depth:?}"), palette, crew.len()));
            }
        }
    }
    palettes
}

const WALLS: [Wall; 6] = [
    Wall::Border,
    Wall::First,
    Wall::Second(Piece::Small),
    Wall::Second(Piece::Tall),
    Wall::Second(Piece::Wide),
    Wall::Brick,
];

/// Each shade that the ground takes.
fn grounds(palette: &Palette) -> Vec<Paint> {
    let halos = WALLS.iter().filter_map(|&wall| palette.material(wall).halo);
    halos.map(|halo| palette.ground[0].tinted(halo, HALO)).chain(palette.ground).collect()
}

#[test]
fn every_snake_and_food_colour_stands_out_in_every_scenery_at_every_depth() {
    let mut faint = BTreeSet::new();
    for (name, palette, seats) in palettes() {
        let snakes = &palette.snakes[..seats];
        let paints = snakes.iter().flat_map(|snake| [snake.head, snake.body]);
        for paint in paints.chain([palette.food]) {
            for ground in grounds(&palette) {
                let [own, ground] = [paint, ground].map(|paint| paint.at(palette.depth));
                let (contrast, distance) = (contrast(own, ground), distance(own, ground));
                if contrast < LEAST_CONTRAST || distance < LEAST_DISTANCE {
                    faint
                        .insert(format!("{name}: {own} on {ground}, {contrast:.2}, {distance:.0}"));
                }
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn every_skin_and_snack_stands_out_in_every_scenery_at_every_depth() {
    let (usual, mut faint) = (app_after(Language::English, &[]).view().look, BTreeSet::new());
    for (&skin, &snack) in SnakeSkin::ALL.iter().zip(Snack::ALL) {
        let outfit = Outfit { skin: Some(skin), snack: Some(snack) };
        for depth in [Depth::Sixteen, Depth::Indexed, Depth::True] {
            for scenery in Scenery::ALL {
                let palette = Palette::of(Look { scenery, outfit, ..usual }, &[], depth);
                let snake = palette.snakes[0];
                for paint in snake.coat.unwrap().rhythm.iter().chain([&snake.head, &palette.food]) {
                    let [own, ground] = [*paint, palette.ground[1]].map(|paint| paint.at(depth));
                    if contrast(own, ground) < LEAST_CONTRAST {
                        faint.insert(format!("{scenery:?}: {own} on {ground}"));
                    }
                }
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn every_wall_differs_from_the_ground_and_from_every_snake() {
    let mut alike = BTreeSet::new();
    for (name, palette, seats) in palettes() {
        for wall in WALLS {
            let material = palette.material(wall);
            let snakes = palette.snakes[..seats].iter().filter(|_| !palette.shades(material));
            for other in snakes.map(|snake| snake.body).chain(grounds(&palette)) {
                let [own, other] = [material.outline(), other].map(|paint| paint.at(palette.depth));
                let distance = distance(own, other);
                if distance < LEAST_WALL_DISTANCE {
                    alike.insert(format!("{name}: {wall:?} {own} and {other}, {distance:.0}"));
                }
            }
        }
    }
    assert!(alike.is_empty(), "{alike:#?}");
}
