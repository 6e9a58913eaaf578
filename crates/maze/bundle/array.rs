impl Solution {
    /// The cells of a route are one more than its moves.
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let terrain = |&cell: &i32| if cell == 0 { Terrain::Open } else { Terrain::Wall };
        let maze = maze_of(grid.iter().map(|row| row.iter().map(terrain).collect()).collect());
        solve(&maze, Neighbors::Eight).map_or(-1, |route| route.moves().len() as i32 + 1)
    }
}
