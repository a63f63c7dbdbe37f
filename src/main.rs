//! The pigdice program.
fn main() {}
