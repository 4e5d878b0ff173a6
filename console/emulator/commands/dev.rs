//! `pocket565 dev`: builds a cart, plays it, and does both again on every save.

use super::Status;
use super::play::{Play, PlayOptions};
use crate::cart::{self, Builds, Failure};
use crate::desktop::News;
use crate::interrupt;
use anyhow::{Context, Result};
use pocket565_builder::ROM;
use pocket565_replay::files::{cannot_load, read_rom_bytes};
use pocket565_replay::stderr::say;
use std::path::{Path, PathBuf};
use std::{thread, time::Duration};

#[derive(clap::Args)]
pub struct Dev {
    /// The cart's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
    #[command(flatten)]
    options: PlayOptions,
}

impl Dev {
    pub fn run(self) -> Result<Status> {
        let cart = cart::find(&self.dir)?;
        let rom = if cart.folder == Path::new(".") { ROM.into() } else { cart.folder.join(ROM) };
        let mut builds = Builds::new(&cart)?;
        let stopper = builds.stopper();
        interrupt::catch()?;

        let first = thread::scope(|scope| {
            let building = scope.spawn(|| first_build(&mut builds, &rom));
            while !building.is_finished() {
                if interrupt::take() {
                    stopper.stop();
                }
                thread::sleep(Duration::from_millis(10));
            }
            building.join().expect("building does not panic")
        });
        if stopper.is_stopped() {
            return Ok(Status::Interrupted);
        }
        let playing = first?;

        let play = Play::watching(rom.clone(), self.options);
        let reporter = Box::new(move |report| keep_building(builds, &rom, playing, report));
        Ok(play.open_window(Some(reporter), Box::new(move || stopper.stop())))
    }
}

/// There is nothing to show until a build succeeds. Returns its ROM.
fn first_build(builds: &mut Builds, rom: &Path) -> Result<Vec<u8>> {
    loop {
        match builds.build() {
            Ok(()) => return read_rom_bytes(rom),
            Err(Failure::InCart(_)) => say("pocket565: save a fix, and the game will start"),
            Err(Failure::Other(error)) => return Err(error),
        }
        builds.wait_for_a_save();
    }
}

fn keep_building(mut builds: Builds, rom: &Path, mut playing: Vec<u8>, report: Box<dyn Fn(News) + Send>) {
    while builds.wait_for_a_save() {
        report(News::Building);
        let built = builds.build().and_then(|()| read_rom_bytes(rom).map_err(Failure::Other));
        report(match built {
            Ok(bytes) if bytes == playing => News::Unchanged,
            // Each build is loaded once, so it would only push other ROMs out of the cache.
            Ok(bytes) => match pocket565_engine::load(&bytes, None).with_context(|| cannot_load(rom)) {
                Ok(loaded) => {
                    playing = bytes;
                    News::Rom(loaded)
                }
                Err(error) => News::Error(error),
            },
            Err(Failure::InCart(line)) => News::Mistake(line),
            Err(Failure::Other(error)) => News::Error(error),
        });
    }
}
