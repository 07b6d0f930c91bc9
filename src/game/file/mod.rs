//! From a file's bytes to its text.

pub type Opener = fn();

pub fn open() {}
