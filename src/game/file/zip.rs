//! Zip files, as far as reading their members takes: a library would cost each page many times this.

use super::inflate::{Fault, Inflater, number};
use crate::game::{Pace, decode};

const STORED: usize = 0;
const DEFLATED: usize = 8;
/// In a field whose value is in a Zip64 record.
const ELSEWHERE: usize = 0xffff_ffff;
/// The record that ends a file lies within this many bytes of its end.
const LONGEST_END: usize = 66_000;

/// The name and the content of each member, but for folders and what operating systems add.
pub async fn unpack(file: &[u8], pace: &Pace) -> Result<Vec<(String, Vec<u8>)>, Fault> {
    let (mut inflater, mut members, mut consumed) = (Inflater::new(pace), Vec::new(), 0);
    let mut directory = file.get(directory_offset(file)?..).ok_or(Fault::Damaged)?;
    while directory.starts_with(b"PK\x01\x02") {
        let entry = directory;
        let (name, rest) = field(entry, 46, number(entry, 28, 2)?)?;
        let (extra, rest) = field(rest, 0, number(entry, 30, 2)?)?;
        directory = field(rest, 0, number(entry, 32, 2)?)?.1;
        let name = decode::text(name);
        pace.spend(100).await;
        if is_furniture(&name) {
            continue;
        }
        if number(entry, 8, 2)? & 1 != 0 {
            return Err(Fault::Encrypted);
        }
        let (packed, mut content) = (packed_bytes(file, entry, extra)?, Vec::new());
        // Members that overlap would have the same bytes unpacked over and over.
        consumed += packed.len();
        let (_, crc) = match number(entry, 10, 2)? {
            _ if consumed > file.len() => return Err(Fault::Damaged),
            STORED => inflater.copy(packed, &mut content).await?,
            DEFLATED => inflater.inflate(packed, &mut content).await?,
            _ => return Err(Fault::UnknownMethod),
        };
        if crc != number(entry, 16, 4)? {
            return Err(Fault::Damaged);
        }
        members.push((name, content));
    }
    if directory.starts_with(b"PK") { Ok(members) } else { Err(Fault::Damaged) }
}

/// So many bytes from an offset, and those that follow.
fn field(bytes: &[u8], at: usize, length: usize) -> Result<(&[u8], &[u8]), Fault> {
    bytes.get(at..).and_then(|rest| rest.split_at_checked(length)).ok_or(Fault::Damaged)
}

fn directory_offset(file: &[u8]) -> Result<usize, Fault> {
    let end = &file[file.len().saturating_sub(LONGEST_END)..];
    let find = |signature: &[u8]| end.windows(4).rposition(|bytes| bytes == signature).ok_or(Fault::Damaged);
    match number(end, find(b"PK\x05\x06")? + 16, 4)? {
        ELSEWHERE => number(end, find(b"PK\x06\x06")? + 48, 4),
        offset => Ok(offset),
    }
}

fn packed_bytes<'a>(file: &'a [u8], entry: &[u8], mut extra: &[u8]) -> Result<&'a [u8], Fault> {
    // The unpacked size, the packed one, and where the member starts.
    let mut values = [number(entry, 24, 4)?, number(entry, 20, 4)?, number(entry, 42, 4)?];
    if values.contains(&ELSEWHERE) {
        while number(extra, 0, 2)? != 1 {
            extra = field(extra, 4, number(extra, 2, 2)?)?.1;
        }
        for (index, value) in values.iter_mut().filter(|value| **value == ELSEWHERE).enumerate() {
            *value = number(extra, 4 + 8 * index, 4)?;
        }
    }
    let member = file.get(values[2]..).ok_or(Fault::Damaged)?;
    Ok(field(member, 30 + number(member, 26, 2)? + number(member, 28, 2)?, values[1])?.0)
}

fn is_furniture(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    name.is_empty() || name.starts_with('.') || ["Thumbs.db", "desktop.ini"].contains(&name)
}
