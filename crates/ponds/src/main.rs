//! The `ponds` command.

fn main() -> std::process::ExitCode {
    ponds::app().main()
}
