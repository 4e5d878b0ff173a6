//! Any text is a short, harmless error with a line, or a script that survives being written and read.
#![no_main]

use pocket565_core::{printable, timeline::Script};

libfuzzer_sys::fuzz_target!(|text: &str| match Script::parse(text) {
    Ok(script) => {
        let written = script.to_string();
        let again = Script::parse(&written).unwrap();
        assert_eq!((again.to_string(), again.ticks()), (written, script.ticks()));
    }
    Err(error) => {
        let message = format!("{error:#}");
        assert!(error.to_string().parse::<u32>().is_ok() && message.len() < 600 && printable(&message) == message);
    }
});
