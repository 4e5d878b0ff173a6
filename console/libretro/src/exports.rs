//! The functions that libretro.h asks of a core. The front end calls them one at a time, with valid pointers, and
//! may call one from within a callback, so no lock is held while it is called back.

use crate::Game;
use crate::front_end::FrontEnd;
use anyhow::{Context, Result, anyhow, ensure};
use libretro_sys::*;
use pocket565_sdk::registers::{SAMPLE_RATE, SAVE_SIZE, Save, TICKS_PER_SECOND};
use pocket565_sdk::{HEIGHT, WIDTH};
use std::ffi::{c_char, c_uint, c_void};
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};

const SNAKE: &[u8] = include_bytes!("../../../roms/snake.wasm");

static FRONT_END: Mutex<FrontEnd> = Mutex::new(FrontEnd::NONE);
static GAME: Mutex<Option<Game>> = Mutex::new(None);
/// The front end keeps this address, and reads and writes there between calls.
static mut SAVE_RAM: Save = [0; _];

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn front_end() -> FrontEnd {
    *lock(&FRONT_END)
}

/// Tells the front end of an error or a panic, and lets neither go further.
fn attempt<T>(task: &str, work: impl FnOnce() -> Result<T>) -> Option<T> {
    let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow!("the core has a fault")));
    outcome.inspect_err(|error| front_end().complain(&format!("cannot {task}: {error:#}"))).ok()
}

fn with_game<T>(work: impl FnOnce(&mut Game, &mut Save) -> Result<T>) -> Result<T> {
    let mut game = lock(&GAME);
    let save = &raw mut SAVE_RAM;
    // SAFETY: the lock keeps this the only reference, and the front end is waiting for the call to return.
    work(game.as_mut().context("no game is loaded")?, unsafe { &mut *save })
}

fn seed() -> u64 {
    front_end().fixed_seed().unwrap_or_else(|| RandomState::new().hash_one(()))
}

#[unsafe(no_mangle)]
extern "C" fn retro_api_version() -> c_uint {
    API_VERSION
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_environment(callback: Option<EnvironmentFn>) {
    lock(&FRONT_END).environment = callback;
    front_end().introduce_core();
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_video_refresh(callback: Option<VideoRefreshFn>) {
    lock(&FRONT_END).video = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample_batch(callback: Option<AudioSampleBatchFn>) {
    lock(&FRONT_END).audio = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_poll(callback: Option<InputPollFn>) {
    lock(&FRONT_END).poll = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_state(callback: Option<InputStateFn>) {
    lock(&FRONT_END).input = callback;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_info(place: *mut SystemInfo) {
    let info = SystemInfo {
        library_name: c"Pocket565".as_ptr(),
        library_version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        valid_extensions: c"wasm".as_ptr(),
        need_fullpath: false,
        block_extract: false,
    };
    // SAFETY: the front end's promise.
    unsafe { place.write(info) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_av_info(place: *mut SystemAvInfo) {
    let width = WIDTH as c_uint;
    let height = HEIGHT as c_uint;
    let aspect_ratio = WIDTH as f32 / HEIGHT as f32;
    let info = SystemAvInfo {
        geometry: GameGeometry {
            base_width: width,
            base_height: height,
            max_width: width,
            max_height: height,
            aspect_ratio,
        },
        timing: SystemTiming { fps: TICKS_PER_SECOND.into(), sample_rate: SAMPLE_RATE.into() },
    };
    // SAFETY: the front end's promise.
    unsafe { place.write(info) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_load_game(content: *const GameInfo) -> bool {
    // SAFETY: the front end's promise. With no content it passes null, or a description with neither path nor bytes.
    let rom = match unsafe { content.as_ref() } {
        Some(content) if !content.data.is_null() => unsafe {
            std::slice::from_raw_parts(content.data.cast(), content.size)
        },
        Some(content) if !content.path.is_null() && unsafe { *content.path } != 0 => &[],
        _ => SNAKE,
    };
    let load = || {
        ensure!(front_end().introduce_game(), "the front end cannot show RGB565");
        let game = Game::load(rom, seed())?;
        *lock(&GAME) = Some(game);
        with_game(|_, save| {
            save.fill(0);
            Ok(())
        })
    };
    attempt("load the ROM", load).is_some()
}

#[unsafe(no_mangle)]
extern "C" fn retro_unload_game() {
    attempt("unload the ROM", || Ok(lock(&GAME).take().map(drop)));
}

#[unsafe(no_mangle)]
extern "C" fn retro_deinit() {
    retro_unload_game();
}

#[unsafe(no_mangle)]
extern "C" fn retro_reset() {
    attempt("restart", || {
        let seed = seed();
        with_game(|game, _| game.reset(seed))
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_run() {
    attempt("run", || {
        let pad = front_end().read_pad();
        front_end().present(&with_game(|game, save| Ok(game.run(pad, save)))?);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_serialize_size() -> usize {
    lock(&GAME).as_ref().map_or(0, Game::state_size)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_serialize(data: *mut c_void, size: usize) -> bool {
    // SAFETY: the front end's promise.
    let buffer = if data.is_null() { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(data.cast(), size) } };
    attempt("save the state", || with_game(|game, save| game.save_state(buffer, save))).is_some()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_unserialize(data: *const c_void, size: usize) -> bool {
    // SAFETY: the front end's promise.
    let state = if data.is_null() { &[] } else { unsafe { std::slice::from_raw_parts(data.cast(), size) } };
    attempt("load the state", || with_game(|game, save| game.load_state(state, save))).is_some()
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_data(kind: c_uint) -> *mut c_void {
    if kind == MEMORY_SAVE_RAM { (&raw mut SAVE_RAM).cast() } else { std::ptr::null_mut() }
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_size(kind: c_uint) -> usize {
    if kind == MEMORY_SAVE_RAM { SAVE_SIZE } else { 0 }
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_region() -> c_uint {
    Region::NTSC as c_uint
}

// The console has no use for the rest, but a front end looks each one up.

#[unsafe(no_mangle)]
extern "C" fn retro_init() {}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample(_: Option<AudioSampleFn>) {}

#[unsafe(no_mangle)]
extern "C" fn retro_set_controller_port_device(_port: c_uint, _device: c_uint) {}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_reset() {}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_set(_index: c_uint, _is_enabled: bool, _code: *const c_char) {}

#[unsafe(no_mangle)]
extern "C" fn retro_load_game_special(_kind: c_uint, _contents: *const GameInfo, _count: usize) -> bool {
    false
}
