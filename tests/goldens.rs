//! Each script in a cart's folder is a test of its committed ROM.

use libtest_mimic::{Arguments, Trial};
use pocket565_replay::assert_goldens;
use std::path::PathBuf;

fn main() {
    let mut trials = Vec::new();
    for cart in ["snake", "lamplight"] {
        let folder = PathBuf::from(format!("tests/{cart}"));
        let scripts = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
        // The whole folder is a test too, since only that finds goldens whose script is gone.
        trials.extend(scripts.chain([folder]).map(|path| {
            Trial::test(path.display().to_string(), move || {
                assert_goldens(format!("roms/{cart}.wasm"), path);
                Ok(())
            })
        }));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
