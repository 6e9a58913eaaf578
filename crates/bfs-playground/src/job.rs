//! What the page's worker calls: one run of a command, on files in memory.

use std::path::Path;
use std::time::Duration;

use bfs_cli::{App, Host, Memory};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(message: &str);
}

/// A panic and a lack of memory both end the module. Only a panic is reported first, which is how
/// the page tells them apart.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
}

/// The text in `bytes`, decoded as the commands decode it, or nothing if they are no text.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(bytes: &[u8]) -> Option<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed && !text.contains('\0')).then(|| text.into_owned())
}

#[wasm_bindgen]
pub struct Job {
    app: App,
    host: Memory,
    out: Vec<u8>,
}

#[wasm_bindgen]
impl Job {
    /// A job for the command of the lesson at `index`.
    #[wasm_bindgen(constructor)]
    pub fn new(index: usize) -> Self {
        let clock = || Duration::from_secs_f64(milliseconds() / 1000.0);
        Self { app: crate::apps()[index], host: Memory::new(clock), out: Vec::new() }
    }

    pub fn insert(&self, name: &str, bytes: Vec<u8>) {
        self.host.insert(name, bytes);
    }

    /// Runs the command, and returns its exit code.
    pub fn run(&mut self, words: Vec<String>) -> u8 {
        self.app.run(&words, &self.host, &mut self.out)
    }

    /// Writes the input in another format, and returns an exit code.
    pub fn respell(&mut self, reading: Vec<String>, writing: Vec<String>) -> u8 {
        self.app.respell([&reading, &writing], &self.host, &mut self.out)
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.out).into_owned()
    }

    pub fn remarks(&self) -> String {
        self.host.remarks()
    }

    pub fn headline(&self) -> String {
        self.host.headline()
    }

    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        self.host.read(Path::new(name)).ok()
    }
}
