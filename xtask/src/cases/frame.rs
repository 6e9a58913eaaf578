//! A run as the text of a snapshot.
//!
//! insta overlooks CRLF and blank space at the end, and editors remove trailing spaces. The frame
//! spells all of these out, so that two runs have the same text only if they have the same bytes.

/// Begins the frame's own lines.
const MARK: &str = "===";

/// Both streams and the exit code, each under a marker line.
pub fn frame(stdout: &[u8], stderr: &[u8], code: i32) -> String {
    let (stdout, stderr) = (stream(stdout), stream(stderr));
    format!("{MARK} stdout\n{stdout}{MARK} stderr\n{stderr}{MARK} exit code {code}\n")
}

fn stream(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines
        .map(|line| match line.strip_suffix(b"\n") {
            Some(line) => format!("{}\n", escaped(line)),
            None => format!("{}\n{MARK} no newline at the end\n", escaped(line)),
        })
        .collect()
}

fn escaped(line: &[u8]) -> String {
    let mut text = String::new();
    if line.starts_with(MARK.as_bytes()) {
        text.push('\\');
    }
    for chunk in line.utf8_chunks() {
        for c in chunk.valid().chars() {
            if c == '\\' || c.is_control() {
                text.extend(c.escape_default());
            } else {
                text.push(c);
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    match text.strip_suffix(' ') {
        Some(start) => format!("{start}\\x20"),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::frame;

    #[test]
    fn what_cannot_be_seen_is_spelled_out() {
        assert_eq!(
            frame(b"1 \n2\r\n\xff\\", b"=== stderr\n", 2),
            "=== stdout\n1\\x20\n2\\r\n\\xff\\\\\n=== no newline at the end\n\
             === stderr\n\\=== stderr\n=== exit code 2\n"
        );
    }
}
