//! Renders the tunes and cues through the mixer, and measures the samples.

use tanchi_sound::{Cue, Mixer, Song, Sound, Tune};

const RATE: u32 = 48_000;
const TITLE: Sound = Sound::Music(Some(Tune::Title));
const STOP: Sound = Sound::Music(None);
/// The mixer leaves samples below this alone.
const UNSQUEEZED: f32 = 0.65;
/// A jump of this size between samples, 54 dB below full scale, counts as a click.
const CLICK: f32 = 0.002;

fn stage(stage: u32) -> Sound {
    song(Song::Garden, stage)
}

fn song(song: Song, stage: u32) -> Sound {
    Sound::Music(Some(Tune::Play { song, stage }))
}

fn volumes(effects: u8, music: u8) -> Sound {
    Sound::Volumes { effects, music }
}

/// A mixer, and all that its left channel has played.
struct Tape {
    mixer: Mixer,
    samples: Vec<f32>,
}

impl Tape {
    fn of(sounds: &[Sound], seconds: f32) -> Self {
        // The silence in front lets a click at the very start show.
        let mut tape = Self { mixer: Mixer::new(RATE), samples: vec![0.0; 16] };
        tape.then(sounds, seconds);
        tape
    }

    /// Plays on, and returns just the new samples.
    fn then(&mut self, sounds: &[Sound], seconds: f32) -> &[f32] {
        for &sound in sounds {
            self.mixer.play(sound);
        }
        let mut stereo = vec![f32::NAN; 2 * (seconds * RATE as f32) as usize];
        for buffer in stereo.chunks_mut(2 * 441) {
            self.mixer.fill(buffer, 2);
        }
        assert!(stereo.iter().all(|sample| sample.abs() < 1.0));
        let start = self.samples.len();
        self.samples.extend(stereo.iter().step_by(2));
        &self.samples[start..]
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, s| s.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|s| s * s).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The largest discontinuity. The eighth difference all but removes tones below 8 kHz, while
/// it multiplies a jump by 35.
fn worst_jump(samples: &[f32]) -> f32 {
    let difference = |w: &[f32]| {
        w[0] + w[8] - 8.0 * (w[1] + w[7]) + 28.0 * (w[2] + w[6]) - 56.0 * (w[3] + w[5])
            + 70.0 * w[4]
    };
    samples.windows(9).fold(0.0, |worst, w| difference(w).abs().max(worst)) / 35.0
}

/// The tempo from 100 to 155 whose beat best lines the onsets up with themselves.
fn tempo(samples: &[f32]) -> usize {
    const SLICES_A_MINUTE: usize = 60_000;
    let slices = samples.windows(RATE as usize / 50).step_by(RATE as usize / 1000);
    let levels: Vec<f32> = slices.map(peak).collect();
    let onsets: Vec<f32> = levels.windows(6).map(|w| (w[5] - w[0]).max(0.0)).collect();
    let fit = |tempo: &usize| -> f32 {
        let later = &onsets[SLICES_A_MINUTE / tempo..];
        onsets.iter().zip(later).map(|(a, b)| a * b).sum()
    };
    (100..=155).max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or(0)
}

#[test]
fn the_click_detector_notices_a_tune_being_cut_off() {
    let mut samples = Tape::of(&[TITLE], 1.0).samples;
    samples.extend([0.0; 16]);
    assert!(worst_jump(&samples) > CLICK);
}

#[test]
fn every_cue_is_prompt_clean_and_soon_over() {
    for cue in Cue::ALL {
        let mut tape = Tape::of(&[Sound::Cue(cue)], 0.02);
        assert!(peak(&tape.samples) > 0.02, "{cue:?} is late");
        let seconds = match cue {
            Cue::Eat | Cue::Countdown => 1.3,
            Cue::Record => 3.0,
            Cue::Win => 4.6,
            _ => 2.2,
        };
        tape.then(&[], seconds);
        assert!(tape.mixer.is_silent(), "{cue:?} is too long");
        assert_eq!(peak(tape.then(&[], 0.1)), 0.0);
        let (peak, jump) = (peak(&tape.samples), worst_jump(&tape.samples));
        assert!((0.15..UNSQUEEZED).contains(&peak), "{cue:?} peaks at {peak}");
        assert!(jump < CLICK, "{cue:?} jumps by {jump}");
    }
}

#[test]
fn no_two_cues_are_alike() {
    let tapes = Cue::ALL.map(|cue| Tape::of(&[Sound::Cue(cue)], 0.3).samples);
    for (i, tape) in tapes.iter().enumerate() {
        assert!(!tapes[..i].contains(tape), "{:?}", Cue::ALL[i]);
    }
}

#[test]
fn the_tunes_go_round_without_a_click_a_gap_or_a_loud_peak() {
    let songs = Song::ALL.into_iter().filter(|&one| one != Song::Garden);
    let others = songs.flat_map(|one| [(song(one, 1), 102.0), (song(one, 9), 76.0)]);
    for (tune, seconds) in others.chain([(TITLE, 76.0), (stage(1), 128.0), (stage(9), 94.0)]) {
        let samples = Tape::of(&[tune], seconds).samples;
        let (peak, jump) = (peak(&samples), worst_jump(&samples));
        assert!(peak < 0.5, "{tune:?} peaks at {peak}");
        // A square wave is made of jumps.
        let is_square = matches!(tune, Sound::Music(Some(Tune::Play { song: Song::Beeper, .. })));
        assert!(jump < CLICK || is_square, "{tune:?} jumps by {jump}");
        for (i, stretch) in samples.chunks_exact(2 * RATE as usize).enumerate() {
            let level = loudness(stretch);
            assert!((0.025..0.12).contains(&level), "{tune:?}: {level} at {} s", 2 * i);
        }
    }
}

#[test]
fn the_tempo_rises_with_the_stage_up_to_a_cap() {
    for (number, expected) in [(0, 108), (1, 108), (2, 113), (5, 128), (9, 148), (u32::MAX, 148)] {
        let heard = tempo(&Tape::of(&[stage(number)], 12.0).samples);
        assert!(heard.abs_diff(expected) <= 1, "stage {number}: {heard}");
    }
}

#[test]
fn every_song_is_its_own_and_follows_the_stage() {
    let openings = Song::ALL.map(|one| Tape::of(&[song(one, 1)], 3.0).samples);
    for (place, one) in Song::ALL.into_iter().enumerate() {
        assert!(!openings[..place].contains(&openings[place]), "{one:?}");
        assert!(Tape::of(&[song(one, 2)], 3.0).samples != openings[place], "{one:?}");
    }
}

#[test]
fn another_song_takes_over_from_its_top() {
    let mut tape = Tape::of(&[song(Song::Beeper, 1)], 1.3);
    tape.then(&[song(Song::Sea, 1)], 1.0);
    tape.then(&[song(Song::Beeper, 1)], 3.0);
    let mut alone = Tape::of(&[song(Song::Beeper, 1)], 3.0);
    assert!(tape.then(&[], 1.0) == alone.then(&[], 1.0));
}

#[test]
fn every_beep_is_a_prompt_dry_square_wave_of_its_own() {
    let mut heard = Vec::new();
    for cue in Cue::ALL {
        let mut tape = Tape::of(&[Sound::Beep(cue)], 0.005);
        // A sine wave's loudness is 0.71 of its peak, and a perfect square's is all of it.
        let note = tape.then(&[], 0.03);
        assert!((0.15..0.2).contains(&peak(note)), "{cue:?} peaks at {}", peak(note));
        assert!(loudness(note) / peak(note) > 0.8, "{cue:?} isn't square");
        tape.then(&[], 2.0);
        assert!(tape.mixer.is_silent(), "{cue:?} is too long");
        assert!(!heard.contains(&tape.samples), "{cue:?}");
        heard.push(tape.samples);
    }
    assert!(Tape::of(&[Sound::Beep(Cue::Eat)], 0.1).mixer.is_silent());
}

#[test]
fn a_new_stage_quickens_the_tune_that_is_playing() {
    let mut tape = Tape::of(&[stage(1)], 1.0);
    tape.then(&[stage(4)], 4.0);
    assert!(tempo(tape.then(&[], 12.0)).abs_diff(123) <= 1);
}

#[test]
fn asking_again_for_the_same_tune_changes_nothing() {
    for tune in [TITLE, stage(3)] {
        let (mut asked, mut left) = (Tape::of(&[tune], 1.0), Tape::of(&[tune], 1.0));
        assert!(asked.then(&[tune], 1.0) == left.then(&[], 1.0));
    }
}

#[test]
fn a_pause_keeps_the_place_and_the_title_does_not() {
    let unbroken = Tape::of(&[stage(1)], 8.0).samples;
    // Whether a second of sound is the unbroken tune's from about this moment.
    let matches = |heard: &[f32], seconds: f32| {
        let start = (seconds * RATE as f32) as usize;
        let same = |(a, b): (&f32, &f32)| (a - b).abs() < 0.002;
        (start - 100..start + 100).any(|at| heard.iter().zip(&unbroken[at..]).all(same))
    };
    let mut tape = Tape::of(&[stage(1)], 3.0);
    tape.then(&[STOP], 2.0);
    assert!(tape.mixer.is_silent());
    tape.then(&[stage(1)], 2.0);
    assert!(matches(tape.then(&[], 1.0), 3.0 + 0.3 + 2.0));
    tape.then(&[TITLE], 1.0);
    tape.then(&[stage(1)], 2.0);
    assert!(matches(tape.then(&[], 1.0), 2.0));
}

#[test]
fn no_request_clicks_whatever_it_interrupts() {
    let requests = [
        TITLE,
        stage(1),
        stage(7),
        song(Song::Temple, 1),
        STOP,
        volumes(0, 0),
        volumes(100, 0),
        volumes(0, 100),
        volumes(30, 30),
        Sound::Cue(Cue::Eat),
        Sound::Cue(Cue::Crash),
    ];
    for first in requests {
        for second in requests {
            for gap in [0.013, 0.37] {
                let mut tape = Tape::of(&[stage(1), Sound::Cue(Cue::Go)], 0.2);
                tape.then(&[first], gap);
                tape.then(&[second], 0.35);
                let jump = worst_jump(&tape.samples);
                assert!(jump < CLICK, "{first:?}, {gap} s, {second:?}: {jump}");
            }
        }
    }
}

#[test]
fn a_pile_of_cues_never_clips() {
    let mut tape = Tape::of(&[stage(9), volumes(255, 255)], 0.5);
    for _ in 0..200 {
        tape.then(&Cue::ALL.map(Sound::Cue), 0.0034);
    }
    assert!((UNSQUEEZED..=0.95).contains(&peak(&tape.samples)));
    tape.then(&[STOP], 5.0);
    assert!(tape.mixer.is_silent());
}

#[test]
fn each_volume_governs_only_its_own_sounds() {
    let level = |volumes, sound| loudness(&Tape::of(&[volumes, sound], 2.0).samples);
    let crash = Sound::Cue(Cue::Crash);
    for (sound, alone, half, off) in [
        (crash, volumes(100, 0), volumes(50, 100), volumes(0, 100)),
        (TITLE, volumes(0, 100), volumes(100, 50), volumes(100, 0)),
    ] {
        let full = level(volumes(100, 100), sound);
        assert_eq!(level(alone, sound), full);
        assert!((level(half, sound) / full - 0.25).abs() < 0.02);
        assert!(Tape::of(&[off, sound], 0.0).mixer.is_silent());
    }
}

#[test]
fn muting_is_prompt_and_unmuting_brings_back_only_the_music() {
    let mut tape = Tape::of(&[TITLE, Sound::Cue(Cue::Win)], 0.5);
    tape.then(&[volumes(0, 0)], 0.07);
    assert_eq!(peak(tape.then(&[], 1.5)), 0.0);
    assert!(tape.mixer.is_silent());
    assert_eq!(peak(tape.then(&[volumes(100, 0)], 0.5)), 0.0);
    assert!(peak(tape.then(&[volumes(100, 100)], 0.5)) > 0.05);
}

#[test]
fn forgotten_cues_never_play() {
    let mut tape = Tape::of(&[Sound::Cue(Cue::Win)], 0.0);
    tape.mixer.forget_cues();
    assert_eq!(peak(tape.then(&[volumes(80, 80)], 0.5)), 0.0);
}

#[test]
fn any_rate_and_any_number_of_channels_will_do() {
    for rate in [8_000, 44_100, 192_000] {
        for channels in [1, 2, 6] {
            let mut mixer = Mixer::new(RATE);
            mixer.play(Sound::Cue(Cue::Go));
            mixer.set_sample_rate(rate);
            let mut out = vec![f32::NAN; rate as usize * channels];
            mixer.fill(&mut out, channels);
            for channel in 0..channels {
                let samples: Vec<f32> = out[channel..].iter().step_by(channels).copied().collect();
                assert_eq!(loudness(&samples) > 0.01, channel < 2);
                let end = samples.iter().rposition(|s| s.abs() > 0.02);
                assert!(end.is_none_or(|end| (0.4..0.7).contains(&(end as f32 / rate as f32))));
            }
        }
    }
}
