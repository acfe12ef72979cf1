//! The device on Windows, macOS and the web.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, Stream};

use crate::feed::Feed;

/// Starts a device that plays from `feed` until it is dropped.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn open(feed: &Feed) -> Option<Stream> {
    open_and_watch(feed, |_| {})
}

/// Starts a device that plays from `feed`, and calls `watch` after each buffer.
pub(crate) fn open_and_watch(
    feed: &Feed,
    watch: impl Fn(&Feed) + Send + 'static,
) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    feed.prepare(config.sample_rate);
    let (feed, to_warn) = (feed.clone(), feed.clone());
    let fill = move |out: &mut [f32], _: &_| {
        feed.fill(out, channels);
        watch(&feed);
    };
    // A broken stream stops drawing samples, which the keeper notices. But when Windows gets a new
    // default device, the stream plays on through the old one.
    let on_error = move |error: cpal::Error| {
        if error.kind() == ErrorKind::StreamInvalidated {
            to_warn.outdate_device();
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
