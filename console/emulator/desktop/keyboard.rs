//! Turns winit's key events into the player's.

use super::key_names::key_name;
use pocket565_core::player::{Event, Source};
use std::collections::HashMap;
use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    keys_down: HashMap<KeyCode, KeyDown>,
}

/// When focus comes, as after Alt+Tab, winit makes up a press for each key that is down already,
/// and then passes on its first auto-repeat as another.
enum KeyDown {
    /// A real press in the same batch of events came after the focus did, and only reached us late.
    MadeUp,
    Stale,
    /// Under this name, which its release must have too.
    Pressed(&'static str),
}

impl Keyboard {
    pub fn translate(&mut self, event: &KeyEvent, is_made_up: bool) -> Option<Event> {
        let PhysicalKey::Code(code) = event.physical_key else { return None };
        if !event.state.is_pressed() {
            let KeyDown::Pressed(name) = self.keys_down.remove(&code)? else { return None };
            return Some(Event::Released(Source::Key(name.into())));
        }
        if event.repeat || matches!(self.keys_down.get(&code), Some(KeyDown::Stale)) {
            return None;
        }
        if is_made_up {
            self.keys_down.insert(code, KeyDown::MadeUp);
            return None;
        }
        let name = name_of(code, &event.logical_key)?;
        self.keys_down.insert(code, KeyDown::Pressed(name));
        let source = Source::Key(name.into());
        Some(if self.modifiers.alt_key() { Event::PressedWithAlt(source) } else { Event::Pressed(source) })
    }

    /// Call this when winit has no more events for now.
    pub fn end_batch(&mut self) {
        for key in self.keys_down.values_mut() {
            if let KeyDown::MadeUp = key {
                *key = KeyDown::Stale;
            }
        }
    }
}

/// Keys go by position, but people who have moved Esc expect it where they put it.
fn name_of(position: KeyCode, meaning: &Key) -> Option<&'static str> {
    match (position, meaning) {
        (_, Key::Named(NamedKey::Escape)) => key_name(KeyCode::Escape),
        (KeyCode::Escape, Key::Named(NamedKey::CapsLock)) => key_name(KeyCode::CapsLock),
        _ => key_name(position),
    }
}
