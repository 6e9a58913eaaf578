//! Joining the files of `page/` and a recording into one document.

use itertools::Itertools;
use serde_json::Value;

const TEMPLATE: &str = include_str!("../../page/replay.html");
const STYLE: &str = include_str!("../../page/replay.css");
/// Each module comes after those that it imports.
const MODULES: &[&str] = &[
    include_str!("../../page/recording.js"),
    include_str!("../../page/solution.js"),
    include_str!("../../page/timeline.js"),
    include_str!("../../page/floors.js"),
    include_str!("../../page/words.js"),
    include_str!("../../page/endings.js"),
    include_str!("../../page/narration.js"),
    include_str!("../../page/elements.js"),
    include_str!("../../page/embedding.js"),
    include_str!("../../page/reader.js"),
    include_str!("../../page/cards.js"),
    include_str!("../../page/pseudocode.js"),
    include_str!("../../page/header.js"),
    include_str!("../../page/legend.js"),
    include_str!("../../page/frontier.js"),
    include_str!("../../page/figures.js"),
    include_str!("../../page/trail.js"),
    include_str!("../../page/tree.js"),
    include_str!("../../page/states.js"),
    include_str!("../../page/cells.js"),
    include_str!("../../page/camera.js"),
    include_str!("../../page/gestures.js"),
    include_str!("../../page/rulers.js"),
    include_str!("../../page/marks.js"),
    include_str!("../../page/map.js"),
    include_str!("../../page/tabs.js"),
    include_str!("../../page/scrubber.js"),
    include_str!("../../page/player.js"),
    include_str!("../../page/order.js"),
    include_str!("../../page/turn.js"),
    include_str!("../../page/main.js"),
];

/// The template is read once and what goes into it never, so no text can pass for a placeholder.
pub(super) fn assemble(recording: &Value) -> String {
    let fill = |line: &str| match line.trim() {
        "<!-- style -->" => format!("<style>\n{STYLE}</style>"),
        "<!-- recording -->" => {
            format!(
                r#"<script id="recording" type="application/json">{}</script>"#,
                inert(recording)
            )
        }
        "<!-- script -->" => format!("<script type=\"module\">\n{}\n</script>", script()),
        _ => line.to_owned(),
    };
    TEMPLATE.lines().map(fill).join("\n") + "\n"
}

/// The modules as one. They then share a scope, so their top-level names must differ, and they
/// have nothing left to import.
fn script() -> String {
    let mut in_import = false;
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| {
        let is_import = in_import || line.starts_with("import ");
        in_import = is_import && !line.ends_with(';');
        !is_import
    });
    lines.collect_vec().join("\n")
}

/// JSON that cannot end its script element or open a comment in it: both need a `<`.
///
/// This is the only way by which users' text enters the page, which shows it only as text nodes.
fn inert(recording: &Value) -> String {
    let json = recording.to_string();
    json.replace('<', r"\u003c").replace('\u{2028}', r"\u2028").replace('\u{2029}', r"\u2029")
}
