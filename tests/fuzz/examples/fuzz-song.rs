//! Any text is a short, harmless error with a place, or a song that the SDK can play. A NUL parts two voices.
#![no_main]

use pocket565_assets::song::score;
use pocket565_core::printable;

libfuzzer_sys::fuzz_target!(|text: &str| match score(&text.split('\0').collect::<Vec<_>>()) {
    Ok(score) => {
        assert!(score.loop_start < score.end);
        for notes in &score.voices {
            assert!(notes.is_sorted_by_key(|note| note.start));
            assert!(notes.iter().all(|note| note.start <= score.end && note.length > 0 && note.step < 1 << 30));
        }
    }
    Err(mistake) => {
        let message = mistake.to_string();
        assert!(message.len() < 600 && printable(&message) == message);
    }
});
