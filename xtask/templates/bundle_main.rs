/// Answers the input on standard input. An error goes to standard error, with exit code 2.
fn main() {
    let answer = || {
        let text = std::io::read_to_string(std::io::stdin()).map_err(|error| error.to_string())?;
        let text = text.trim_start_matches('\u{feff}');
        let mut input = Input { text, rest: text };
        let answer = run(&mut input)?;
        if !input.is_finished() {
            return Err(input.expected("the end of the input"));
        }
        let written = std::io::Write::write_all(&mut std::io::stdout(), answer.as_bytes());
        written.map_err(|error| error.to_string())
    };
    if let Err(message) = answer() {
        eprintln!("error: {message}");
        std::process::exit(2);
    }
}

/// The input, and the part of it that is still unread. Blank space only parts words.
struct Input<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Input<'a> {
    fn is_finished(&mut self) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.is_empty()
    }

    /// The next word, as `parse` understands it.
    fn read<T>(&mut self, what: &str, parse: impl Fn(&'a str) -> Option<T>) -> Result<T, String> {
        self.rest = self.rest.trim_start();
        let word = self.rest.split_whitespace().next();
        let value = word.and_then(parse).ok_or_else(|| self.expected(what))?;
        self.rest = &self.rest[word.map_or(0, str::len)..];
        Ok(value)
    }

    fn word(&mut self) -> Result<&'a str, String> {
        self.read("a word", Some)
    }

    fn number<T: std::str::FromStr>(&mut self) -> Result<T, String> {
        self.read("a number", |word| word.parse().ok())
    }

    /// What the `key` says of each of the next `count` characters.
    fn symbols<T: Copy>(&mut self, count: usize, key: &[(char, T)]) -> Result<Vec<T>, String> {
        let next = |_| {
            self.rest = self.rest.trim_start();
            let first = self.rest.chars().next();
            let Some(&(symbol, value)) = key.iter().find(|entry| Some(entry.0) == first) else {
                let symbols: String = key.iter().map(|entry| entry.0).collect();
                return Err(self.expected(&format!("one of `{symbols}`")));
            };
            self.rest = &self.rest[symbol.len_utf8()..];
            Ok(value)
        };
        (0..count).map(next).collect()
    }

    fn grid<T: Copy>(
        &mut self,
        rows: usize,
        cols: usize,
        key: &[(char, T)],
    ) -> Result<Vec<Vec<T>>, String> {
        if rows == 0 || cols == 0 {
            return Err("a grid needs at least one row and one column".into());
        }
        let next = |_| {
            let row = self.symbols(cols, key)?;
            // A row that is too long would otherwise spill into the next one.
            let mut blanks = self.rest.chars().take_while(|c| c.is_whitespace());
            if !blanks.any(|c| c == '\n') && !self.is_finished() {
                return Err(self.expected("the end of the row"));
            }
            Ok(row)
        };
        (0..rows).map(next).collect()
    }

    fn expected(&self, what: &str) -> String {
        let line = 1 + self.text[..self.text.len() - self.rest.len()].matches('\n').count();
        match self.rest.split_whitespace().next() {
            Some(word) => format!("line {line}: expected {what}, found `{word:.20}`"),
            None => format!("line {line}: expected {what}, found the end of the input"),
        }
    }
}
