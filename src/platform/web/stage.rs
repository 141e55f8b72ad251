//! Runs the game's `async` loop one frame at a time.
//!
//! On the desktop, macroquad's window does this, on top of miniquad. But it also sets up a
//! TrueType rasteriser, a font and a UI toolkit that this game never uses, and on the web those
//! would add 85 KB to the download. So here we ask miniquad ourselves.

use crate::platform::events::Listener;
use crate::platform::window::{NoDisplay, settings};
use macroquad::miniquad::{self, conf::Platform};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Returns at once, and the page calls for the frames. It has checked for WebGL already.
pub fn open(play: Pin<Box<dyn Future<Output = ()>>>) -> Result<(), NoDisplay> {
    let mut play = Some(play);
    let run_to_next_await = move || {
        let mut context = Context::from_waker(Waker::noop());
        play.take_if(|play| play.as_mut().poll(&mut context).is_ready()); // ended, so never again
    };
    miniquad::start(settings(None, Platform::default()), || Box::new(Listener(run_to_next_await)));
    Ok(())
}

/// Hands the frame to the browser, and goes on when it wants another.
pub async fn next_frame() {
    let mut answer = Poll::Pending;
    std::future::poll_fn(|_| std::mem::replace(&mut answer, Poll::Ready(()))).await;
}
