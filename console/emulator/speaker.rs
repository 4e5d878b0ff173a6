//! Keeps the default sound device playing, whatever its rate and format, and whether or not it stays.

use crate::playback::Playback;
use anyhow::{Context, Result, bail};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use pocket565_replay::files::say;
use std::sync::{Arc, Mutex, Once, mpsc};
use std::{thread, time::Duration};

pub type SharedPlayback = Arc<Mutex<Playback>>;

const RETRY: Duration = Duration::from_secs(3);
/// About ten milliseconds.
const BUFFER_FRAMES: u32 = 512;

pub fn start(playback: SharedPlayback) {
    thread::spawn(move || {
        let complaint = Once::new();
        loop {
            quiet_alsa();
            let Err(error) = play_until_failure(&playback);
            complaint.call_once(|| say(format_args!("pocket565: playing without sound: {error}")));
            thread::sleep(RETRY);
        }
    });
}

/// On this thread, keeps ALSA from printing lines of its own about a card that is missing or gone.
fn quiet_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

fn play_until_failure(playback: &SharedPlayback) -> Result<std::convert::Infallible> {
    let device = cpal::default_host().default_output_device().context("there is no sound device")?;
    let default = device.default_output_config().context("there is no usable sound device")?;
    let open = match default.sample_format() {
        SampleFormat::I8 => open::<i8>,
        SampleFormat::U8 => open::<u8>,
        SampleFormat::I16 => open::<i16>,
        SampleFormat::U16 => open::<u16>,
        SampleFormat::I24 => open::<cpal::I24>,
        SampleFormat::U24 => open::<cpal::U24>,
        SampleFormat::I32 => open::<i32>,
        SampleFormat::U32 => open::<u32>,
        SampleFormat::I64 => open::<i64>,
        SampleFormat::U64 => open::<u64>,
        SampleFormat::F64 => open::<f64>,
        _ => open::<f32>,
    };
    let (failed, failures) = mpsc::sync_channel(1);
    let open =
        |buffer_size| open(&device, StreamConfig { buffer_size, ..default.config() }, playback.clone(), failed.clone());
    let stream = open(BufferSize::Fixed(BUFFER_FRAMES)).or_else(|_| open(BufferSize::Default))?;
    stream.play()?;
    bail!(failures.recv()?)
}

fn open<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    playback: SharedPlayback,
    failed: mpsc::SyncSender<cpal::Error>,
) -> Result<Stream, cpal::Error> {
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let first_call = Once::new();
    let fill = move |output: &mut [T], _: &_| {
        first_call.call_once(quiet_alsa);
        let Ok(mut playback) = playback.lock() else { return };
        for (level, frame) in playback.pull(output.len() / channels, rate).zip(output.chunks_mut(channels)) {
            frame.fill(T::from_sample(level));
        }
    };
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            let _ = failed.try_send(error);
        }
    };
    device.build_output_stream(config, fill, on_error, None)
}
