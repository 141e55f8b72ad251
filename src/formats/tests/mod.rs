mod flights;
mod frozen;
mod fuzz;
mod levels;
mod shares;
