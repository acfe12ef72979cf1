//! Decides when the device opens, rests, and is given up for dead.

use std::thread;
use std::time::{Duration, Instant};

use tanchi_sound::Sound;

use crate::feed::Feed;

/// A device that draws nothing for this long has gone. A wireless one can take two seconds to wake.
const STALL: Duration = Duration::from_secs(3);
/// The least time between a failure to open a device and the next try.
const RETRY: Duration = Duration::from_secs(5);

/// Holds a device of type `D` for as long as it is needed and works.
pub(crate) struct Keeper<D: Send + 'static> {
    feed: Feed,
    open: fn(&Feed) -> Option<D>,
    device: Option<Watched<D>>,
    failed_at: Option<Instant>,
}

/// A device, and its last sign of life.
struct Watched<D> {
    _device: D,
    buffers_drawn: u64,
    seen_at: Instant,
}

impl<D: Send + 'static> Keeper<D> {
    /// A keeper that gets its devices from `open`.
    pub(crate) fn new(open: fn(&Feed) -> Option<D>) -> Self {
        Self { feed: Feed::default(), open, device: None, failed_at: None }
    }

    /// Whether there is a device to [`check`](Self::check) on.
    pub(crate) fn is_open(&self) -> bool {
        self.device.is_some()
    }

    /// Passes a request to the mixer, and opens a device if that is now needed.
    pub(crate) fn play(&mut self, sound: Sound, now: Instant) {
        self.feed.play(sound);
        self.check(now);
    }

    /// Closes a device that is idle, outdated or dead, and opens one if there is something to hear.
    pub(crate) fn check(&mut self, now: Instant) {
        if self.has_stalled(now) {
            self.feed.forget_cues();
            self.close();
        } else if self.feed.take_outdated() || self.feed.is_idle() {
            self.close();
        }
        if !self.is_open() && !self.feed.is_silent() {
            self.try_to_open(now);
        }
    }

    /// Turns everything down, and says whether there was anything to fade.
    pub(crate) fn mute(&mut self) -> bool {
        self.feed.play(Sound::Volumes { effects: 0, music: 0 });
        self.is_open() && !self.feed.is_silent()
    }

    fn has_stalled(&mut self, now: Instant) -> bool {
        let Some(watched) = &mut self.device else {
            return false;
        };
        let buffers_drawn = self.feed.buffers_drawn();
        if buffers_drawn != watched.buffers_drawn {
            watched.buffers_drawn = buffers_drawn;
            watched.seen_at = now;
        }
        now - watched.seen_at >= STALL
    }

    fn try_to_open(&mut self, now: Instant) {
        if self.failed_at.is_none_or(|then| now - then >= RETRY) {
            self.device = (self.open)(&self.feed).map(|device| Watched {
                _device: device,
                buffers_drawn: self.feed.buffers_drawn(),
                seen_at: now,
            });
            self.failed_at = self.device.is_none().then_some(now);
        }
        if !self.is_open() {
            self.feed.forget_cues();
        }
    }

    /// Closing never returns if the sound server has died, so it gets a thread that can be spared.
    fn close(&mut self) {
        if let Some(device) = self.device.take() {
            let _ = thread::Builder::new().spawn(move || drop(device));
        }
    }
}

impl<D: Send + 'static> Drop for Keeper<D> {
    fn drop(&mut self) {
        self.close();
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use tanchi_sound::{Cue, Tune};

    use super::*;
    use crate::feed::USUAL_RATE;

    const EAT: Sound = Sound::Cue(Cue::Eat);
    const TITLE: Sound = Sound::Music(Some(Tune::Title));

    thread_local! {
        static TRIES: Cell<u32> = const { Cell::new(0) };
        static PLUGGED_IN: Cell<bool> = const { Cell::new(true) };
    }

    /// A device at its worst: closing it never returns.
    struct Stubborn;

    impl Drop for Stubborn {
        fn drop(&mut self) {
            loop {
                thread::park();
            }
        }
    }

    /// A keeper with a pretend device and a pretend clock.
    struct Bench {
        keeper: Keeper<Stubborn>,
        now: Instant,
    }

    impl Bench {
        fn new(plugged_in: bool) -> Self {
            TRIES.set(0);
            PLUGGED_IN.set(plugged_in);
            let keeper = Keeper::new(|_| {
                TRIES.set(TRIES.get() + 1);
                PLUGGED_IN.get().then(|| Stubborn)
            });
            Self { keeper, now: Instant::now() }
        }

        fn play(&mut self, sound: Sound) {
            self.keeper.play(sound, self.now);
        }

        fn wait(&mut self, seconds: u32) {
            for _ in 0..seconds {
                self.now += Duration::from_secs(1);
                if self.keeper.is_open() {
                    if PLUGGED_IN.get() {
                        self.keeper.feed.fill(&mut vec![0.0; USUAL_RATE as usize], 1);
                    }
                    self.keeper.check(self.now);
                }
            }
        }
    }

    #[test]
    fn a_muted_game_opens_nothing_until_it_is_unmuted() {
        let mut bench = Bench::new(true);
        bench.play(Sound::Volumes { effects: 0, music: 0 });
        bench.play(TITLE);
        bench.play(EAT);
        assert_eq!(TRIES.get(), 0);
        bench.play(Sound::Volumes { effects: 0, music: 10 });
        assert!(bench.keeper.is_open());
    }

    #[test]
    fn the_device_stays_for_music_rests_in_silence_and_comes_back() {
        let mut bench = Bench::new(true);
        bench.play(TITLE);
        bench.wait(6);
        bench.play(Sound::Music(None));
        bench.wait(2);
        assert!(bench.keeper.is_open());
        bench.wait(2);
        assert!(!bench.keeper.is_open());
        assert_eq!(TRIES.get(), 1);
        bench.play(EAT);
        assert!(bench.keeper.is_open());
    }

    #[test]
    fn with_no_device_tries_are_rare_and_cues_are_not_saved_up() {
        let mut bench = Bench::new(false);
        for _ in 0..10 {
            bench.play(EAT);
            assert!(bench.keeper.feed.is_silent());
            bench.wait(1);
        }
        assert_eq!(TRIES.get(), 2);
    }

    #[test]
    fn the_music_moves_to_a_new_default_device_at_the_next_check() {
        let mut bench = Bench::new(true);
        bench.play(TITLE);
        bench.keeper.feed.outdate_device();
        bench.wait(2);
        assert_eq!((TRIES.get(), bench.keeper.is_open()), (2, true));
    }

    #[test]
    fn a_device_that_vanishes_is_given_up_and_a_new_one_is_found() {
        let mut bench = Bench::new(true);
        bench.play(TITLE);
        bench.wait(1);
        PLUGGED_IN.set(false);
        bench.wait(3);
        assert!(!bench.keeper.is_open());
        PLUGGED_IN.set(true);
        bench.wait(5);
        bench.play(EAT);
        assert!(bench.keeper.is_open());
    }
}
