//! JSON Lines, written as it is produced: an answer can be larger than a tree of it should be.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

/// Writes JSON objects, one a line.
pub struct Json<'a> {
    out: &'a mut dyn Write,
    open: bool,
}

impl<'a> Json<'a> {
    pub(crate) fn new(out: &'a mut dyn Write) -> Self {
        Self { out, open: false }
    }

    /// Adds a field to the current object.
    ///
    /// # Errors
    /// Those of the writer, here and in the other methods.
    pub fn field(&mut self, name: &str, value: impl Serialize) -> io::Result<()> {
        self.name(name)?;
        Ok(serde_json::to_writer(&mut self.out, &value)?)
    }

    /// Adds a field that is an array of `items`, or `null`.
    pub fn list(
        &mut self,
        name: &str,
        items: Option<impl IntoIterator<Item: Serialize>>,
    ) -> io::Result<()> {
        let Some(items) = items else { return self.field(name, ()) };
        self.name(name)?;
        Ok(serde_json::Serializer::new(&mut self.out).collect_seq(items)?)
    }

    /// Ends the current object and its line.
    pub fn end(&mut self) -> io::Result<()> {
        self.out.write_all(if std::mem::take(&mut self.open) { b"}\n" } else { b"{}\n" })
    }

    fn name(&mut self, name: &str) -> io::Result<()> {
        self.out.write_all(if std::mem::replace(&mut self.open, true) { b"," } else { b"{" })?;
        serde_json::to_writer(&mut self.out, name)?;
        self.out.write_all(b":")
    }
}
