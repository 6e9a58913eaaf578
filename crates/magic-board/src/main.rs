//! The `magic-board` command.

fn main() -> std::process::ExitCode {
    magic_board::app().main()
}
