use gridcade::game::Rng;
use gridcade::sokoban::format::read_with_warnings;

use crate::common::{HALL, ROOM, games, gzip, open, zip};

#[test]
fn each_file_of_a_zip_is_read_by_itself() {
    let members: [(&str, &[u8]); 6] = [
        ("readme.txt", b"Have fun"),
        ("a.pgn", b"1.Nf3 {open"),
        ("__MACOSX/._a.pgn", b"\0\x05"),
        ("games/", b""),
        ("games/b.pgn", b"1.Sc3"),
        ("logo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR, and so on"),
    ];
    let opened = open(&zip(&members)).unwrap();
    assert_eq!(games(&opened.text), "1. Nf3 ! => A comment is never closed. | 1. Nc3 !");
    assert_eq!(opened.warnings, ["logo.png is not text, and was skipped."]);

    let (above, below) =
        (format!("; One\n{ROOM}\n\n; Two\n{HALL}"), format!("{ROOM}\n; Three\n\n{HALL}\n; Four"));
    let members = [("a.xsb", above.as_bytes()), ("b.txt", below.as_bytes()), ("screen.05", ROOM.as_bytes())];
    let (collection, warnings) = read_with_warnings(&open(&zip(&members)).unwrap().text).unwrap();
    let titles: Vec<_> = collection.entries.iter().map(|entry| &*entry.title).collect();
    assert_eq!((titles, warnings), (vec!["One", "Two", "Three", "Four", "screen.05"], vec![]));
}

#[test]
fn joined_gzip_files_read_as_one() {
    assert_eq!(games(&open(&[gzip(b"1.e4 *\n"), gzip(b"1.d4 *")].concat()).unwrap().text), "1. e4 | 1. d4");
}

#[test]
fn the_limit_is_on_all_that_is_unpacked() {
    let half = vec![b' '; 11 << 20];
    for packed in [[gzip(&half), gzip(&half)].concat(), zip(&[("a", &half), ("b", b""), ("c", &half)])] {
        assert!(open(&packed).unwrap_err().contains("limit of 20 MB"));
    }
}

#[test]
fn damage_is_refused_or_harmless() {
    let game = b"[White \"Ann\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *";
    let mut rng = Rng::new(1);
    for packed in [gzip(game), zip(&[("a.pgn", game)])] {
        let whole = open(&packed).unwrap().text;
        for _ in 0..3000 {
            let (mut damaged, at) = (packed.clone(), 4 + rng.below(packed.len() - 4));
            if rng.below(4) == 0 {
                damaged.truncate(at)
            } else {
                damaged[at] ^= 1 << rng.below(8)
            }
            assert!(open(&damaged).ok().is_none_or(|opened| opened.text == whole), "{damaged:?}");
        }
    }
}
