//! The part of a game's state that tells what the level asks for.

use serde::Serialize;
use tanchi_rules::{Exit, Field, Goal, Progress};

/// Each field appears only in games that use it.
#[derive(Serialize)]
pub(crate) struct QuestState {
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<GoalState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unripe: Option<Vec<[u16; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exit: Option<ExitState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    boss: Option<BossState>,
}

#[derive(Serialize)]
struct BossState {
    name: &'static str,
    done: u32,
    needed: u32,
}

#[derive(Serialize)]
struct GoalState {
    kind: &'static str,
    done: u32,
    needed: u32,
}

#[derive(Serialize)]
struct ExitState {
    cell: [u16; 2],
    open: bool,
}

impl From<&Field> for QuestState {
    fn from(field: &Field) -> Self {
        // A game of the first edition prints what it always has.
        let goal = field.rules().goal_in_play().filter(|_| field.rules().edition() > 1);
        let kind = goal.map(|goal| match goal {
            Goal::Eat(_) => "eat",
            Goal::All => "all",
            Goal::InOrder => "order",
            Goal::Survive(_) => "survive",
        });
        Self {
            goal: (kind.zip(field.progress())).map(|(kind, Progress { done, needed })| GoalState {
                kind,
                done,
                needed,
            }),
            unripe: (goal == Some(Goal::InOrder))
                .then(|| field.unripe().map(|it| [it.cell.x, it.cell.y]).collect()),
            exit: (field.exit())
                .map(|Exit { cell, is_open }| ExitState { cell: [cell.x, cell.y], open: is_open }),
            steps_left: field.steps_left(),
            boss: (field.rules().boss.zip(field.boss_progress())).map(
                |(boss, Progress { done, needed })| BossState { name: boss.id(), done, needed },
            ),
        }
    }
}
