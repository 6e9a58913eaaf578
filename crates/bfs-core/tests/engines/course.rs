//! The engines of a whole search course, against a list of every path that visits no state twice.

use bfs_core::{Cost, CountError, Limit, Limits, Outcome, Path, Search, ShortestPaths, ZeroOne};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::graph::{all_graphs, Graph};
use crate::on_both_stores;

const SMALL: usize = 6;

/// A path as its cost, its states and its edges.
type Listed = (Cost, Vec<usize>, Vec<usize>);

fn listed(path: &Path<usize, usize>) -> Listed {
    (path.cost(), path.states().to_vec(), path.moves().to_vec())
}

/// One question about one graph.
#[derive(Debug)]
struct Case {
    graph: Graph,
    from: Vec<usize>,
    to: Vec<usize>,
    estimates: [Cost; SMALL],
    limits: Limits,
}

impl Case {
    /// Every loopless path from a source, in dictionary order.
    fn paths(&self) -> Vec<Listed> {
        let mut stack =
            self.from.iter().unique().map(|&node| (0, vec![node], vec![])).collect_vec();
        stack.reverse();
        let mut paths = Vec::new();
        while let Some(path) = stack.pop() {
            let (cost, states, edges): &Listed = &path;
            for (edge, &(from, to, weight)) in self.graph.0.iter().enumerate().rev() {
                if states.last() == Some(&from) && !states.contains(&to) {
                    stack.push((
                        cost + weight,
                        [states, &[to][..]].concat(),
                        [edges, &[edge][..]].concat(),
                    ));
                }
            }
            paths.push(path);
        }
        paths
    }

