/// Answers the input on standard input. An error goes to standard error, with exit code 2.
fn main() {
    fn run() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
        let rules = RULES;
        let mut input = Vec::new();
        std::io::Read::read_to_end(&mut std::io::stdin(), &mut input)?;
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        answer(&String::from_utf8_lossy(&input), rules, &mut out)?;
        Ok(std::io::Write::flush(&mut out)?)
    }

    if let Err(error) = run() {
        let kind = error.downcast_ref().map(std::io::Error::kind);
        if kind != Some(std::io::ErrorKind::BrokenPipe) {
            eprintln!("error: {error}");
            std::process::exit(2);
        }
    }
}
