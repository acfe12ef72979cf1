//! When the stage rises, and how fast each stage is.

use crate::rules::Rules;

/// No speed-up makes a step shorter than this.
const FASTEST_MS: u32 = 40;

pub(crate) struct Pace {
    pub(crate) stages: Stages,
    pub(crate) speed: Speed,
}

pub(crate) enum Stages {
    AfterFoods(&'static [u32]),
    EveryFoods(u32),
    EveryPoints(u32),
}

/// Arrays hold the first stage's figure for each difficulty.
pub(crate) enum Speed {
    Period {
        first_ms: [u32; 3],
        less_each_stage: u32,
    },
    /// One more step a second at each stage.
    StepsASecond {
        first: [u32; 3],
    },
}

impl Rules {
    /// The stage of a snake that has eaten and scored this much.
    pub(crate) fn stage(&self, foods: u32, score: u32) -> u32 {
        let rises = match self.mode.row().pace.as_ref().map(|pace| &pace.stages) {
            Some(Stages::EveryPoints(points)) => score / points,
            // The other stages only count speed-ups, and a constant speed has none.
            _ if self.constant_step_ms.is_some() => 0,
            Some(Stages::AfterFoods(marks)) => marks.partition_point(|&mark| mark <= foods) as u32,
            Some(Stages::EveryFoods(count)) => foods / count,
            None => 0,
        };
        self.first_stage.saturating_add(rises)
    }

    /// The milliseconds that a step takes at `stage`, or `None` where keys make the steps.
    pub fn step_ms(&self, stage: u32) -> Option<u32> {
        let rises = stage.saturating_sub(1);
        let difficulty = self.difficulty as usize;
        let by_stage = match self.mode.row().pace.as_ref()?.speed {
            Speed::Period { first_ms, less_each_stage } => {
                first_ms[difficulty].saturating_sub(less_each_stage.saturating_mul(rises))
            }
            Speed::StepsASecond { first } => 1000 / first[difficulty].saturating_add(rises),
        };
        Some(self.constant_step_ms.unwrap_or(by_stage.max(FASTEST_MS)))
    }
}
