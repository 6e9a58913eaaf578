//! A graph that is written out in full, as a list of edges.
//!
//! The edges are sorted by the vertex that they leave, so each vertex's edges lie side by side:
//!
//! ```text
//! starts   0       2    3          Vertex 0 has the edges from starts[0] up to starts[1].
//! ends   [ 1   2 | 2  | ]
//! ```

mod classics;

use std::fmt;
use std::sync::OnceLock;

use crate::store::{Dense, Store};
use crate::{Cost, Reversible, Search, Space};

/// A space whose states are the vertices `0..len`, and whose moves are [`Edge`]s.
///
/// An edge is given as `(from, to)`, which weighs 1, or as `(from, to, weight)`. Loops and repeated
/// edges are kept, and a vertex's edges are tried in the order given.
///
/// ```
/// use bfs_core::Graph;
///
/// let graph = Graph::undirected(4, [(0, 1), (1, 2), (2, 3), (3, 0)])?;
/// assert_eq!(graph.search().bfs([0], |&vertex| vertex == 2).found().unwrap().states(), [0, 1, 2]);
/// assert_eq!(graph.two_coloring(), Some(vec![false, true, false, true]));
/// # Ok::<(), bfs_core::GraphError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    starts: Vec<u32>,
    ends: Vec<EdgeTo>,
    /// The same graph with each edge turned round, made when predecessors are first asked for.
    reversed: OnceLock<Box<Graph>>,
}

#[derive(Clone, Copy, Debug, Default)]
struct EdgeTo {
    to: u32,
    number: u32,
    weight: Cost,
}

/// A move in a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    number: u32,
    /// The exclusive or of its two vertices. Either then gives the other, so a store needs no parents.
    joins: u32,
    weight: Cost,
}

impl Edge {
    /// Its place in the list that the graph was made from, counted from 0.
    pub fn number(self) -> usize {
        self.number as usize
    }

    /// Its weight, or 1 if it was given none.
    pub fn weight(self) -> Cost {
        self.weight
    }
}

/// An edge as it is given: `(from, to)` or `(from, to, weight)`.
pub trait ListedEdge {
    fn parts(self) -> (usize, usize, Cost);
}

impl ListedEdge for (usize, usize) {
    fn parts(self) -> (usize, usize, Cost) {
        (self.0, self.1, 1)
    }
}

impl ListedEdge for (usize, usize, Cost) {
    fn parts(self) -> Self {
        self
    }
}

/// Stores number their states with 32 bits, and an undirected edge is kept twice.
const MOST: usize = (1 << 31) - 1;

impl Graph {
    /// The graph on `len` vertices in which each of `edges` leads one way.
    ///
    /// # Errors
    /// If an edge names a vertex that is not below `len`, or there are 2³¹ vertices or edges.
    pub fn directed(
        len: usize,
        edges: impl IntoIterator<Item = impl ListedEdge>,
    ) -> Result<Self, GraphError> {
        let edges = checked(len, edges)?;
        Ok(Self::sorted(len, edges.iter().copied()))
    }

    /// The graph on `len` vertices in which each of `edges` leads both ways.
    ///
    /// # Errors
    /// As [`Graph::directed`].
    pub fn undirected(
        len: usize,
        edges: impl IntoIterator<Item = impl ListedEdge>,
    ) -> Result<Self, GraphError> {
        let edges = checked(len, edges)?;
        let both_ways = edges.iter().flat_map(|&(from, end)| {
            let back = (from != end.to).then_some((end.to, EdgeTo { to: from, ..end }));
            std::iter::once((from, end)).chain(back)
        });
        Ok(Self::sorted(len, both_ways))
    }

    /// A search of this graph, on a dense store. The engines that use no store need `Search::new(&graph)`.
    ///
    /// # Panics
    /// A search panics if a source is not a vertex.
    pub fn search(&self) -> Search<&Self, impl Store<usize, Edge>> {
        let undo = |&vertex: &usize, edge: &Edge| Some(vertex ^ edge.joins as usize);
        let numbering = (|&vertex: &usize| vertex, undo);
        Search::new(self).stored_in(Dense::new(self.vertices().len(), numbering))
    }

