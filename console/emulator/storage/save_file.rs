//! Save memory on disk.

use super::{background_writer::BackgroundWriter, lock::Lock, save_place::SavePlace};
use crate::terminal::say;
use anyhow::{Context, Result, anyhow};
use pocket565_replay::{Draft, files::read_up_to, follow_links};
use pocket565_sdk::registers::{SAVE_SIZE, Save};
use std::io::ErrorKind;
use std::path::Path;

pub struct SaveFile {
    /// What it held when it was opened.
    pub contents: Save,
    access: Access,
}

enum Access {
    /// Nothing is meant to be saved.
    Unwanted,
    Refused,
    Writing {
        writer: BackgroundWriter,
        lock: Lock,
    },
}

impl SaveFile {
    /// Holds zeros, and keeps nothing.
    pub const NONE: Self = Self { contents: [0; _], access: Access::Unwanted };
    /// The same, for want of a place to keep it.
    pub const HOMELESS: Self = Self { contents: [0; _], access: Access::Refused };

    /// Never fails: a file that cannot be used is reported and left untouched, and play goes on unsaved.
    pub fn open(place: &SavePlace) -> Self {
        // The lock comes first, or another emulator could write between the reading and the locking.
        let lock = lock(&place.path);
        let contents = read_place(place);
        match (lock, contents) {
            (Ok(lock), Ok(contents)) => {
                Self { contents, access: Access::Writing { writer: BackgroundWriter::new(place.path.clone()), lock } }
            }
            (Err(error), Ok(contents)) => Self::refused(place, contents, &error),
            (_, Err(error)) => Self::refused(place, [0; _], &error),
        }
    }

    /// Reads a save, and never writes it.
    pub fn peek(place: &SavePlace) -> Self {
        let contents = read_place(place).unwrap_or_else(|error| Self::refused(place, [0; _], &error).contents);
        Self { contents, access: Access::Unwanted }
    }

    fn refused(place: &SavePlace, contents: Save, error: &anyhow::Error) -> Self {
        say(format_args!("pocket565: not saving to {}: {error:#}", place.path.display()));
        Self { contents, access: Access::Refused }
    }

    pub fn is_saving(&self) -> bool {
        matches!(&self.access, Access::Writing { writer, .. } if !writer.is_failing())
    }

    pub fn is_failing(&self) -> bool {
        !self.is_saving() && !matches!(self.access, Access::Unwanted)
    }

    pub fn store(&self, save: &Save) {
        if let Access::Writing { writer, .. } = &self.access {
            writer.write(save.to_vec());
        }
    }

    pub fn finish(self) -> Result<()> {
        let Access::Writing { writer, lock } = self.access else { return Ok(()) };
        let written = writer.finish().context("the last save is lost");
        drop(lock);
        written
    }
}

fn lock(path: &Path) -> Result<Lock> {
    Draft::check_writable(path)?;
    Lock::beside(&follow_links(path)?)
}

fn read_place(place: &SavePlace) -> Result<Save> {
    if let Some(save) = read(&place.path)? {
        return Ok(save);
    }
    // An inherited save is never written, so a damaged one need not stop saving.
    let inherited = place.inherited.as_deref().and_then(|path| read(path).ok()?);
    Ok(inherited.unwrap_or([0; _]))
}

fn read(path: &Path) -> Result<Option<Save>> {
    let bytes = match read_up_to(path, SAVE_SIZE) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        bytes => bytes?,
    };
    let save = bytes.try_into().map_err(|_| anyhow!("it is not {SAVE_SIZE} bytes long, so it is left as it is"))?;
    Ok(Some(save))
}
