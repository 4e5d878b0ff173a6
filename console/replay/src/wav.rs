//! Writes ticks as a WAV file.

use anyhow::{Result, ensure};
use pocket565_sdk::registers::{SAMPLE_RATE, Samples};
use std::io::{Seek, Write};

/// The sound register's samples, as they are.
pub struct WavWriter<W: Write + Seek> {
    encoder: hound::WavWriter<W>,
}

impl<W: Write + Seek> WavWriter<W> {
    /// Writes the header, if this many ticks fit the format's 4 GiB.
    pub fn new(output: W, ticks: u32) -> Result<Self> {
        let fits = u64::from(ticks) * size_of::<Samples>() as u64 + 44 <= u32::MAX.into();
        ensure!(fits, "the script is longer than a WAV file can hold, which is about 12 hours");
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 1, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
        Ok(Self { encoder: hound::WavWriter::new(output, spec)? })
    }

    /// Adds one tick.
    pub fn add(&mut self, samples: &Samples) -> Result<()> {
        let mut writer = self.encoder.get_i16_writer(samples.len() as u32);
        for &sample in samples {
            writer.write_sample(sample);
        }
        Ok(writer.flush()?)
    }

    /// Completes the header.
    pub fn finish(self) -> Result<()> {
        Ok(self.encoder.finalize()?)
    }
}
