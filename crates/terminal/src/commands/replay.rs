//! `tanchi replay`: watch a replay, or print its states.

use tanchi_app::{FrontEnd, Launch, Opening};
use tanchi_bots::State;
use tanchi_host::{Disk, Failure, Flags, read_replay};
use tanchi_rules::Playback;

use super::print_json;
use crate::screen;

pub(super) fn run(flags: Flags) -> Result<(), Failure> {
    let replay = read_replay(flags.file()).map_err(|problem| flags.bad_file(problem))?;
    if !flags.is_set("json") && !flags.is_set("trace") {
        let opening = Opening::Replay(Box::new(replay));
        let launch = Launch { opening, reads_settings: false, ..flags.launch(FrontEnd::Terminal)? };
        return screen::run(flags.start(Disk::locate(), launch)?, None, Default::default());
    }
    let mut playback = Playback::new(replay.recording).map_err(|error| flags.unplayable(error))?;
    while !playback.is_finished() {
        if flags.is_set("trace") {
            print_json(&State::from(playback.game()), flags.language)?;
        }
        playback.step();
    }
    print_json(&State::from(playback.game()), flags.language)
}
