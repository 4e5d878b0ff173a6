//! Writes files so that each is whole or untouched.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// More links in a row than this are taken for a loop.
const MAX_LINKS: usize = 40;

/// A hidden file that takes its target's place in one step, once it is complete. Dropped, it leaves nothing behind.
pub struct Draft {
    file: File,
    /// `None` for a device or a pipe, which cannot be replaced and is written as it is.
    hidden: Option<TempPath>,
    target: PathBuf,
}

impl Draft {
    /// Begins an empty draft. A link is followed, and a read-only target is refused.
    pub fn new(target: &Path) -> io::Result<Self> {
        let old = fs::metadata(target).ok();
        // Whoever holds such a file open would never see one that took its place.
        let is_descriptor =
            ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|start| target.starts_with(start));
        if is_descriptor || old.as_ref().is_some_and(|old| !old.is_file()) {
            return Ok(Self { file: File::create(target)?, hidden: None, target: target.into() });
        }
        let target = follow_links(target)?;
        Self::check_writable(&target)?;
        let folder = target.with_file_name("");
        // Made here and not by tempfile, which would keep the file from all but its owner.
        let create = |path: &Path| File::create_new(path);
        let (file, hidden) = tempfile::Builder::new().prefix(".draft-").make_in(folder, create)?.into_parts();
        if let Some(old) = old {
            // A memory stick has no permissions to keep, and may say so.
            let _ = file.set_permissions(old.permissions());
        }
        Ok(Self { file, hidden: Some(hidden), target })
    }

    /// A draft that already holds these bytes.
    pub fn holding(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        let draft = Self::new(target)?;
        draft.file().write_all(bytes)?;
        Ok(draft)
    }

    /// Refuses a file that exists and may not be written, which a rename alone would replace all the same.
    pub fn check_writable(path: &Path) -> io::Result<()> {
        let Ok(metadata) = fs::metadata(path) else { return Ok(()) };
        if metadata.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        File::options().write(true).open(path)?;
        Ok(())
    }

    /// Where to write.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// What to remove if the program must end without dropping this.
    pub fn hidden_path(&self) -> Option<&Path> {
        self.hidden.as_deref()
    }

    /// Replaces the target.
    pub fn publish(self) -> io::Result<()> {
        let Some(hidden) = self.hidden else { return Ok(()) };
        self.file.sync_data()?;
        Ok(hidden.persist(self.target)?)
    }

    /// Takes the first of these names that is free, and returns it. They must all be in the target's folder.
    pub fn publish_as_new(self, names: impl IntoIterator<Item = PathBuf>) -> io::Result<PathBuf> {
        let mut hidden = self.hidden.ok_or(ErrorKind::AlreadyExists)?;
        self.file.sync_data()?;
        for name in names {
            match hidden.persist_noclobber(&name) {
                Ok(()) => return Ok(name),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => hidden = taken.path,
                Err(failure) => return Err(failure.error),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }
}

/// The file that a path leads to, whether or not that file exists yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = path.with_file_name("").join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a loop"))
}
