/// Reads the size, then rows of `.` and `#` with the start `A` and the goal `B`.
fn run(input: &mut Input) -> Result<String, String> {
    let (rows, cols) = (input.number()?, input.number()?);
    let drawing = input.grid(rows, cols, &[('.', '.'), ('#', '#'), ('A', 'A'), ('B', 'B')])?;
    let find = |mark: char| {
        let mut places = (0..rows * cols)
            .map(|at| Pos::new(at / cols, at % cols))
            .filter(|pos| drawing[pos.row][pos.col] == mark);
        match (places.next(), places.next()) {
            // A maze of one cell has no room for a second mark.
            (None, _) if rows * cols == 1 => Ok(Pos::new(0, 0)),
            (Some(pos), None) => Ok(pos),
            _ => Err(format!("the maze must have exactly one {mark}")),
        }
    };
    let terrain = |&cell: &char| if cell == '#' { Terrain::Wall } else { Terrain::Open };
    let maze = maze_of(drawing.iter().map(|row| row.iter().map(terrain).collect()).collect());
    let Some(route) = solve(&maze.between(find('A')?, find('B')?), Neighbors::Four) else {
        return Ok("NO\n".into());
    };
    let letter = |step: &Direction| match step {
        Direction::Up => 'U',
        Direction::Right => 'R',
        Direction::Down => 'D',
        _ => 'L',
    };
    let letters: String = route.moves().iter().map(letter).collect();
    Ok(format!("YES\n{}\n{letters}\n", letters.len()))
}