    /// Every vertex.
    pub fn vertices(&self) -> std::ops::Range<usize> {
        0..self.starts.len() - 1
    }

    /// The edges that leave `vertex`, each with the vertex that it leads to.
    #[inline]
    pub(crate) fn edges_from(
        &self,
        vertex: usize,
    ) -> impl Iterator<Item = (Edge, usize)> + Clone + '_ {
        let ends = &self.ends[self.starts[vertex] as usize..self.starts[vertex + 1] as usize];
        ends.iter().map(move |&EdgeTo { to, number, weight }| {
            (Edge { number, joins: vertex as u32 ^ to, weight }, to as usize)
        })
    }

    /// [`Graph::directed`], for the engines, whose vertices are places in a list of stored states.
    pub(crate) fn of_places(
        len: usize,
        edges: impl Iterator<Item = impl ListedEdge> + Clone,
    ) -> Self {
        let end = |(number, (from, to, weight)): (usize, (usize, usize, Cost))| {
            assert!(number < MOST, "a search met 2³¹ moves");
            (from as u32, EdgeTo { to: to as u32, number: number as u32, weight })
        };
        Self::sorted(len, edges.map(ListedEdge::parts).enumerate().map(end))
    }

    /// A counting sort of `edges`, each with the vertex that it leaves.
    fn sorted(len: usize, edges: impl Iterator<Item = (u32, EdgeTo)> + Clone) -> Self {
        let mut starts = vec![0; len + 1];
        edges.clone().for_each(|(from, _)| starts[from as usize + 1] += 1);
        (0..len).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
        let (mut ends, mut free) = (vec![EdgeTo::default(); starts[len] as usize], starts.clone());
        for (from, end) in edges {
            ends[free[from as usize] as usize] = end;
            free[from as usize] += 1;
        }
        Self { starts, ends, reversed: OnceLock::new() }
    }
}

fn checked(
    len: usize,
    edges: impl IntoIterator<Item = impl ListedEdge>,
) -> Result<Vec<(u32, EdgeTo)>, GraphError> {
    let edges = edges.into_iter();
    if len > MOST || edges.size_hint().0 > MOST {
        return Err(GraphError::TooLarge);
    }
    let mut list = Vec::with_capacity(edges.size_hint().0);
    for (edge, (from, to, weight)) in edges.map(ListedEdge::parts).enumerate() {
        if from.max(to) >= len {
            return Err(GraphError::NoSuchVertex { edge, vertex: from.max(to), len });
        } else if edge == MOST {
            return Err(GraphError::TooLarge);
        }
        list.push((from as u32, EdgeTo { to: to as u32, number: edge as u32, weight }));
    }
    Ok(list)
}

impl Space for Graph {
    type State = usize;
    type Move = Edge;

    #[inline]
    fn successors(&self, &vertex: &usize, mut emit: impl FnMut(Edge, usize)) {
        self.edges_from(vertex).for_each(|(edge, next)| emit(edge, next));
    }
}

impl Reversible for Graph {
    fn predecessors(&self, &vertex: &usize, mut emit: impl FnMut(usize)) {
        let reversed = self.reversed.get_or_init(|| {
            let turned = |from| {
                self.edges_from(from).map(move |(_, to)| {
                    (to as u32, EdgeTo { to: from as u32, ..EdgeTo::default() })
                })
            };
            Box::new(Self::sorted(self.vertices().len(), self.vertices().flat_map(turned)))
        });
        reversed.edges_from(vertex).for_each(|(_, previous)| emit(previous));
    }
}

/// Why a [`Graph`] could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GraphError {
    /// An edge names a vertex that the graph does not have.
    #[non_exhaustive]
    NoSuchVertex {
        /// That edge, counted from 0.
        edge: usize,
        /// That vertex.
        vertex: usize,
        /// The number of vertices.
        len: usize,
    },
    /// It has 2³¹ or more vertices or edges.
    TooLarge,
}

impl fmt::Display for GraphError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchVertex { edge, vertex, len } => write!(
                f,
                "edge {edge} names vertex {vertex}, but there are {len} vertices, counted from 0"
            ),
            Self::TooLarge => write!(f, "the graph has too many vertices or edges"),
        }
    }
}

impl std::error::Error for GraphError {}
