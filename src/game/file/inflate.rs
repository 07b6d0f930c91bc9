//! Deflate with its checksum, as zip and gzip both use it.

use miniz_oxide::inflate::stream::{self, InflateState};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};

use crate::game::Pace;
use crate::game::decode::MAX_FILE_BYTES;

const CHUNK: usize = 32 << 10;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    TooLarge,
    Damaged,
    Encrypted,
    UnknownMethod,
}

/// A little-endian number of so many bytes.
pub fn number(bytes: &[u8], at: usize, length: usize) -> Result<usize, Fault> {
    let field = bytes.get(at..).and_then(|rest| rest.get(..length)).ok_or(Fault::Damaged)?;
    Ok(field.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

/// Unpacks the streams of one file, and holds them to the limit together, whatever sizes they claim.
pub struct Inflater<'a> {
    pace: &'a Pace,
    unpacked: usize,
    crc_table: [u32; 256],
}

impl<'a> Inflater<'a> {
    pub fn new(pace: &'a Pace) -> Self {
        let row = |byte| (0..8).fold(byte as u32, |crc, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320));
        Self { pace, unpacked: 0, crc_table: std::array::from_fn(row) }
    }

    /// Appends a stream to `out`, and returns its packed length and its CRC-32.
    pub async fn inflate(&mut self, packed: &[u8], out: &mut Vec<u8>) -> Result<(usize, usize), Fault> {
        let (mut state, mut chunk) = (InflateState::new_boxed(DataFormat::Raw), vec![0; CHUNK]);
        let (mut at, mut crc) = (0, 0);
        loop {
            let input = &packed[at..packed.len().min(at + CHUNK)];
            let step = stream::inflate(&mut state, input, &mut chunk, MZFlush::None);
            at += step.bytes_consumed;
            crc = self.append(&chunk[..step.bytes_written], crc, out).await?;
            match step.status {
                Ok(MZStatus::StreamEnd) => return Ok((at, crc as usize)),
                Ok(_) if step.bytes_consumed + step.bytes_written > 0 => {}
                _ => return Err(Fault::Damaged),
            }
        }
    }

    /// As [`Self::inflate`], for bytes that were stored as they are.
    pub async fn copy(&mut self, stored: &[u8], out: &mut Vec<u8>) -> Result<(usize, usize), Fault> {
        let mut crc = 0;
        for chunk in stored.chunks(CHUNK) {
            crc = self.append(chunk, crc, out).await?;
        }
        Ok((stored.len(), crc as usize))
    }

    async fn append(&mut self, chunk: &[u8], crc: u32, out: &mut Vec<u8>) -> Result<u32, Fault> {
        self.unpacked += chunk.len();
        if self.unpacked > MAX_FILE_BYTES {
            return Err(Fault::TooLarge);
        }
        out.extend_from_slice(chunk);
        self.pace.spend(200 + chunk.len() / 6).await;
        Ok(!chunk.iter().fold(!crc, |crc, &byte| self.crc_table[usize::from(crc as u8 ^ byte)] ^ (crc >> 8)))
    }
}
