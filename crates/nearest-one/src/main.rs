//! The `nearest-one` command.

fn main() -> std::process::ExitCode {
    nearest_one::app().main()
}
