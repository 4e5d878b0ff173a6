//! `pocket565 upgrade`: replaces a cart's copy of the SDK.

use super::Status;
use crate::cart;
use anyhow::{Context, Result};
use pocket565_replay::stderr::say;
use std::path::PathBuf;

const OLD_BUILD: &str = "
This cart's own `cargo rom` always rebuilds, and leaves your home folder's name in the ROM. To mend both, change all three:
  in build.rs, delete the line with -ogame.wasm
  in Cargo.toml, under [workspace], add: members = [\"sdk/builder\"]
  in .cargo/config.toml, make the alias: rom = \"run --quiet --target host-tuple --package pocket565-builder --\"";

#[derive(clap::Args)]
pub struct Upgrade {
    /// The cart's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
}

impl Upgrade {
    pub fn run(&self) -> Result<Status> {
        let cart = cart::find(&self.dir)?;
        let sdk = cart.folder.join("sdk");
        match cart::upgrade(&sdk, cart.language).with_context(|| format!("cannot upgrade {}", sdk.display()))? {
            cart::Upgrade::NotNeeded => say(format_args!("{} is up to date.", sdk.display())),
            cart::Upgrade::Done => say(format_args!(
                "Upgraded {}. Now run the goldens, to see that the game looks as it did:

    {}
    pocket565 test game.wasm tests",
                sdk.display(),
                cart.language.build_line()
            )),
        }
        if pocket565_builder::links_in_place(&cart.folder) {
            say(OLD_BUILD);
        }
        Ok(Status::Success)
    }
}
