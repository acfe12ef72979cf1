//! Curves for animations. Each takes a progress from 0 to 1, and clamps it.

/// Starts and ends gently.
pub(crate) fn smooth(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Starts fast and slows down.
pub(crate) fn out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// Goes a little past 1 and settles back.
pub(crate) fn pop(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + t * t * (3.0 * t + 2.0)
}

/// Rises from 0 to 1 and falls again.
pub(crate) fn hump(progress: f32) -> f32 {
    smooth(1.0 - (2.0 * progress - 1.0).abs())
}

/// A number from 0 to 1 that looks random but is always the same, so that decoration needs no
/// state and never touches the game's generator.
pub(crate) fn scatter(item: u32, trait_of_it: u32) -> f32 {
    let mut bits = item.wrapping_mul(0x9E37_79B9) ^ trait_of_it.wrapping_mul(0x85EB_CA6B);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
