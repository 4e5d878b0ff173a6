//! Each script in `tests/snake` is a test of the committed ROM.

use libtest_mimic::{Arguments, Trial};
use pocket565_replay::assert_goldens;

fn main() {
    let scripts =
        std::fs::read_dir("tests/snake").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    // The whole folder is a test too, since only that finds goldens whose script is gone.
    let trials = scripts.chain(["tests/snake".into()]).map(|path| {
        Trial::test(path.display().to_string(), move || {
            assert_goldens("roms/snake.wasm", path);
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}
