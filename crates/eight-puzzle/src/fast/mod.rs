//! `--heuristic pattern-db` and `--algo batches`, for boards that can be packed into one integer.

mod batches;
mod keys;
mod patterns;
mod table;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use batches::first_solution;
pub(crate) use patterns::Patterns;
pub(crate) use tiles::ROOM;
