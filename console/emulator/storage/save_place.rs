//! Where a ROM's save goes when nobody has said.

use std::fs;
use std::path::{Component, Path, PathBuf};

pub struct SavePlace {
    pub path: PathBuf,
    /// A save to start from while there is none at `path`.
    pub inherited: Option<PathBuf>,
}

/// Beside the ROM or, if its folder is read-only, in the data folder. Once a save is there it stays there,
/// so that a change to the folder cannot bring an older one back.
pub fn save_place(rom: &Path, data_folder: Option<&Path>) -> SavePlace {
    let beside = rom.with_added_extension("sav");
    let folder = rom.with_file_name(".");
    if let (Some(data_folder), Ok(folder)) = (data_folder, folder.canonicalize()) {
        let path = data_folder.join("saves").join(relative(&folder)).join(beside.file_name().unwrap_or_default());
        // A link beside the ROM already says where the save should go.
        if path.exists() || (!beside.is_symlink() && is_read_only(&folder)) {
            return SavePlace { path, inherited: Some(beside) };
        }
    }
    SavePlace { path: beside, inherited: None }
}

/// A whole path as a relative one, so that ROMs of one name stay apart.
fn relative(path: &Path) -> PathBuf {
    let name = |component: Component| match component {
        Component::Prefix(drive) => Some(drive.as_os_str().to_string_lossy().replace(['\\', ':', '?'], "").into()),
        Component::Normal(name) => Some(name.to_owned()),
        _ => None,
    };
    path.components().filter_map(name).collect()
}

fn is_read_only(folder: &Path) -> bool {
    use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
    // Root can write in spite of the mark. On Windows the mark means something else on a folder.
    let is_marked = cfg!(unix) && fs::metadata(folder).is_ok_and(|metadata| metadata.permissions().readonly());
    is_marked || tempfile::tempfile_in(folder).is_err_and(|e| matches!(e.kind(), PermissionDenied | ReadOnlyFilesystem))
}
