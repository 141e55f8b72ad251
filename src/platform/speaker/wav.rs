//! Wraps samples as a WAV file, which is the only way to hand them to quad-snd.

use crate::sound::SAMPLE_RATE_HZ;

/// One channel of 16 bits.
pub fn encode(samples: &[f32]) -> Vec<u8> {
    const SAMPLE_BYTES: u32 = 2;
    let data_bytes = samples.len() as u32 * SAMPLE_BYTES;
    let header: [&[u8]; 12] = [
        b"RIFF",
        &(36 + data_bytes).to_le_bytes(), // the size of all that follows
        b"WAVEfmt ",
        &16_u32.to_le_bytes(), // the size of the next six fields
        &1_u16.to_le_bytes(),  // whole numbers, not compressed
        &1_u16.to_le_bytes(),  // channels
        &SAMPLE_RATE_HZ.to_le_bytes(),
        &(SAMPLE_RATE_HZ * SAMPLE_BYTES).to_le_bytes(),
        &(SAMPLE_BYTES as u16).to_le_bytes(),
        &16_u16.to_le_bytes(), // bits in a sample
        b"data",
        &data_bytes.to_le_bytes(),
    ];
    let mut file = header.concat();
    for sample in samples {
        file.extend(((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
    }
    file
}
