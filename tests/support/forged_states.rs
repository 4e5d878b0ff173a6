//! Save states with any bytes changed, and a checksum that hides it.

use pocket565_libretro::{Game, Pad};

const CHECKSUM: std::ops::Range<usize> = 12..16;

/// For a ROM whose memory cannot grow.
///
/// # Panics
/// If a refusal changes the game, or loading or the next frame panics.
pub fn load(game: &mut Game, edits: impl Iterator<Item = (usize, u8)>) {
    let mut save = [0; _];
    game.reset(1).unwrap();
    let mut honest = vec![0; game.state_size()];
    game.save_state(&mut honest, &save).unwrap();
    let mut forged = honest.clone();
    for (place, byte) in edits {
        forged[place % honest.len()] = byte;
    }
    let checksum = crc32fast::hash(&forged[CHECKSUM.end..]);
    forged[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());

    let was_refused = game.load_state(&forged, &mut save).is_err();
    game.save_state(&mut forged, &save).unwrap();
    assert!(!was_refused || forged == honest);
    let log = game.run(Pad::default(), &mut save).log;
    assert_eq!(pocket565_core::printable(&log), log);
}
