//! The `maze` command.

fn main() -> std::process::ExitCode {
    maze::app().main()
}
