//! UCI: no commands make the engine panic, and it says one line at a time.
#![no_main]

use gridcade::cli::serve_uci;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // These two may rightly ask for a gigabyte, or for hundreds of threads.
    let is_cheap =
        |line: &&str| !["hash", "threads"].iter().any(|name| line.to_ascii_lowercase().contains(name));
    let mut input = String::from("setoption name Hash value 1\n");
    for line in text.lines().filter(is_cheap).take(16) {
        input.extend([line, "\nstop\n"]);
    }
    serve_uci(input.as_bytes(), |line| assert!(!line.contains('\n'))).unwrap();
});
