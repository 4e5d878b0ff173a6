//! The parts that need no window. The real window is tested in `tests/command`.

mod controls;
mod input;
mod pacer;
mod playback;
mod player;
