//! PGN for a link: compressed with zlib, in the Base64 that needs no escapes.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::game::{Options, decode};

pub const PLAIN: &str = "pgn";
pub const PACKED: &str = "pgz";

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const LEVEL: u8 = 7;
/// A link this short is left readable.
const SHORT: usize = 200;

/// The parameter that holds this text.
pub fn write(pgn: &str) -> Options {
    let plain = Options::default().with(PLAIN, pgn);
    let plain_length = plain.write().len();
    if plain_length <= SHORT {
        return plain;
    }
    let packed = encode(&compress_to_vec_zlib(pgn.as_bytes(), LEVEL));
    if PACKED.len() + packed.len() < plain_length { Options::default().with(PACKED, &packed) } else { plain }
}

/// The text, unless the link was cut or changed, or would unpack to more than a file may hold.
pub fn read(packed: &str) -> Option<String> {
    let bytes =
        decompress_to_vec_zlib_with_limit(&decode_digits(packed.trim())?, decode::MAX_FILE_BYTES).ok()?;
    String::from_utf8(bytes).ok()
}

fn encode(bytes: &[u8]) -> String {
    let mut digits = String::new();
    for chunk in bytes.chunks(3) {
        let bits =
            chunk.iter().fold(0, |bits, &byte| bits << 8 | usize::from(byte)) << (24 - 8 * chunk.len());
        digits.extend((0..=chunk.len()).map(|place| char::from(DIGITS[bits >> (18 - 6 * place) & 63])));
    }
    digits
}

fn decode_digits(digits: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0, 0);
    for digit in digits.trim_end_matches('=').bytes() {
        bits = (bits << 6 | DIGITS.iter().position(|&known| known == digit)?) & 0xffff;
        count += 6;
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digits_are_those_of_rfc_4648() {
        for (bytes, digits) in [(&b"f"[..], "Zg"), (b"fo", "Zm8"), (b"foob", "Zm9vYg"), (b"\xfb\xff", "-_8")]
        {
            assert_eq!((encode(bytes), decode_digits(digits)), (digits.into(), Some(bytes.into())));
        }
    }

    #[test]
    fn what_unpacks_beyond_the_limit_of_a_file_is_refused() {
        let spaces = vec![b' '; decode::MAX_FILE_BYTES + 1];
        assert_eq!(read(&encode(&compress_to_vec_zlib(&spaces, 1))), None);
    }
}
