//! Carts that each have a planted crash. The benchmark builds them as ROMs; here they are only checked and linted.

use crate::support::{Folder, carts::*, outcome};

macro_rules! carts {
    ($($name:ident),*) => { [$(Planted { name: stringify!($name), source: include_str!(concat!(stringify!($name), ".rs")) }),*] };
}

mod alchemy;
mod asteroids;
mod blocks;
mod bomber;
mod bowling;
mod cards;
mod daily_gift;
mod dialogue;
mod dice;
mod diver;
mod dungeon;
mod elevator;
mod gems;
mod golf;
mod kitchen;
mod lander;
mod market;
mod maze;
mod miner;
mod mines;
mod pet;
mod pipes;
mod racer;
mod rhythm;
mod shop;
mod slalom;
mod stealth;
mod tennis;

pub struct Planted {
    pub name: &'static str,
    source: &'static str,
}

/// The search was tuned on these, and on Lamplight's and Snake.
pub const TUNED_ON: [Planted; 14] =
    carts![blocks, cards, daily_gift, dialogue, dungeon, golf, lander, maze, miner, pet, pipes, racer, rhythm, shop];
/// These were written with no knowledge of the search, and are neither read nor run while it is tuned. If it is ever
/// tuned on them, write new ones, and keep the harder half of the rest.
pub const HELD_OUT: [Planted; 14] = carts![
    alchemy, asteroids, bomber, bowling, dice, diver, elevator, gems, kitchen, market, mines, slalom, stealth, tennis
];

/// A fault for Lamplight: what it is called, which is also in its message, and the line that it follows.
pub struct Fault {
    pub name: &'static str,
    after: &'static str,
    is_fine: &'static str,
}

pub const LAMPLIGHT_FAULTS: [Fault; 3] = [
    Fault { name: "winning with 300 points", after: "console.store(&progress);", is_fine: "self.score < 300" },
    Fault {
        name: "stomping a fifth enemy",
        after: "let enemy = self.enemies.remove(index);",
        is_fine: "self.enemies.len() > 2",
    },
    Fault {
        name: "going back to the keeper from a lit lamp",
        after: "let is_near_keeper = self.hero.body.overlaps(KEEPER.hitbox().grown(16.0));",
        is_fine: "!is_near_keeper || self.checkpoint.x < 200.0",
    },
];

impl Planted {
    pub fn build(&self) -> Vec<u8> {
        let folder = Folder::new();
        folder.pocket565("new cart").expect(0, &[]);
        folder.write("cart/src/lib.rs", self.source);
        cargo_rom(&folder)
    }
}

pub fn faulty_lamplight() -> Vec<u8> {
    let folder = Folder::new();
    folder.start_lamplight();
    for Fault { name, after, is_fine } in LAMPLIGHT_FAULTS {
        folder.edit("cart/src/lib.rs", after, &format!("{after}\nassert!({is_fine}, {name:?});"));
    }
    cargo_rom(&folder)
}

fn cargo_rom(folder: &Folder) -> Vec<u8> {
    outcome(with_toolchain(folder.command(WITH_TOOLCHAIN), &["cargo", "rom"]).current_dir(folder.path("cart")))
        .expect(0, &[]);
    folder.read("cart/game.wasm")
}
