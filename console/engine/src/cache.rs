//! Compiled ROMs on disk.

use crate::compiler::{compile, engine};
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use wasmtime::Module;

const USUAL_BYTES: u64 = 128 << 20;

/// A folder of compiled ROMs, from which those that were used longest ago are removed.
/// An entry is a checksum and then machine code, so the folder must be one that only its user can write to.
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

    pub(crate) fn compile(&self, wasm: &[u8]) -> Result<Module> {
        let key = key(wasm)?;
        let path = self.folder.join(key.to_string());
        if let Ok(module) = self.fetch(&path, &key) {
            return Ok(module);
        }
        let module = compile(wasm)?;
        // Without its entry, the next load is only slower.
        let _ = self.store(&path, &key, &module);
        Ok(module)
    }

    #[expect(unsafe_code)]
    fn fetch(&self, path: &Path, key: &blake3::Hash) -> Result<Module> {
        let metadata = fs::metadata(path)?;
        ensure!(metadata.is_file() && metadata.len() <= self.max_bytes);
        let mut entry = Vec::new();
        File::open(path)?.read_to_end(&mut entry)?;
        let (checksum, code) = entry.split_first_chunk().context("the entry is cut short")?;
        ensure!(blake3::keyed_hash(key.as_bytes(), code) == *checksum);
        // SAFETY: the checksum shows that these are the very bytes that `Module::serialize` gave for this key.
        let module = unsafe { Module::deserialize(engine()?, code) }?;
        let _ = File::options().write(true).open(path).and_then(|file| file.set_modified(SystemTime::now()));
        Ok(module)
    }

    fn store(&self, path: &Path, key: &blake3::Hash, module: &Module) -> Result<()> {
        let code = module.serialize()?;
        let room = self.max_bytes.checked_sub((blake3::OUT_LEN + code.len()) as u64).context("it does not fit")?;
        fs::create_dir_all(&self.folder)?;
        self.shrink_to(room)?;
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        draft.write_all(blake3::keyed_hash(key.as_bytes(), &code).as_bytes())?;
        draft.write_all(&code)?;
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

/// Of the instrumented ROM, so that a change to the pass cannot meet an old entry, and of wasmtime and the processor.
fn key(wasm: &[u8]) -> Result<blake3::Hash> {
    let mut compiler = DefaultHasher::new();
    engine()?.precompile_compatibility_hash().hash(&mut compiler);
    Ok(blake3::Hasher::new().update(&compiler.finish().to_le_bytes()).update(wasm).finalize())
}
