use std::io::Write;

use flate2::write::{DeflateEncoder, GzEncoder};
use flate2::{Compression, Crc};
use gridcade::chess::format::{Entry, Games, write_short_pgn};
use gridcade::cli::decode_as;
use gridcade::game::file::{self, File, Opened};

pub const ROOM: &str = "#####\n#@$.#\n#####";
pub const HALL: &str = "  ####\n###  #\n#@$ .#\n######";

pub fn open(bytes: &[u8]) -> Result<Opened, String> {
    file::open(File { name: "x".into(), bytes: bytes.to_vec().into(), encoding: None, decoder: decode_as })
        .finish()
}

/// A game on one line, then `!` for each warning, then its error.
pub fn describe(entry: &Entry) -> String {
    let error = entry.error.as_ref().map(|error| format!(" => {}", error.problem)).unwrap_or_default();
    write_short_pgn(&entry.record).replace('\n', " ") + &" !".repeat(entry.warnings.len()) + &error
}

pub fn games(text: &str) -> String {
    Games::new(text).map(|entry| describe(&entry)).collect::<Vec<_>>().join(" | ")
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Every second member is stored, and the others are deflated.
pub fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut file, mut directory) = (Vec::new(), Vec::new());
    let bytes = |fields: &[(usize, usize)]| -> Vec<u8> {
        fields.iter().flat_map(|&(value, length)| value.to_le_bytes()[..length].to_vec()).collect()
    };
    for (index, (name, content)) in members.iter().enumerate() {
        let (mut encoder, mut crc) = (DeflateEncoder::new(Vec::new(), Compression::fast()), Crc::new());
        encoder.write_all(content).unwrap();
        crc.update(content);
        let (method, packed) =
            if index % 2 == 0 { (8, encoder.finish().unwrap()) } else { (0, content.to_vec()) };
        let sizes = [(crc.sum() as usize, 4), (packed.len(), 4), (content.len(), 4), (name.len(), 2), (0, 2)];
        let header = [bytes(&[(20, 2), (0, 2), (method, 2), (0, 4)]), bytes(&sizes)].concat();
        directory.extend(
            [b"PK\x01\x02\x14\0", &header[..], &[0; 10], &bytes(&[(file.len(), 4)]), name.as_bytes()]
                .concat(),
        );
        file.extend([b"PK\x03\x04", &header[..], name.as_bytes(), &packed].concat());
    }
    let end = bytes(&[
        (0, 4),
        (members.len(), 2),
        (members.len(), 2),
        (directory.len(), 4),
        (file.len(), 4),
        (0, 2),
    ]);
    [&file[..], &directory, b"PK\x05\x06", &end].concat()
}
