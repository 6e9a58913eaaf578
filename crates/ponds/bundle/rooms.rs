//! The input is `N M`, and then N rows of `.` (floor) and `#` (wall). A room is a pond of floor.

const WATER: char = '.';
const LAND: char = '#';
