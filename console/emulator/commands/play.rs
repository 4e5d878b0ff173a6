//! `pocket565 [ROM]`: gathers what play needs, and opens the window.

use super::{Status, rom_source::RomSource};
use crate::desktop::{self, Game, KEY_NAMES, News, PAD_BUTTON_NAMES, Reporter, WindowOptions};
use crate::interrupt;
use crate::storage::{Recorder, SaveFile, SavePlace, Watch, folders, read_controls, save_place};
use anyhow::{Result, bail};
use directories::ProjectDirs;
use pocket565_core::player::{Controls, Event, Player, Rewinding, Seeds, Settings};
use pocket565_core::timeline::{Script, Session};
use pocket565_replay::files::read_script;
use std::{path::PathBuf, thread};

#[derive(clap::Args)]
pub struct Play {
    /// A .wasm file, or `builtin`
    #[arg(default_value = "builtin")]
    rom: RomSource,
    #[command(flatten)]
    options: PlayOptions,
    /// Reload the ROM when it changes, and replay the input so far
    #[arg(long)]
    watch: bool,
}

#[derive(clap::Args)]
pub struct PlayOptions {
    /// The cart's source of randomness [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Open the window at 160N×128N
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=32))]
    scale: u32,
    /// Start in full screen
    #[arg(long)]
    fullscreen: bool,
    /// Start with the sound off
    #[arg(long)]
    mute: bool,
    /// Keep save memory in this file [default: beside the ROM]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write what is played to this new .play file
    #[arg(long, value_name = "SCRIPT")]
    record: Option<PathBuf>,
    /// Show this script, then hand over the controls
    #[arg(long, value_name = "SCRIPT", conflicts_with_all = ["seed", "save"])]
    replay: Option<PathBuf>,
}

impl Play {
    pub fn watching(rom: PathBuf, options: PlayOptions) -> Self {
        Self { rom: RomSource::File(rom), options, watch: true }
    }

    pub fn run(&self) -> Result<Status> {
        let reporter: Option<Reporter> = match self.rom.path() {
            None if self.watch => bail!("--watch needs a ROM file"),
            Some(path) if self.watch => {
                let watch = Watch::new(path);
                Some(Box::new(|report| watch.run(|rom| report(rom.map_or_else(News::Error, News::Rom)))))
            }
            _ => None,
        };
        Ok(self.open_window(reporter, Box::new(|| {})))
    }

    /// `at_end` runs however the window ends, even where that ends the program.
    pub fn open_window(&self, reporter: Option<Reporter>, at_end: Box<dyn Fn()>) -> Status {
        let options = WindowOptions { scale: self.options.scale, is_fullscreen: self.options.fullscreen };
        // Compiling the ROM and starting the graphics take about as long, so they go side by side.
        thread::scope(|scope| desktop::run(options, reporter, scope.spawn(|| self.load()), &at_end))
    }

    fn load(&self) -> Result<Game> {
        let rom = self.rom.load()?;
        let folders = folders();
        let controls = match &folders {
            Some(folders) => read_controls(&folders.config_dir().join("controls.toml"), KEY_NAMES, PAD_BUTTON_NAMES)?,
            None => Controls::default(),
        };
        let replay = self.options.replay.as_deref().map(read_script).transpose()?;

        // From here on there are files to complete.
        interrupt::catch()?;
        let save_file = self.open_save(folders.as_ref());
        let script = replay.unwrap_or_else(|| {
            let mut script = Script::new(self.options.seed.unwrap_or_else(rand::random));
            script.set_save(&save_file.contents);
            script
        });
        let is_preview = self.watch || self.options.replay.is_some();
        let keeps_seed = is_preview || self.options.seed.is_some();
        let settings = Settings {
            controls,
            seeds: if keeps_seed { Seeds::Fixed(script.seed) } else { Seeds::Fresh(rand::random()) },
            rewinding: Rewinding::Always,
            // Ticks that passed while the author was editing would have to be caught up after every change.
            pauses_in_background: self.watch || !is_preview,
            is_recording: self.options.record.is_some(),
            is_muted: self.options.mute,
        };
        let session = Session::new(&rom, script)?;
        let recorder =
            self.options.record.as_deref().map(|path| Recorder::create(path, &session.recording())).transpose()?;
        let mut player = Player::new(session, settings);
        if is_preview {
            let activity = if self.options.replay.is_some() { "Replaying" } else { "Watching" };
            player.handle(Event::Notice(format!("{activity}, not saving")));
        }
        Ok(Game::new(player, self.rom.name(), self.rom.to_string(), save_file, recorder))
    }

    fn open_save(&self, folders: Option<&ProjectDirs>) -> SaveFile {
        if self.options.replay.is_some() {
            return SaveFile::NONE;
        }
        let data_folder = folders.map(ProjectDirs::data_dir);
        let place = match (&self.options.save, self.rom.path(), data_folder) {
            (Some(path), ..) => SavePlace { path: path.clone(), inherited: None },
            (None, Some(rom), _) => save_place(rom, data_folder),
            (None, None, Some(folder)) => SavePlace { path: folder.join("builtin.sav"), inherited: None },
            (None, None, None) => return SaveFile::HOMELESS,
        };
        if self.watch { SaveFile::peek(&place) } else { SaveFile::open(&place) }
    }
}
