//! Names such as `game-1.png`, `game-2.png` and so on.

use std::path::{Path, PathBuf};

/// For `game.png`, the endless list from `game-{first}.png` on.
pub fn numbered_names(pattern: &Path, first: u32) -> impl Iterator<Item = PathBuf> + Send + use<> {
    let pattern = pattern.to_path_buf();
    (first..).map(move |number| {
        let mut name = pattern.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        pattern.with_file_name(name).with_added_extension(pattern.extension().unwrap_or_default())
    })
}

/// A dangling link takes a name too.
pub fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}
