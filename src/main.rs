//! Arguments, window, and the loop: update, draw, next frame.

use moontaxi::{Game, Start, Window};
use std::ops::ControlFlow;
use std::process::ExitCode;

fn main() -> ExitCode {
    // Commands such as `check` and `solve` do their work here, and need no window.
    let start = match Start::from_command_line() {
        ControlFlow::Continue(start) => start,
        ControlFlow::Break(status) => return status,
    };
    match Window::open(play(start)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(no_display) => {
            eprintln!("moontaxi: {no_display}");
            ExitCode::from(2)
        }
    }
}

async fn play(start: Start) {
    let mut window = Window::new();
    let mut game = Game::new(start);
    while game.is_running() {
        game.update(&window.controls());
        game.draw(window.canvas());
        window.present(game.feedback()).await;
    }
}
