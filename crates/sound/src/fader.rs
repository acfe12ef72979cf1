//! A gain that glides, because any jump in gain is heard as a click.

/// Eases from 0 to 1 with no corner at either end.
pub(crate) fn ease(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A volume control. It starts closed.
#[derive(Default)]
pub(crate) struct Fader {
    position: f32,
    target: f32,
    /// Whole sweeps a second.
    speed: f32,
}

impl Fader {
    /// Heads for a position from 0 to 1, at a pace that would cover the whole range in `seconds`.
    pub(crate) fn glide(&mut self, target: f32, seconds: f32) {
        self.target = target;
        self.speed = 1.0 / seconds;
    }

    /// Goes straight to a position, which is safe only while nothing sounds.
    pub(crate) fn jump(&mut self, position: f32) {
        self.position = position;
        self.target = position;
    }

    /// Whether it lets nothing through, and will stay so.
    pub(crate) fn is_closed(&self) -> bool {
        self.position == 0.0 && self.target == 0.0
    }

    /// Moves on by `tick` seconds and returns the gain.
    pub(crate) fn advance(&mut self, tick: f32) -> f32 {
        let step = self.speed * tick;
        self.position = self.target.clamp(self.position - step, self.position + step);
        // Squared, so that equal steps of the control sound roughly equal.
        self.position * self.position
    }
}
