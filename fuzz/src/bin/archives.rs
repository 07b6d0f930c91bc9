//! Zip, gzip and the encodings: any bytes open or are refused with a cause, and both games read the text.
#![no_main]

use gridcade::chess::format::Games;
use gridcade::cli::decode_as;
use gridcade::game::file::{self, File};
use gridcade::sokoban::format;
use gridcade_fuzz::Page;

/// As a file that is then read in another encoding, and as an embed's `src`.
fn open_in_page(bytes: &[u8]) {
    let mut page = Page::at("");
    page.arcade.open_bytes("x", bytes.into());
    page.show();
    page.act(&format!("file-encoding={}", bytes.len() / 8 % file::ENCODINGS.len()));

    let mut embed = Page::at("embed=1&src=x");
    embed.show();
    embed.answer(bytes, &[]);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = File { name: "x".into(), bytes: bytes.to_vec().into(), encoding: None, decoder: decode_as };
    match file::open(file).finish() {
        Ok(opened) => {
            assert!(!opened.text.contains('\r'));
            // The readers have targets of their own, and would take seconds over what a few bytes unpack to.
            if opened.text.len() < 10_000 {
                Games::new(&opened.text).for_each(drop);
                drop(format::read(&opened.text));
                if bytes.len().is_multiple_of(8) {
                    open_in_page(bytes);
                }
            }
        }
        Err(cause) => assert!(!cause.is_empty()),
    }
});
