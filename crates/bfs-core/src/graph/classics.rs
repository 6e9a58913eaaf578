//! Two classic uses of breadth-first search that are not about paths.

use std::cell::Cell;

use crate::{Graph, Search};

impl Graph {
    /// The bipartite check: a color for each vertex such that every edge joins two colors, if there
    /// is one. The direction of an edge does not matter, and each component's lowest vertex is `false`.
    ///
    /// Neighbors must differ, so a vertex's color is the parity of its depth. That fails exactly when
    /// an edge joins two vertices of one depth, closing a cycle of odd length. It takes O(V + E).
    pub fn two_coloring(&self) -> Option<Vec<bool>> {
        let mut search = Search::from_fn(|&vertex: &usize, emit| {
            self.edges_from(vertex).for_each(|(_, next)| emit((), next));
            crate::Reversible::predecessors(self, &vertex, |previous| emit((), previous));
        });
        let mut colors = vec![None; self.vertices().len()];
        for seed in self.vertices() {
            if colors[seed].is_none() {
                search
                    .walk([seed])
                    .for_each(|(vertex, depth)| colors[vertex] = Some(depth % 2 == 1));
            }
        }
        let differs =
            |vertex| self.edges_from(vertex).all(|(_, next)| colors[next] != colors[vertex]);
        self.vertices().all(differs).then(|| colors.into_iter().flatten().collect())
    }

    /// The vertices in layers such that every edge leads to a later layer, unless there is a cycle.
    /// Each vertex is in the earliest layer that it can be. It takes O(V + E).
    ///
    /// ```
    /// use bfs_core::Graph;
    ///
    /// let before = Graph::directed(4, [(0, 1), (1, 2), (0, 2), (3, 2)])?;
    /// assert_eq!(before.topological_layers(), Some(vec![vec![0, 3], vec![1], vec![2]]));
    /// # Ok::<(), bfs_core::GraphError>(())
    /// ```
    pub fn topological_layers(&self) -> Option<Vec<Vec<usize>>> {
        let mut layers = Vec::new();
        for (vertex, depth) in self.topological_order()? {
            layers.resize(depth + 1, Vec::new());
            layers[depth].push(vertex);
        }
        Some(layers)
    }

    /// Each vertex with its layer, by Kahn's algorithm. That is a search from the vertices that no
    /// edge enters, in which a vertex is reached only by the last of the edges that enter it.
    pub(crate) fn topological_order(&self) -> Option<Vec<(usize, usize)>> {
        let len = self.vertices().len();
        let edges_left = vec![Cell::new(0_u32); len];
        self.ends
            .iter()
            .map(|end| &edges_left[end.to as usize])
            .for_each(|left| left.set(left.get() + 1));
        let sources: Vec<_> =
            self.vertices().filter(|&vertex| edges_left[vertex].get() == 0).collect();

        let search = Search::from_fn(|&vertex: &usize, emit| {
            for (_, next) in self.edges_from(vertex) {
                edges_left[next].set(edges_left[next].get() - 1);
                if edges_left[next].get() == 0 {
                    emit((), next);
                }
            }
        });
        let order: Vec<_> = search.dense(len, |&vertex| vertex).walk(sources).collect();
        // The vertices of a cycle wait for each other for ever.
        (order.len() == len).then_some(order)
    }
}
