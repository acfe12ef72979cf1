//! Who steers a seat.

use tanchi_app::Driver;
use tanchi_rules::Mode;

use crate::rig::{Rig, mode};

#[test]
fn the_autopilot_takes_a_persons_seat_until_they_steer() {
    let mut rig = Rig::game(mode(Mode::Classic));
    let driver = |rig: &mut Rig| rig.app.view().scene.unwrap().snakes[0].driver;
    assert_eq!(driver(rig.press("o")), Driver::Computer);
    assert_eq!(driver(rig.press("Up")), Driver::Person);
}
