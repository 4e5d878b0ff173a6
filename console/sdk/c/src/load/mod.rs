//! Turns packed assets into the SDK's values. The code that `pocket565 assets` writes calls these once, before the
//! cart's own; `console/emulator/cart/assets/pack.rs` is the other half.

mod map;
mod reader;

use crate::arguments::slice;
use crate::map::P565Map;
use crate::sealed::seal;
use crate::sound::P565Song;
use crate::sprite::P565Sprite;
use crate::text::P565Font;
use pocket565_sdk::built::{Face, Grid, Instrument, Note, Run, Score, Wave};
use reader::Reader;

/// Of what `pocket565 assets` writes for this SDK.
pub const P565_ASSET_FORMAT: u32 = 1;

/// For the code that `pocket565 assets` writes, as are the next three.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_load_sprite(packed: *const u8, length: usize, start: usize) -> P565Sprite {
    // SAFETY: C's promise.
    let mut reader = Reader::new(unsafe { slice("p565_load_sprite", packed, length) }, start);
    seal(grid(&mut reader).sprite())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_load_font(packed: *const u8, length: usize, start: usize) -> P565Font {
    // SAFETY: C's promise.
    let mut reader = Reader::new(unsafe { slice("p565_load_font", packed, length) }, start);
    let run = |reader: &mut Reader| Run {
        first: char::from_u32(reader.number()).unwrap_or_default(),
        count: reader.number(),
    };
    let face = Face { width: reader.size(), height: reader.size(), columns: reader.array(), runs: reader.list(run) };
    seal(keep(face).font())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_load_song(packed: *const u8, length: usize, start: usize) -> P565Song {
    // SAFETY: C's promise.
    let mut reader = Reader::new(unsafe { slice("p565_load_song", packed, length) }, start);
    let instruments = reader.list(instrument);
    let note = |reader: &mut Reader| Note {
        start: reader.number(),
        length: reader.number(),
        step: reader.number(),
        instrument: &instruments[reader.size()],
    };
    let voices = reader.list(|reader| reader.list(note));
    seal(keep(Score { voices, loop_start: reader.number(), end: reader.number() }).song())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_load_map(packed: *const u8, length: usize, start: usize) -> P565Map {
    // SAFETY: C's promise.
    let mut reader = Reader::new(unsafe { slice("p565_load_map", packed, length) }, start);
    P565Map::new(keep(map::map(&mut reader)))
}

fn grid(reader: &mut Reader) -> Grid<'static> {
    Grid::new(reader.pixels(), reader.size())
}

fn instrument(reader: &mut Reader) -> Instrument {
    let width = reader.number() as u8;
    Instrument {
        wave: [Wave::Pulse { width }, Wave::Triangle, Wave::Noise][reader.size()],
        volume: reader.number() as u8,
        attack: reader.number(),
        decay: reader.number(),
        sustain: reader.number(),
        release: reader.number(),
    }
}

fn keep<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}