    fn is_goal(&self) -> impl Fn(&usize) -> bool + Copy + '_ {
        |node| self.to.contains(node)
    }

    fn weight(&self) -> impl Fn(&usize, &usize, &usize) -> Cost + Copy + '_ {
        |&from, &edge, &to| {
            assert_eq!((from, to), (self.graph.0[edge].0, self.graph.0[edge].1));
            self.graph.0[edge].2
        }
    }

    /// What was decided. Only a search with limits may give up, which is `None`.
    fn unless_limited<T>(&self, decided: Result<T, Limit>) -> Option<T> {
        assert!(decided.is_ok() || self.limits != Limits::NONE, "{self:?}");
        decided.ok()
    }

    fn check_all(&self) {
        self.check_single_paths();
        self.check_cost_maps();
        self.check_all_paths();
        self.check_k_shortest();
        self.check_walk();
        self.check_audit();
    }

    fn check_single_paths(&self) {
        let (graph, from, is_goal) = (&self.graph, || self.from.clone(), self.is_goal());
        let best = graph.best(&self.from, &self.to);
        let cost_of = |outcome: Outcome<Path<usize, usize>>| {
            let path = self.unless_limited(outcome.decided())?;
            assert_eq!(path.is_some(), best.is_some(), "{self:?}");
            let path = path.inspect(|path| graph.replay(path, &self.from, &self.to))?;
            assert!(path.states().iter().all_unique());
            Some(path)
        };
        let admissible =
            |&node: &usize| self.estimates[node].min(graph.best(&[node], &self.to).unwrap_or(9));
        on_both_stores!(graph, |search| {
            let mut search = search.limits(self.limits);
            let mut search = search.weighted(self.weight());
            cost_of(search.greedy(from(), is_goal, |&node| self.estimates[node]));
            for factor in [1.0, 1.5, 3.0] {
                let path = cost_of(search.weighted_astar(from(), is_goal, admissible, factor));
                assert!(path
                    .zip(best)
                    .is_none_or(|(path, best)| path.cost() as f64 <= factor * best as f64));
            }
            // The first path in the dictionary is the one that a recursive search finds.
            if let (Some(path), Limits::NONE) = (cost_of(search.dfs(from(), is_goal)), self.limits)
            {
                let first = self.paths().into_iter().find(|path| is_goal(path.1.last().unwrap()));
                assert_eq!(Some(listed(&path)), first);
            }
        });
        let mut search = Search::new(graph).limits(self.limits);
        if let Some(path) =
            cost_of(search.weighted(self.weight()).iterative_deepening(from(), is_goal))
        {
            let to_goals = self.paths().into_iter().filter(|path| is_goal(path.1.last().unwrap()));
            assert_eq!(Some(listed(&path)), to_goals.min_by_key(|path| path.2.len()));
        }
    }

    fn check_cost_maps(&self) {
        let truth = (0..SMALL).map(|node| self.graph.best(&self.from, &[node])).collect_vec();
        let zero_one = |_: &usize, &edge: &usize, _: &usize| {
            [ZeroOne::Zero, ZeroOne::One][self.graph.0[edge].2 as usize]
        };
        on_both_stores!(&self.graph, |search| {
            let mut search = search.limits(self.limits);
            let mut maps = vec![search.weighted(self.weight()).distances(self.from.clone())];
            if self.graph.0.iter().all(|edge| edge.2 <= 1) {
                maps.push(search.weighted(zero_one).distances(self.from.clone()));
            }
            for map in maps {
                let is_whole = self.unless_limited(map.limit().map_or(Ok(()), Err)).is_some();
                assert!(map.iter().tuple_windows().all(|(a, b)| a.1 <= b.1));
                for (node, &truth) in truth.iter().enumerate() {
                    let cost = map.distance(&node);
                    assert!(cost == truth || (cost.is_none() && !is_whole), "{self:?}");
                    assert_eq!(
                        map.iter().find(|entry| *entry.0 == node).map(|entry| entry.1),
                        cost
                    );
                    let path = map
                        .path_to(&node)
                        .inspect(|path| self.graph.replay(path, &self.from, &[node]));
                    assert_eq!(path.map(|path| path.cost()), cost);
                }
            }
        });
    }

    fn check_all_paths(&self) {
        let (from, is_goal) = (|| self.from.clone(), self.is_goal());
        let everything = (0..SMALL).collect_vec();
        on_both_stores!(&self.graph, |search| {
            let mut search = search.limits(self.limits);
            let best = self.graph.best(&self.from, &self.to);
            let nearest = self
                .to
                .iter()
                .copied()
                .filter(|&goal| self.graph.best(&self.from, &[goal]) == best)
                .collect_vec();
            self.check_paths_to(
                &nearest,
                search.weighted(self.weight()).shortest_paths(from(), is_goal),
            );
            self.check_paths_to(
                &everything,
                search.weighted(self.weight()).shortest_paths_to_all(from()),
            );
            if self.graph.0.iter().all(|edge| edge.2 == 1) {
                self.check_paths_to(&nearest, search.shortest_paths(from(), is_goal));
                self.check_paths_to(&everything, search.shortest_paths_to_all(from()));
            }
        });
    }

    /// `found` must hold the cheapest paths to each of `goals`.
    fn check_paths_to(&self, goals: &[usize], found: Outcome<ShortestPaths<usize, usize>>) {
        let Some(found) = self.unless_limited(found.decided()) else { return };
        let to = |node: usize| self.graph.best(&self.from, &[node]);
        let between = |a: usize, b: usize| self.graph.best(&[a], &[b]);
        let mut cheapest = self.paths();
        cheapest.retain(|path| to(*path.1.last().unwrap()) == Some(path.0));
        let expected = cheapest
            .iter()
            .filter(|path| goals.contains(path.1.last().unwrap()))
            .cloned()
            .collect_vec();
        let Some(found) = found else { return assert_eq!(expected, []) };
        assert_eq!(found.paths().map(|path| listed(&path)).collect_vec(), expected, "{self:?}");
        assert_eq!(Some(found.cost()), expected.iter().map(|path| path.0).max());

        let on_the_way = |&node: &usize| {
            goals.iter().any(|&goal| {
                to(node).zip(between(node, goal)).is_some_and(|(a, b)| Some(a + b) == to(goal))
            })
        };
        let states = (0..SMALL).filter(on_the_way).collect_vec();
        assert_eq!(found.states().iter().copied().sorted().collect_vec(), states, "{self:?}");
        let closes_free_cycle =
            |&(a, b, weight): &_| weight == 0 && between(b, a) == Some(0) && states.contains(&a);
        if self.graph.0.iter().any(closes_free_cycle) {
            return assert_eq!(found.count(), Err(CountError::FreeCycle));
        }
        assert_eq!(found.count(), Ok(expected.len() as u128));
        for (node, count) in found.counts_with(1, |a, b| a + b).unwrap() {
            assert_eq!(count, cheapest.iter().filter(|path| path.1.last() == Some(node)).count());
        }
    }

    fn check_k_shortest(&self) {
        let mut expected = self.paths();
        expected.retain(|path| path.1.iter().position(self.is_goal()) == Some(path.2.len()));
        on_both_stores!(&self.graph, |search| {
            let mut search = search.limits(self.limits);
            for k in [0, 2, 40] {
                let paths =
                    search.weighted(self.weight()).k_shortest(self.from.clone(), self.is_goal(), k);
                let Some(paths) = self.unless_limited(paths) else { continue };
                let costs = expected.iter().map(|path| path.0).sorted().take(k).collect_vec();
                assert_eq!(paths.iter().map(Path::cost).collect_vec(), costs, "{self:?}");
                assert!(paths.iter().map(listed).all(|path| expected.contains(&path)));
                assert!(paths.iter().map(listed).all_unique(), "{self:?}");
            }
        });
    }

    fn check_walk(&self) {
        let mut first_ways = self.paths();
        first_ways.sort_by_key(|path| path.2.len());
        let first_ways =
            first_ways.into_iter().unique_by(|path| path.1[path.2.len()]).collect_vec();
        on_both_stores!(&self.graph, |search| {
            let mut search = search.limits(self.limits);
            let mut walk = search.walk(self.from.clone());
            let taken = walk.by_ref().collect_vec();
            assert!(taken.len() <= first_ways.len() && walk.next().is_none());
            if self.unless_limited(walk.limit().map_or(Ok(()), Err)).is_some() {
                assert_eq!(taken.len(), first_ways.len());
            }
            for ((state, depth), (_, states, edges)) in taken.into_iter().zip(&first_ways) {
                assert_eq!(
                    listed(&walk.path_to(&state).unwrap()),
                    (depth as Cost, states.clone(), edges.clone())
                );
            }
        });
    }

    fn check_audit(&self) {
        let (graph, h) = (&self.graph, &self.estimates);
        let reached =
            (0..SMALL).filter(|&node| graph.best(&self.from, &[node]).is_some()).collect_vec();
        let admissible = reached
            .iter()
            .all(|&node| graph.best(&[node], &self.to).is_none_or(|cost| h[node] <= cost));
        let consistent = reached.iter().all(|node| !self.to.contains(node) || h[*node] == 0)
            && graph.0.iter().all(|&(a, b, weight)| !reached.contains(&a) || h[a] <= weight + h[b]);

        let mut search = Search::new(graph).limits(self.limits);
        let audit =
            search
                .weighted(self.weight())
                .audit(self.from.clone(), self.is_goal(), |&node| h[node]);
        for (verdict, truth) in
            [(audit.is_admissible(), admissible), (audit.is_consistent(), consistent)]
        {
            assert!(
                verdict == Some(truth) || (verdict.is_none() && self.limits != Limits::NONE),
                "{self:?}"
            );
        }
        if let Some(path) = audit.overestimate() {
            graph.replay(path, &reached, &self.to);
            assert!(h[path.states()[0]] > path.cost());
        }
        if let Some(path) = audit.inconsistency() {
            graph.replay(path, &reached, if path.moves().is_empty() { &self.to } else { &reached });
            assert!(
                h[path.states()[0]] > path.cost() + path.states().get(1).map_or(0, |&next| h[next])
            );
        }
    }
}

