//! The `eight-puzzle` command.

fn main() -> std::process::ExitCode {
    eight_puzzle::app().main()
}
