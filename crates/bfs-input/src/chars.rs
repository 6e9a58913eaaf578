//! What the readers ask of characters and bytes.

/// Unicode also counts a few rare line and page breaks as space. Skipping one could join two rows.
pub(crate) fn is_blank(c: char) -> bool {
    let rare_break = matches!(c, '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}');
    (c.is_whitespace() && !rare_break) || c == '\u{feff}'
}

/// Testing a block at a time, with no early exit inside it, lets the compiler vectorise the search.
pub(crate) fn position(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let has_one =
        |block: &[u8]| block.iter().fold(0, |seen, &byte| seen | u8::from(is_wanted(byte))) != 0;
    let long = 64 * bytes.chunks_exact(64).take_while(|block| !has_one(block)).count();
    let clear =
        long + 16 * bytes[long..].chunks_exact(16).take_while(|block| !has_one(block)).count();
    bytes[clear..].iter().position(|&byte| is_wanted(byte)).map(|at| clear + at)
}

/// The first `most` characters, made safe to print, and `…` if there are more.
pub(crate) fn shortened(mut text: impl Iterator<Item = char>, most: usize) -> String {
    let visible = |c: char| match c {
        _ if is_blank(c) => ' ',
        _ if c.is_ascii_graphic() || c.escape_debug().len() == 1 => c,
        _ => char::REPLACEMENT_CHARACTER,
    };
    let start: String = text.by_ref().take(most).map(visible).collect();
    start + text.next().map_or("", |_| "…")
}
