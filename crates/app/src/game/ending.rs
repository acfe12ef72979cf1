//! The moments just after a game has ended.

use std::time::Duration;

/// How long the last step is left on screen, and keys ignored, before the result comes.
pub(crate) const AFTERMATH: Duration = Duration::from_millis(700);
const CELEBRATION: Duration = Duration::from_secs(4);

/// How long ago a triumph was, for as long as it is celebrated.
pub(crate) fn celebration(at: Duration, now: Duration) -> Option<Duration> {
    Some(now.saturating_sub(at)).filter(|&age| age < CELEBRATION)
}
