mod flights;
mod frozen;
mod fuzz;
mod levels;
mod saves;
mod shares;
