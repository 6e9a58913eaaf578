//! What a move is called.

use std::fmt::{Debug, Display};
use std::ops::Range;

use serde_json::{json, Value};

use super::text::{abridged, around, debug_name, LONGEST_TEXT};

/// What a replay calls a move. See [`Scene::moves`](crate::Scene::moves).
#[derive(Clone, Debug)]
pub struct MoveName {
    name: String,
    replaced: Option<[Range<usize>; 2]>,
}

impl MoveName {
    /// A move with this short name, such as `A`.
    pub fn new(name: impl Display) -> Self {
        Self { name: abridged(&name.to_string(), LONGEST_TEXT), replaced: None }
    }

    /// Makes it a rule, which turns the bytes `old` of one state's text into the bytes `new` of
    /// the next one's. The page marks them.
    #[must_use]
    pub fn replacing(self, old: Range<usize>, new: Range<usize>) -> Self {
        Self { replaced: Some([old, new]), ..self }
    }

    /// The name that a move gives itself. Moves of type `()` have none.
    pub(super) fn of(step: &impl Debug) -> Option<Self> {
        Some(debug_name(step)).filter(|name| name != "()").map(Self::new)
    }

    /// `texts` gives those of the states before and after the move, if the states are texts.
    pub(super) fn to_json(&self, texts: impl FnOnce() -> Option<[String; 2]>) -> Value {
        let parts = self.replaced.as_ref().and_then(|[old, new]| {
            let [from, to] = texts()?;
            Some([around(&from, old)?, around(&to, new)?])
        });
        match parts {
            Some(parts) => json!({ "name": self.name, "parts": parts }),
            None => json!({ "name": self.name }),
        }
    }
}
