use crate::support::*;
use pocket565_engine::{Cache, Machine, load};
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

/// Loads a cart that crashes on this tick, and sees that it does.
#[track_caller]
fn load_and_play(cache: &Cache, tick: u32) {
    let mut machine = Machine::new(&load(&crashes_on_tick(tick), Some(cache)).unwrap(), 0).unwrap();
    assert_eq!((0..9).find_map(|_| machine.tick(0).err()).unwrap().tick, tick);
}

fn entries(cache: &Cache) -> Vec<PathBuf> {
    fs::read_dir(&cache.folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Loads a cart for the first time, and returns its entry.
fn add(cache: &Cache, tick: u32) -> PathBuf {
    fs::create_dir_all(&cache.folder).unwrap();
    let before = entries(cache);
    load_and_play(cache, tick);
    entries(cache).into_iter().find(|entry| !before.contains(entry)).unwrap()
}

#[test]
fn a_damaged_entry_is_replaced() {
    let folder = Folder::new();
    let cache = Cache::new(folder.path("cache"));
    let entry = add(&cache, 1);
    let good = fs::read(&entry).unwrap();
    let mut damaged = vec![Vec::new(), good[..good.len() / 2].to_vec(), fs::read(add(&cache, 2)).unwrap()];
    for place in (0..good.len()).step_by(997) {
        let mut flipped = good.clone();
        flipped[place] ^= 1;
        damaged.push(flipped);
    }
    for bytes in damaged {
        fs::write(&entry, bytes).unwrap();
        load_and_play(&cache, 1);
        assert!(fs::read(&entry).unwrap() == good);
    }
}

#[test]
fn a_cache_that_cannot_be_written_changes_nothing() {
    let folder = Folder::new();
    folder.write("file", "");
    load_and_play(&Cache::new(folder.path("file/cache")), 3);
    load_and_play(&Cache { folder: folder.path("tiny"), max_bytes: 10 }, 3);
    assert_eq!(folder.names(), ["file"]);
}

#[test]
fn what_was_used_longest_ago_makes_room() {
    let folder = Folder::new();
    let mut cache = Cache::new(folder.path("cache"));
    let [first, second] = [1, 2].map(|tick| add(&cache, tick));
    for (entry, seconds) in [(&first, 1), (&second, 2)] {
        let file = fs::File::options().write(true).open(entry).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
    }
    cache.max_bytes = first.metadata().unwrap().len() * 5 / 2;
    load_and_play(&cache, 1);
    let third = add(&cache, 3);
    assert_eq!([first, second, third].map(|entry| entry.exists()), [true, false, true]);
}

#[test]
#[cfg(unix)]
fn a_good_entry_is_used_and_not_written_again() {
    use std::os::unix::fs::MetadataExt;
    let folder = Folder::new();
    let cache = Cache::new(folder.path("cache"));
    let entry = add(&cache, 1);
    // Held open, so that its number cannot be given to a new file.
    let held = fs::File::open(&entry).unwrap();
    load_and_play(&cache, 1);
    assert_eq!(entry.metadata().unwrap().ino(), held.metadata().unwrap().ino());
}

#[test]
fn a_cached_rom_keeps_its_title_its_names_and_its_stack() {
    let folder = Folder::new();
    let cache = Cache::new(folder.path("cache"));
    let overflow = r#"(func $deep (export "tick") (global.set 0 (i32.const -16)) (drop (i32.load (global.get 0))))"#;
    let title = r#"(@custom "pocket565.title" "Deep")"#;
    let rom = module(&["(global (mut i32) (i32.const 4096))", MEMORY, CONSOLE, overflow, title]);
    for _ in 0..2 {
        let rom = load(&rom, Some(&cache)).unwrap();
        let crash = Machine::new(&rom, 0).unwrap().tick(0).unwrap_err();
        assert!(crash.cause.starts_with("stack overflow") && crash.functions == ["deep"], "{crash}");
        assert_eq!(rom.title().unwrap(), "Deep");
    }
}
