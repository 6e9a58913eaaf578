//! States that share a cell, such as a walker with and without a key. The ground is drawn once for
//! each value of the rest of the state, and each copy is a *floor*. They lie side by side in one
//! larger map, in which every state has a cell of its own:
//!
//! ```text
//! S 1 2 . .      7 6 5 6 7
//! 1 # # # G      8 # # # G
//! no key         key
//! ```

use std::fmt::Debug;
use std::hash::{Hash, Hasher};

use bfs_core::Pos;
use serde_json::{json, Value};

use super::text::{abridged, debug_name, LONGEST_TEXT};

const MOST_FLOORS: usize = 64;
/// In all the floors together.
const MOST_CELLS: usize = 1 << 20;
/// A larger ground is drawn without numbers or arrows, so its states need not be told apart.
const LARGEST_GROUND: usize = 1 << 21;
/// A state for which there is no room gets one of this many floors that are not drawn.
const UNDRAWN_FLOORS: u64 = 1 << 10;

/// Where a state is on a map: a [`Pos`], or a pair of a `Pos` and the rest of the state.
/// See [`Scene::grid`](crate::Scene::grid).
#[derive(Clone, Debug)]
pub struct Spot {
    pos: Pos,
    rest: Option<String>,
}

impl From<Pos> for Spot {
    fn from(pos: Pos) -> Self {
        Self { pos, rest: None }
    }
}

impl<Rest: Debug> From<(Pos, Rest)> for Spot {
    fn from((pos, rest): (Pos, Rest)) -> Self {
        Self { pos, rest: Some(debug_name(&rest)) }
    }
}

#[derive(Debug)]
pub(super) struct Floors {
    rows: usize,
    cols: usize,
    /// The cells between floors, where their names are written.
    gap: usize,
    across: usize,
    most: usize,
    /// The rest of the state on each floor, if the scene tells it.
    names: Vec<String>,
    /// If it does not, the nth state in a cell goes on the nth floor. These are their hashes,
    /// by floor and cell, or 0.
    tenants: Vec<Vec<u64>>,
    is_overfull: bool,
}

impl Floors {
    pub(super) fn new((rows, cols): (usize, usize)) -> Self {
        let gap = rows.max(cols.min(4 * rows)).div_ceil(12);
        let room = MOST_CELLS / (rows + gap).saturating_mul(cols + gap).max(1);
        // Six floors should make about the shape of a screen.
        let across = (1..4).take_while(|n| n * n * cols <= 12 * rows).last().unwrap_or(1);
        let most = room.clamp(1, MOST_FLOORS);
        let (names, tenants) = (Vec::new(), Vec::new());
        Self { rows, cols, gap, across, most, names, tenants, is_overfull: false }
    }

    /// The cell of the whole map that belongs to `state`, which is at `spot`.
    pub(super) fn place(&mut self, state: &impl Hash, Spot { pos, rest }: Spot) -> Pos {
        let is_huge = self.rows.saturating_mul(self.cols) > LARGEST_GROUND;
        if is_huge || pos.row >= self.rows || pos.col >= self.cols {
            return pos;
        }
        let floor = match &rest {
            Some(rest) => self.floor_named(rest).ok_or_else(|| hash_of(rest)),
            None => self.floor_of_tenant(pos, hash_of(state)).ok_or_else(|| hash_of(state)),
        };
        self.is_overfull |= floor.is_err();
        self.join(floor.unwrap_or_else(|hash| self.most + (hash % UNDRAWN_FLOORS) as usize), pos)
    }

    fn floor_named(&mut self, name: &str) -> Option<usize> {
        if self.names.len() < self.most && !self.names.iter().any(|known| known == name) {
            self.names.push(name.to_owned());
        }
        self.names.iter().position(|known| known == name)
    }

    fn floor_of_tenant(&mut self, pos: Pos, hash: u64) -> Option<usize> {
        (0..self.most).find(|&floor| {
            if floor == self.tenants.len() {
                self.tenants.push(vec![0; self.rows * self.cols]);
            }
            let tenant = &mut self.tenants[floor][pos.row * self.cols + pos.col];
            if *tenant == 0 {
                *tenant = hash;
            }
            *tenant == hash
        })
    }

    pub(super) fn count(&self) -> usize {
        self.names.len().max(self.tenants.len()).max(1)
    }

    /// The rows and columns of the whole map, if there are several floors.
    pub(super) fn size(&self) -> Option<(usize, usize)> {
        let (down, across) = (self.count().div_ceil(self.across), self.count().min(self.across));
        let (height, width) = self.pitch();
        (self.count() > 1).then(|| (down * height, across * width - self.gap))
    }

    /// The cell of the whole map that is at `pos` on `floor`.
    pub(super) fn join(&self, floor: usize, pos: Pos) -> Pos {
        let (height, width) = self.pitch();
        Pos::new(floor / self.across * height + pos.row, floor % self.across * width + pos.col)
    }

    /// Undoes [`Floors::join`], unless `place` is off the ground.
    pub(super) fn split(&self, place: Pos) -> Option<(usize, Pos)> {
        let (height, width) = self.pitch();
        let (down, across) = (place.row.checked_div(height)?, place.col.checked_div(width)?);
        let pos = Pos::new(place.row % height, place.col % width);
        let is_on_ground = across < self.across && pos.row < self.rows && pos.col < self.cols;
        Some((down.checked_mul(self.across)?.checked_add(across)?, pos)).filter(|_| is_on_ground)
    }

    /// Where `place` is on its floor, and the name of that, unless it goes without saying.
    pub(super) fn describe(&self, place: Pos) -> (Pos, Option<String>) {
        let (floor, pos) = self.split(place).unwrap_or((0, place));
        (pos, (floor > 0 || !self.names.is_empty()).then(|| self.name(floor)))
    }

    fn name(&self, floor: usize) -> String {
        match self.names.get(floor) {
            Some(name) => abridged(name, LONGEST_TEXT),
            None if floor < self.most => format!("visit {}", floor + 1),
            None => "not drawn".into(),
        }
    }

    fn pitch(&self) -> (usize, usize) {
        (self.rows + self.gap, self.cols + self.gap)
    }

    /// Null if no two states shared a cell.
    pub(super) fn to_json(&self) -> Value {
        if self.count() == 1 && !self.is_overfull {
            return Value::Null;
        }
        json!({
            "names": Vec::from_iter((0..self.count()).map(|floor| self.name(floor))),
            "size": [self.rows, self.cols],
            "gap": self.gap,
            "across": self.across,
            "isOverfull": self.is_overfull,
        })
    }
}

fn hash_of(value: &impl Hash) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
