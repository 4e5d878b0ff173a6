//! Keeps the default sound device playing, whatever its rate and format, and whether or not it stays.

use crate::terminal::say;
use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use pocket565_core::player::AudioQueue;
use pocket565_sdk::registers::Samples;
use std::sync::{Arc, Mutex, Once, mpsc};
use std::{thread, time::Duration};

const RETRY: Duration = Duration::from_secs(3);
/// Too short to notice, and long enough that a device which keeps changing cannot keep a core busy.
const AT_ONCE: Duration = Duration::from_millis(20);
/// About ten milliseconds.
const BUFFER_FRAMES: u32 = 512;

type SharedQueue = Arc<Mutex<AudioQueue>>;

#[derive(Default)]
pub struct Speaker {
    queue: SharedQueue,
}

impl Speaker {
    pub fn start(&self) {
        let queue = Arc::clone(&self.queue);
        thread::spawn(move || {
            let complaint = Once::new();
            loop {
                quiet_alsa();
                match play_until_change(&queue) {
                    Ok(()) => thread::sleep(AT_ONCE),
                    Err(error) => {
                        complaint.call_once(|| say(format_args!("pocket565: playing without sound: {error}")));
                        thread::sleep(RETRY);
                    }
                }
            }
        });
    }

    pub fn play(&self, samples: &Samples) {
        if let Ok(mut queue) = self.queue.lock() {
            queue.push(samples);
        }
    }
}

/// What an error from a running stream calls for.
#[derive(Debug, PartialEq, Eq)]
enum Remedy {
    Nothing,
    /// Another device is probably there to take over.
    Reopen,
    Wait,
}

fn remedy_for(error: ErrorKind) -> Remedy {
    match error {
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => Remedy::Nothing,
        // Windows reports a change of output as the first, and pulled headphones as the second.
        ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable => Remedy::Reopen,
        _ => Remedy::Wait,
    }
}

/// On this thread, keeps ALSA from printing lines of its own about a card that is missing or gone.
fn quiet_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

fn play_until_change(queue: &SharedQueue) -> Result<()> {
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
        |buffer_size| open(&device, StreamConfig { buffer_size, ..default.config() }, queue.clone(), failed.clone());
    let stream = open(BufferSize::Fixed(BUFFER_FRAMES)).or_else(|_| open(BufferSize::Default))?;
    stream.play()?;
    let error = failures.recv()?;
    if remedy_for(error.kind()) == Remedy::Reopen { Ok(()) } else { Err(error.into()) }
}

fn open<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    queue: SharedQueue,
    failed: mpsc::SyncSender<cpal::Error>,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels);
    let rate = config.sample_rate;
    let first_call = Once::new();
    let fill = move |output: &mut [T], _: &_| {
        first_call.call_once(quiet_alsa);
        let Ok(mut queue) = queue.lock() else { return };
        for (level, frame) in queue.pull(output.len() / channels, rate).zip(output.chunks_mut(channels)) {
            frame.fill(T::from_sample(level));
        }
    };
    let on_error = move |error: cpal::Error| {
        if remedy_for(error.kind()) != Remedy::Nothing {
            let _ = failed.try_send(error);
        }
    };
    device.build_output_stream(config, fill, on_error, None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_output_is_followed_at_once_and_a_broken_device_is_left_to_rest() {
        let errors = [ErrorKind::StreamInvalidated, ErrorKind::DeviceChanged, ErrorKind::BackendError];
        assert_eq!(errors.map(remedy_for), [Remedy::Reopen, Remedy::Nothing, Remedy::Wait]);
    }
}