fn limits(which: usize, bound: usize) -> Limits {
    let none = Limits::NONE;
    [none.depth(bound), none.cost(bound as Cost), none.states(bound), none.expansions(bound)]
        .get(which)
        .copied()
        .unwrap_or(none)
}

/// Each graph gets one pattern of weights, estimates and limits.
#[test]
#[ignore = "slow"]
fn all_graphs_of_up_to_4_states() {
    for (number, graph) in all_graphs(4).enumerate() {
        let dice = (number as Cost).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let weigh = |&(from, to, _): &(usize, usize, Cost)| match (
            dice >> 61,
            dice >> (24 + 8 * from + 2 * to),
        ) {
            (0..=2, _) => (from, to, 1),
            (3..=4, bits) => (from, to, bits & 1),
            (_, bits) => (from, to, bits & 3),
        };
        let case = Case {
            graph: Graph(graph.0.iter().map(weigh).collect()),
            from: vec![0],
            to: vec![3],
            estimates: std::array::from_fn(
                |node| if node == 3 { 0 } else { dice >> (12 + 2 * node) & 3 },
            ),
            limits: limits((dice >> 56) as usize % 16, (dice >> 20) as usize % 4),
        };
        // Loops change little, so only an eighth of the graphs that have them are tried.
        if number & 0x8421 == 0 || dice >> 40 & 7 == 0 {
            case.check_all();
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn random_graphs(
        edges in prop_oneof![Just(1..=1_u64), Just(0..=1), Just(0..=5)].prop_flat_map(|weights| vec((0..SMALL, 0..SMALL, weights), 0..16)),
        from in vec(0..SMALL, 0..3), to in vec(0..SMALL, 0..3),
        estimates in proptest::array::uniform(0..3_u64), which in 0..8_usize, bound in 0..7_usize,
    ) {
        Case { graph: Graph(edges), from, to, estimates, limits: limits(which, bound) }.check_all();
    }
}

#[test]
fn infinite_spaces_end_at_the_goal_or_at_a_limit() {
    let mut calls = 0;
    let mut line = Search::from_successors(|&n: &i64| {
        calls += 1;
        [n + 1, n - 1]
    });
    assert!(line.walk([0]).take(3).eq([(0, 0), (1, 1), (-1, 1)]));
    assert_eq!(line.stats().expanded(), 1);
    let mut line = line.limits(Limits::NONE.cost(5));
    assert_eq!(line.shortest_paths([0], |n| n.abs() == 5).found().unwrap().count(), Ok(2));
    assert_eq!(line.dfs([0], |&n| n == -5).found().unwrap().cost(), 5);

    let mut line = line.weighted(|_, _, _| 1);
    assert_eq!(line.shortest_paths([0], |n| n.abs() == 5).found().unwrap().count(), Ok(2));
    assert_eq!(line.k_shortest([0], |n| n.abs() == 5, 2).map(|paths| paths.len()), Ok(2));
    assert_eq!(line.k_shortest([0], |&n| n == 5, 2), Err(Limit::Cost));
    let audit = line.audit([0], |&n| n == 3, |n| n.abs_diff(3));
    assert_eq!(audit.to_string(), "no fault was found before the search reached its cost limit");
    assert!(calls > 20);
}

#[test]
fn a_count_does_not_wrap() {
    let mut bits = Search::from_successors(|&len: &u32| [len + 1; 2]);
    let counts = [127, 128]
        .map(|goal| bits.shortest_paths([0], |&len| len == goal).found().unwrap().count());
    assert_eq!(counts, [Ok(1 << 127), Err(CountError::TooMany)]);
}

#[test]
fn an_error_ends_a_search_and_is_returned() {
    let mut asked = Vec::new();
    let mut find = |goal| {
        let successors = |&n: &u32, emit: &mut dyn FnMut((), u32)| {
            asked.push(n);
            [2 * n, 2 * n + 1].into_iter().for_each(|next| emit((), next));
            if n < 2 {
                Ok(())
            } else {
                Err(n)
            }
        };
        Search::try_from_fn(successors, |mut search| search.distance([1], |&n| n == goal))
    };
    assert_eq!([3, 99].map(&mut find), [Ok(Outcome::Found(1)), Err(2)]);
    assert_eq!(asked, [1, 1, 2]);
}

#[test]
#[should_panic(expected = "-0.5 cannot be a cost")]
fn a_negative_cost_is_not_scaled_to_zero() {
    bfs_core::scaled(-0.5, 10.0);
}

#[test]
fn free_cycles_do_not_stall_the_list() {
    let clique = (0..30).array_combinations().map(|[a, b]| (a, b, 0));
    let graph = bfs_core::Graph::undirected(31, clique.chain([(0, 30, 1)])).unwrap();
    let all =
        graph.search().weighted(|_, edge, _| edge.weight()).shortest_paths([0], |&end| end == 30);
    assert!(all.found().unwrap().paths().map(|path| path.into_parts().0).eq([vec![0, 30]]));
}
