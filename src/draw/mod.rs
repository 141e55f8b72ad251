//! Turns the game into pictures. Nothing here changes the game.
