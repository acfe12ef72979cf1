//! The device on Linux: PulseAudio (which PipeWire also speaks), or failing that ALSA.

use std::ffi::{c_char, c_int, c_void};

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::feed::{Feed, USUAL_RATE};

const CHANNELS: u32 = 2;
/// Short enough for a cue to feel immediate, long enough to ride out a busy moment.
const LATENCY_MILLISECONDS: u32 = 60;

/// Starts a device that plays from `feed` until it is dropped.
pub(crate) fn open(feed: &Feed) -> Option<Device<f32>> {
    feed.prepare(USUAL_RATE);
    // The back ends are named, or miniaudio would settle for one that plays into nothing.
    start(Backend::PulseAudio, feed.clone()).ok().or_else(|| {
        hush_alsa();
        start(Backend::Alsa, feed.clone()).ok()
    })
}

fn start(backend: Backend, feed: Feed) -> MaResult<Device<f32>> {
    // miniaudio queues three periods with ALSA, but only one with PulseAudio.
    let periods = if backend == Backend::Alsa { 3 } else { 1 };
    let context = ContextBuilder::new().preferred_backends([backend]).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(CHANNELS)
        .sample_rate(SampleRate::try_from(USUAL_RATE)?)
        .period_size_millis(LATENCY_MILLISECONDS / periods)
        .fixed_callback_size(false)
        .with_callback(move |_, out| feed.fill(out, CHANNELS as usize))?;
    device.device_start()?;
    Ok(device)
}

/// Stops libasound from printing its complaints to standard error, over the game.
#[expect(unsafe_code, reason = "only a C call does this, into a library that may be absent")]
fn hush_alsa() {
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    type SetHandler = unsafe extern "C" fn(Handler) -> c_int;
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }

    // SAFETY: both names end in NUL and both results are checked. The library is never closed,
    // so the function stays valid and the handler stays set. `SetHandler` is the declaration in
    // alsa/error.h, less the handler's variadic tail, which on Linux a callee may leave unread.
    unsafe {
        let library = libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_NOW);
        if library.is_null() {
            return;
        }
        let symbol = libc::dlsym(library, c"snd_lib_error_set_handler".as_ptr());
        if !symbol.is_null() {
            std::mem::transmute::<*mut c_void, SetHandler>(symbol)(ignore);
        }
    }
}
