//! Compiled ROMs on disk.

use crate::compiler::{Compiled, compile, engine};
use anyhow::{Context, Result, ensure};
use pocket565_core::machine::RomInfo;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use wasmtime::Module;

const USUAL_BYTES: u64 = 128 << 20;

/// A folder of compiled ROMs, from which those that were used longest ago are removed.
/// Its entries hold machine code, so the folder must be one that only its user can write to.
pub struct Cache {
    /// It holds nothing else, and is made when it is needed.
    pub folder: PathBuf,
    /// For all entries together.
    pub max_bytes: u64,
}

impl Cache {
    /// A cache of 128 MiB.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, max_bytes: USUAL_BYTES }
    }

    pub(crate) fn compile(&self, rom: &[u8]) -> Result<Compiled> {
        let Ok(key) = key(rom) else { return compile(rom) };
        let path = self.folder.join(key.to_string());
        if let Ok(compiled) = self.fetch(&path, &key) {
            return Ok(compiled);
        }
        let compiled = compile(rom)?;
        // Without its entry, the next load is only slower.
        let _ = self.store(&path, &key, &compiled);
        Ok(compiled)
    }

    #[expect(unsafe_code)]
    fn fetch(&self, path: &Path, key: &blake3::Hash) -> Result<Compiled> {
        let metadata = fs::metadata(path)?;
        ensure!(metadata.is_file() && metadata.len() <= self.max_bytes);
        let entry = fs::read(path)?;
        let (checksum, body) = entry.split_first_chunk().context("the entry is cut short")?;
        ensure!(blake3::keyed_hash(key.as_bytes(), body) == *checksum);

        let (&[has_stack_pointer, title_length], rest) = body.split_first_chunk().context("it has no header")?;
        let (title, code) = rest.split_at(title_length.into());
        let title = if title.is_empty() { None } else { Some(str::from_utf8(title)?.into()) };
        // SAFETY: the checksum shows that these are the very bytes that `Module::serialize` gave for this key.
        let module = unsafe { Module::deserialize(engine()?, code) }?;
        let _ = File::options().write(true).open(path).and_then(|file| file.set_modified(SystemTime::now()));
        Ok(Compiled { module, info: RomInfo { title, has_stack_pointer: has_stack_pointer == 1 } })
    }

    fn store(&self, path: &Path, key: &blake3::Hash, compiled: &Compiled) -> Result<()> {
        let RomInfo { title, has_stack_pointer } = &compiled.info;
        let title = title.as_deref().unwrap_or_default().as_bytes();
        let header = [u8::from(*has_stack_pointer), title.len().try_into()?];
        let body = [&header[..], title, &compiled.module.serialize()?].concat();

        let room = self.max_bytes.checked_sub((blake3::OUT_LEN + body.len()) as u64).context("it does not fit")?;
        fs::create_dir_all(&self.folder)?;
        self.shrink_to(room)?;
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        draft.write_all(blake3::keyed_hash(key.as_bytes(), &body).as_bytes())?;
        draft.write_all(&body)?;
        draft.persist(path)?;
        Ok(())
    }

    fn shrink_to(&self, bytes: u64) -> Result<()> {
        let entries = fs::read_dir(&self.folder)?.flatten();
        let mut files: Vec<_> = entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?))).collect();
        files.sort_by_key(|(_, metadata)| metadata.modified().ok());
        let mut kept = 0;
        for (path, metadata) in files.iter().rev() {
            kept += metadata.len();
            if kept > bytes {
                // Another process may have got there first.
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

/// Of the ROM, the processor, and this very build of the program, so that a change to the pass or to a limit
/// cannot meet an old entry.
fn key(rom: &[u8]) -> Result<blake3::Hash> {
    let program = std::env::current_exe()?;
    let file = program.metadata()?;
    let mut maker = DefaultHasher::new();
    (program, file.len(), file.modified()?, engine()?.precompile_compatibility_hash()).hash(&mut maker);
    Ok(blake3::Hasher::new().update(&maker.finish().to_le_bytes()).update(rom).finalize())
}
