//! Telling kinds of image apart by their first bytes.

/// The usual name of the kind of image that `bytes` are, if they are one.
pub(crate) fn format_of(bytes: &[u8]) -> Option<&'static str> {
    let has = |at: usize, magic: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(magic));
    let head = &bytes[..bytes.len().min(1024)];
    let is_svg = head.trim_ascii_start().starts_with(b"<") && head.windows(4).any(|w| w == b"<svg");
    let formats = [
        ("PNG", has(0, b"\x89PNG\r\n\x1a\n")),
        ("JPEG", has(0, b"\xff\xd8\xff")),
        ("GIF", has(0, b"GIF87a") || has(0, b"GIF89a")),
        ("BMP", has(0, b"BM") && has(6, &[0; 4])),
        ("WebP", has(0, b"RIFF") && has(8, b"WEBP")),
        ("TIFF", has(0, b"II*\0") || has(0, b"MM\0*")),
        ("AVIF", has(4, b"ftypavi")),
        ("HEIC", has(4, b"ftyphei") || has(4, b"ftypmif1")),
        ("JPEG 2000", has(0, b"\0\0\0\x0cjP  ")),
        ("JPEG XL", has(0, b"\xff\x0a") || has(0, b"\0\0\0\x0cJXL ")),
        ("ICO", has(0, b"\0\0\x01\0")),
        ("Photoshop", has(0, b"8BPS\0")),
        ("Netpbm", matches!(bytes, [b'P', b'1'..=b'7', b'\n' | b'\r' | b' ', ..])),
        ("PDF", has(0, b"%PDF-")),
        ("PostScript", has(0, b"%!PS")),
        ("SVG", is_svg),
    ];
    formats.into_iter().find_map(|(name, matches)| matches.then_some(name))
}
