//! A lesson's README as HTML.

use pulldown_cmark::{html, Event, Options, Parser, Tag, TagEnd};

/// `markdown` as an element that the page can copy. `problems` are the seven names.
pub fn template(name: &str, markdown: &str, problems: &[&str]) -> String {
    format!("<template id=\"lesson-{name}\">\n{}</template>\n", render(markdown, problems))
}

fn render(markdown: &str, problems: &[&str]) -> String {
    let mut is_link = false;
    let events =
        Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                let attributes = link(&dest_url, problems);
                is_link = attributes.is_some();
                Some(Event::Html(format!("<a {}>", attributes?).into()))
            }
            Event::End(TagEnd::Link) => is_link.then(|| Event::Html("</a>".into())),
            // The page is one file, so a picture leaves only its description.
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
            Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
            event => Some(event),
        });
    let mut rendered = String::new();
    html::push_html(&mut rendered, events);
    rendered
}

/// The attributes of a link to another lesson or to a program. The page has no other files, so any
/// other link is left as plain words.
fn link(target: &str, problems: &[&str]) -> Option<String> {
    let last = target.trim_end_matches('/').rsplit('/').next()?;
    if problems.contains(&last) {
        return Some(format!("href=\"#\" data-lesson=\"{last}\""));
    }
    let is_program =
        target == "src/search.rs" || target.starts_with("examples/") && last.contains("_by_hand.");
    is_program.then(|| format!("href=\"#\" data-program=\"{last}\""))
}

#[test]
fn only_links_within_the_page_remain() {
    let markdown = "[a](../maze) [b](examples/maze_by_hand.py) [c](../bfs-core) ![d](d.png) <i>";
    assert_eq!(
        render(markdown, &["maze"]),
        "<p><a href=\"#\" data-lesson=\"maze\">a</a> \
         <a href=\"#\" data-program=\"maze_by_hand.py\">b</a> c d &lt;i&gt;</p>\n"
    );
}
