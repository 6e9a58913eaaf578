//! As much of a long text as anybody would read, with nothing in it that a terminal would obey.

use crate::failure::printable;

/// The most lines, and characters of each, of data that is shown whole.
const WHOLE: (usize, usize) = (60, 200);
/// Of longer data only this corner is shown.
const CORNER: (usize, usize) = (8, 72);
/// So many lines are shown from each end of a program's messages, and so much of each line.
const ENDS: (usize, usize) = (20, 400);

pub(crate) fn is_too_long(data: &str) -> bool {
    data.lines().count() > WHOLE.0 || data.lines().any(|line| line.chars().count() > WHOLE.1)
}

/// The start of an input or an output.
pub(crate) fn of_data(data: &str) -> String {
    let (most_lines, width) = if is_too_long(data) { CORNER } else { WHOLE };
    let start: String = data.lines().take(most_lines).map(|line| cut(line, width)).collect();
    match data.lines().count() {
        0 => "(nothing)\n".into(),
        lines if lines > most_lines => format!("{start}… and {} more lines\n", lines - most_lines),
        _ => start,
    }
}

/// Both ends of what a compiler or a crash said. Java gives the cause first, and Python last.
pub(crate) fn of_messages(messages: &str) -> String {
    let ((end, width), lines) = (ENDS, Vec::from_iter(messages.lines()));
    let show = |lines: &[&str]| String::from_iter(lines.iter().map(|line| cut(line, width)));
    match lines.len().saturating_sub(2 * end) {
        0 | 1 => show(&lines),
        more => {
            format!("{}… {more} more lines …\n{}", show(&lines[..end]), show(&lines[end + more..]))
        }
    }
}

fn cut(line: &str, width: usize) -> String {
    let start: String = line.chars().take(width).collect();
    format!("{}{}\n", printable(&start), if start.len() < line.len() { "…" } else { "" })
}
