//! Gzip files (RFC 1952), also several that were joined.

use super::inflate::{Fault, Inflater, number};
use crate::game::Pace;

const HAS_CHECKSUM: u8 = 2;
const HAS_EXTRA: u8 = 4;
const HAS_NAME: u8 = 8;
const HAS_COMMENT: u8 = 16;

pub async fn unpack(file: &[u8], pace: &Pace) -> Result<Vec<u8>, Fault> {
    let (mut inflater, mut out, mut rest) = (Inflater::new(pace), Vec::new(), file);
    // Tape archivers pad with zeros.
    while rest.first().is_some_and(|&byte| byte != 0) {
        let packed = after_header(rest).ok_or(Fault::Damaged)?;
        let (length, crc) = inflater.inflate(packed, &mut out).await?;
        if number(packed, length, 4)? != crc {
            return Err(Fault::Damaged);
        }
        rest = packed.get(length + 8..).ok_or(Fault::Damaged)?;
    }
    Ok(out)
}

fn after_header(member: &[u8]) -> Option<&[u8]> {
    let &[0x1f, 0x8b, 8, flags, _, _, _, _, _, _, ref rest @ ..] = member else { return None };
    let mut rest = rest;
    if flags & HAS_EXTRA != 0 {
        rest = rest.get(2 + number(rest, 0, 2).ok()?..)?;
    }
    for _ in 0..(flags & (HAS_NAME | HAS_COMMENT)).count_ones() {
        rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
    }
    rest.get(if flags & HAS_CHECKSUM != 0 { 2 } else { 0 }..)
}
