//! Keeps code out of the first download.

/// Runs work that the build moves to the page's extras, along with all that only such work leads to.
/// See [`Env::has_extras`](super::Env::has_extras) first: until they have come, this traps.
#[inline(never)]
pub fn in_extras<T>(work: impl FnOnce() -> T) -> T {
    // Or the compiler would give the caller a copy of what it knows of the result, such as its vtable.
    std::hint::black_box(work())
}
