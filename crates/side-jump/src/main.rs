//! The `side-jump` command.

fn main() -> std::process::ExitCode {
    side_jump::app().main()
}
