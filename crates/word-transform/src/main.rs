//! The `word-transform` command.

fn main() -> std::process::ExitCode {
    word_transform::app().main()
}
