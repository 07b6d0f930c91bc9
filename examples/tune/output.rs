//! Writes a fitted evaluation into the engine's source.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use gridcade::chess::engine::evaluation::features::{TERMS, Weights};
use gridcade::chess::engine::evaluation::network::Network;

pub fn write(folder: &Path, weights: &Weights, network: &Network) -> Result<()> {
    std::fs::create_dir_all(folder.join("features")).with_context(|| folder.display().to_string())?;
    for (name, bytes) in
        [("features/weights.rs", as_rust(weights)?.into_bytes()), ("network.bin", network.to_bytes())]
    {
        let path = folder.join(name);
        std::fs::write(&path, bytes).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

fn as_rust(weights: &Weights) -> Result<String, std::fmt::Error> {
    let mut text = String::from(
        "//! Written by `examples/tune`; don't edit. `terms.rs` says what each weight is for.\n\n",
    );
    text += "/// The weights that the engine plays with.\n#[rustfmt::skip]\npub static TUNED: super::Weights = [\n";
    for term in TERMS {
        writeln!(text, "    // {}", term.name)?;
        for row in weights[term.start..][..term.len].chunks(8) {
            let pairs: Vec<_> = row.iter().map(|pair| format!("{pair:?},")).collect();
            writeln!(text, "    {}", pairs.join(" "))?;
        }
    }
    Ok(text + "];\n")
}
