//! The pigdice program.

/// serenity's parsing allocates heavily on one thread and frees on another, which suits this one.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    pigdice::main()
}
