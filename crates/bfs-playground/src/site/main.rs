//! Writes the playground as one file, `index.html`, into the folder that it is given.

mod catalog;
mod lesson;
mod module;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{ensure, Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use serde_json::{json, Map, Value};

/// Every page that this program writes has this line. No other file is ever replaced.
const SIGNATURE: &str = r#"<meta name="generator" content="bfs-playground">"#;

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name a folder for the page")?);
    let path = folder.join("index.html");
    let is_ours = fs::read_to_string(&path).is_ok_and(|old| old.contains(SIGNATURE));
    let place = path.display();
    ensure!(is_ours || !path.exists(), "{place} is not a playground, so it was not replaced");

    let page = assemble(Path::new(
        &env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask site`")?,
    ))?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let mut draft = tempfile::Builder::new().make_in(&folder, |name| fs::File::create_new(name))?;
    draft.write_all(page.as_bytes())?;
    draft.persist(&path)?;
    println!("wrote {place} ({:.1} MB): open it in a browser", page.len() as f64 / 1e6);
    Ok(())
}

/// The page, from the crate in the folder `home`.
fn assemble(home: &Path) -> Result<String> {
    let (root, page) = (home.join("../.."), home.join("page"));
    let module = module::build(&root)?;
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&module.wasm, 9);
    let commands = bfs_playground::apps().map(|app| app.grammar());
    let names = Vec::from_iter(commands.iter().map(|command| command.get_name()));

    // The course's first page goes on to lists and commands, which the playground takes the place of.
    let course = fs::read_to_string(root.join("crates/README.md"))?;
    let introduction = course.lines().skip(1).take_while(|line| !line.starts_with("## "));
    let mut lessons =
        lesson::template("introduction", &Vec::from_iter(introduction).join("\n"), &names);
    for name in &names {
        let readme = fs::read_to_string(root.join("crates").join(name).join("README.md"))?;
        lessons += &lesson::template(name, &readme, &names);
    }
    let problems = commands.iter().map(|command| catalog::entry(command, &root));
    let data = json!({
        "problems": problems.collect::<Result<Vec<_>>>()?,
        "worker": module.glue + &fs::read_to_string(page.join("worker/worker.js"))?,
        "memory": module::MOST_MEMORY,
    });
    let style = fs::read_to_string(page.join("playground.css"))?;
    let imports = import_map(&page)?;

    // The template is read once and what goes into it never, so no text can pass for a placeholder.
    let fill = |line: &str| match line.trim() {
        "<!-- signature -->" => SIGNATURE.to_owned(),
        "<!-- style -->" => format!("<style>\n{style}</style>"),
        "<!-- lessons -->" => lessons.clone(),
        "<!-- data -->" => script(r#"id="data" type="application/json""#, &data),
        "<!-- module -->" => script(
            r#"id="module" type="application/json""#,
            &BASE64_STANDARD.encode(&packed).into(),
        ),
        "<!-- imports -->" => script(r#"type="importmap""#, &imports),
        _ => line.to_owned(),
    };
    let template = fs::read_to_string(page.join("playground.html"))?;
    Ok(template.lines().map(|line| fill(line) + "\n").collect())
}

/// Each script in `folder` as an address that holds it, under its file's name.
fn import_map(folder: &Path) -> Result<Value> {
    let mut imports = Map::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".js") {
            // Such an address is in no folder, so its imports cannot be relative.
            let source = fs::read_to_string(folder.join(&name))?.replace("from \"./", "from \"");
            let address = format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(source));
            imports.insert(name, address.into());
        }
    }
    Ok(json!({ "imports": imports }))
}

/// An element that holds JSON. Without a `<`, nothing in it can end the element.
fn script(attributes: &str, json: &Value) -> String {
    format!("<script {attributes}>{}</script>", json.to_string().replace('<', r"\u003c"))
}
