//! `pocket565 [ROM]`: gathers what play needs, and sees that every file is completed however the window ends.

use crate::args::{Play, RomSource};
use crate::{controls::Controls, player::Player, save_file::SaveFile, watch::Watch, window::App};
use anyhow::{Result, anyhow, bail};
use directories::ProjectDirs;
use std::panic::{self, AssertUnwindSafe};
use std::{process::ExitCode, thread};

const ADVICE: &str = "A window needs a desktop (on Linux, DISPLAY or WAYLAND_DISPLAY) and its libraries (on Debian or \
    Ubuntu: apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0). `pocket565 run` and `test` need neither.";

pub fn play(args: &Play) -> Result<ExitCode> {
    let watch = match &args.rom {
        RomSource::Builtin if args.watch => bail!("--watch needs a ROM file"),
        RomSource::File(path) if args.watch => Some(Watch::new(path)),
        _ => None,
    };
    // Compiling the ROM and starting the graphics take about as long, so they go side by side.
    thread::scope(|scope| {
        let mut app = App::new(args, scope.spawn(|| load(args)));
        let outcome = without_panics(|| app.run(watch));
        let player = app.into_player()?;
        let crashed = player.session.machine().crash().is_some();
        player.finish();
        outcome.map_err(|error| anyhow!("the window failed: {error:#}\n{ADVICE}"))?;
        Ok(ExitCode::from(u8::from(crashed)))
    })
}

fn load(args: &Play) -> Result<Player> {
    let (rom, folders) = (args.rom.load()?, ProjectDirs::from("", "", "pocket565"));
    let controls =
        Controls::load(folders.as_ref().map(|folders| folders.config_dir().join("controls.toml")).as_deref())?;
    let save_path = args.save.clone().or_else(|| match &args.rom {
        RomSource::Builtin => folders.map(|folders| folders.data_dir().join("builtin.sav")),
        RomSource::File(path) => Some(path.with_added_extension("sav")),
    });
    let save_file =
        save_path.filter(|_| args.replay.is_none()).map_or(SaveFile::NONE, |path| SaveFile::open(&path, !args.watch));
    Player::new(args, &rom, controls, save_file)
}

/// winit and wgpu panic when a library is missing or the window is destroyed from outside.
/// That should be a message, and should not cost the player a save or a recording.
fn without_panics(run: impl FnOnce() -> Result<()>) -> Result<()> {
    let (usual, this_thread) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() != this_thread {
            usual(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|cause| {
        bail!(
            "{}",
            cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref().copied()).unwrap_or_default()
        )
    })
}
