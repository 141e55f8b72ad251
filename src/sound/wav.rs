//! Wraps samples as a WAV file, which is the only way to hand them to quad-snd.

use super::SAMPLE_RATE_HZ;
use hound::{SampleFormat, WavSpec, WavWriter};
use std::io::Cursor;

/// One channel of 16 bits.
pub fn encode(samples: &[f32]) -> hound::Result<Vec<u8>> {
    let (sample_rate, sample_format) = (SAMPLE_RATE_HZ, SampleFormat::Int);
    let spec = WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec)?;
    for sample in samples {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}
