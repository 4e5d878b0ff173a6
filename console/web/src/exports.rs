//! What the page calls. `Exports` in `page/player.ts` is the other side.
//!
//! A call that takes bytes finds them in the inbox. The only unsafe thing here is that the names are not mangled.

use crate::game::{Game, report};
use crate::page_controls;
use pocket565_core::machine::{Rom, RomInfo};
use pocket565_core::player::{AudioQueue, Control, Event, Source, Stick, Warning};
use std::{cell::RefCell, time::Duration};

thread_local! {
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static GAME: RefCell<Option<Game>> = RefCell::default();
    static AUDIO: RefCell<AudioQueue> = RefCell::default();
    static LEVELS: RefCell<Vec<f32>> = RefCell::default();
}

fn with_game<T>(work: impl FnOnce(&mut Game) -> T) -> T {
    GAME.with_borrow_mut(|game| work(game.as_mut().expect("the page starts the game first")))
}

fn handle(event: Event) {
    with_game(|game| game.handle(event));
}

fn set_held(source: Source, is_down: bool) {
    handle(if is_down { Event::Pressed(source) } else { Event::Released(source) });
}

fn inbox_text() -> String {
    String::from_utf8_lossy(&INBOX.take()).into()
}

/// Returns where to put this many bytes.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Takes the save, and returns whether the game has started.
#[unsafe(no_mangle)]
extern "C" fn start(seed: u64, has_stack_pointer: bool, has_tools: bool) -> bool {
    let rom = Rom::new((), RomInfo { title: None, has_stack_pointer });
    let game = rom.and_then(|rom| Game::new(&rom, seed, &INBOX.take(), has_tools));
    GAME.set(game.inspect_err(report).ok());
    GAME.with_borrow(Option::is_some)
}

#[unsafe(no_mangle)]
extern "C" fn advance(microseconds: u32) {
    with_game(|game| game.advance(Duration::from_micros(microseconds.into())));
}

/// Takes a key's name, and returns whether the key is the game's.
#[unsafe(no_mangle)]
extern "C" fn press_key(with_alt: bool, is_repeat: bool) -> bool {
    let source = Source::Key(inbox_text());
    let control = with_game(|game| {
        let controls = &game.player.settings().controls;
        if with_alt { controls.control_with_alt(&source) } else { controls.control_of(&source) }
    });
    if !is_repeat {
        handle(if with_alt { Event::PressedWithAlt(source) } else { Event::Pressed(source) });
    }
    control.is_some()
}

/// Takes a key's name.
#[unsafe(no_mangle)]
extern "C" fn release_key() {
    handle(Event::Released(Source::Key(inbox_text())));
}

/// Takes the name of the control that a button of the page stands for.
#[unsafe(no_mangle)]
extern "C" fn set_control(is_down: bool) {
    let name = inbox_text();
    let control = Control::all().find(|control| control.name() == name).expect("the page names only real controls");
    set_held(Source::OnScreen(control), is_down);
}

#[unsafe(no_mangle)]
extern "C" fn set_pad_button(pad: usize, index: u32, is_standard: bool, is_down: bool) {
    set_held(page_controls::pad_button(pad, index, is_standard), is_down);
}

#[unsafe(no_mangle)]
extern "C" fn move_stick(pad: usize, right: f32, down: f32) {
    handle(Event::StickMoved { pad, stick: Stick { x: right, y: -down } });
}

#[unsafe(no_mangle)]
extern "C" fn set_focus(has_focus: bool) {
    handle(if has_focus { Event::FocusGained } else { Event::FocusLost });
}

#[unsafe(no_mangle)]
extern "C" fn has_no_keys() {
    handle(Event::HasNoKeys);
}

#[unsafe(no_mangle)]
extern "C" fn set_saving(is_saving: bool) {
    handle(Event::Warning(if is_saving { None } else { Some(Warning::NotSaving) }));
}

/// Takes what another tab has saved.
#[unsafe(no_mangle)]
extern "C" fn adopt_save() {
    if let Ok(save) = INBOX.take().try_into() {
        handle(Event::SavedElsewhere(save));
    }
}

/// Takes a script.
#[unsafe(no_mangle)]
extern "C" fn replay() {
    if let Err(error) = with_game(|game| game.replay(&inbox_text())) {
        report(&error);
    }
}

#[unsafe(no_mangle)]
extern "C" fn has_crashed() -> bool {
    with_game(|game| game.player.session().machine().crash().is_some())
}

#[unsafe(no_mangle)]
extern "C" fn is_muted() -> bool {
    with_game(|game| game.player.settings().is_muted)
}

/// Takes one tick's sound. This and `pull_sound` need no game, and run on the audio thread where there is one.
#[unsafe(no_mangle)]
extern "C" fn push_sound() {
    let samples = INBOX.with_borrow(|bytes| bytemuck::pod_read_unaligned(bytes));
    AUDIO.with_borrow_mut(|queue| queue.push(&samples));
}

/// Returns where this many levels are.
#[unsafe(no_mangle)]
extern "C" fn pull_sound(count: usize, rate: u32) -> *const f32 {
    LEVELS.with_borrow_mut(|levels| {
        levels.clear();
        AUDIO.with_borrow_mut(|queue| levels.extend(queue.pull(count, rate)));
        levels.as_ptr()
    })
}
