//! `pocket565 new`: writes a small cart, with its own copy of the SDK.

use super::Status;
use crate::{cart, interrupt};
use anyhow::{Context, Result};
use pocket565_replay::stderr::say;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct New {
    /// A folder that is new, empty, or holds only .git
    dir: PathBuf,
    /// What to write it in
    #[arg(long, default_value = "rust", ignore_case = true)]
    lang: cart::Language,
}

impl New {
    pub fn run(&self) -> Result<Status> {
        // It takes a moment, so Ctrl-C can wait until the cart is whole.
        interrupt::catch()?;
        let dir = self.dir.display();
        cart::start(&self.dir, self.lang).with_context(|| format!("cannot start a cart in {dir}"))?;
        say(format_args!(
            "Started a cart in {dir}. In that folder:

    pocket565 dev                     plays it, and shows each change that you save
    pocket565 test game.wasm tests    tests it
    {:<34}builds a small game.wasm, to share

Building needs {}",
            self.lang.build_line(),
            self.lang.needs()
        ));
        Ok(Status::Success)
    }
}
