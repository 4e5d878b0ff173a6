//! No save state harms the libretro core, even one with a true checksum.
#![no_main]

#[path = "../../support/forged_states.rs"]
mod forged_states;

use pocket565_libretro::Game;
use std::sync::{LazyLock, Mutex};

static GAME: LazyLock<Mutex<Game>> =
    LazyLock::new(|| Mutex::new(Game::load(include_bytes!("../../../roms/snake.wasm"), 1).unwrap()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut game = GAME.lock().unwrap();
    let _ = game.load_state(bytes, &mut [0; _]);
    // Only the header and the globals: the rest is the cart's own memory, where an endless loop would cost a second.
    let (edits, _) = bytes.as_chunks();
    forged_states::load(
        &mut game,
        edits.iter().take(64).map(|&[low, high, byte]| (usize::from(u16::from_le_bytes([low, high])) % 2120, byte)),
    );
});
