//! Writes ticks as a WAV file.

use anyhow::{Result, ensure};
use pocket565_sdk::registers::{SAMPLE_RATE, Samples};
use std::{fs::File, io::BufWriter, path::Path};

/// The sound register's samples, as they are.
pub struct WavWriter(hound::WavWriter<BufWriter<File>>);

impl WavWriter {
    /// Creates the file, if this many ticks fit the format's 4 GiB.
    pub fn create(path: &Path, ticks: u32) -> Result<Self> {
        let fits = u64::from(ticks) * size_of::<Samples>() as u64 + 44 <= u32::MAX.into();
        ensure!(fits, "the script is longer than a WAV file can hold, which is about 12 hours");
        let (sample_rate, sample_format) = (SAMPLE_RATE, hound::SampleFormat::Int);
        let spec = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
        Ok(Self(hound::WavWriter::new(BufWriter::with_capacity(1 << 16, File::create(path)?), spec)?))
    }

    /// Adds one tick.
    pub fn add(&mut self, samples: &Samples) -> Result<()> {
        let mut writer = self.0.get_i16_writer(samples.len() as u32);
        samples.iter().for_each(|&sample| writer.write_sample(sample));
        Ok(writer.flush()?)
    }

    /// Completes the header.
    pub fn finish(self) -> Result<()> {
        Ok(self.0.finalize()?)
    }
}
