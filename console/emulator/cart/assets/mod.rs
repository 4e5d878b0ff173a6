//! Pictures, fonts, maps and songs for a cart in C, C++ or Zig, read by the converters that the Rust macros use.

mod pack;
mod source;

pub use source::is_generated;

use super::inputs::is_temporary;
use anyhow::{Context, Result, anyhow, bail, ensure};
use pack::Pack;
use pocket565_assets::image::{Image, padded};
use pocket565_assets::{Files, font, map, song};
use pocket565_core::{lines, machine::limits};
use pocket565_replay::files::{has_extension, read_text};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// A line of just this ends one voice of a song.
const NEXT_VOICE: &str = "---";

pub struct Generated {
    pub header: String,
    pub code: String,
}

struct Asset {
    /// In C.
    name: String,
    kind: Kind,
    /// In the pack.
    start: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Sprite,
    Font { width: usize, height: usize },
    Map,
    Song,
}

struct Input {
    path: PathBuf,
    kind: Kind,
    was_named: bool,
}

/// Each path is a file, or a folder to search.
pub fn generate(paths: &[PathBuf]) -> Result<Generated> {
    let mut inputs = Vec::new();
    for path in paths {
        find_inputs(path, &mut inputs)?;
    }
    // Maps come first, since the pictures that they read need not be sprites too.
    inputs.sort_by_key(|input| input.kind != Kind::Map);
    let mut parts_of_maps = BTreeSet::new();
    let mut pack = Pack::default();
    let mut owners = BTreeMap::new();
    let mut assets = Vec::new();
    for Input { path, kind, was_named } in inputs {
        let real_path = path.canonicalize().with_context(|| format!("cannot read {}", path.display()))?;
        if kind == Kind::Sprite && !was_named && parts_of_maps.contains(&real_path) {
            continue;
        }
        let name = c_name(&path, kind)?;
        match owners.insert(name.clone(), path.clone()) {
            Some(other) if other.canonicalize()? == real_path => continue,
            Some(other) => bail!("{} and {} would both be called {name}; rename one", other.display(), path.display()),
            None => {}
        }
        let mut files = Files::default();
        assets.push(Asset { name, kind, start: convert(&path, kind, &mut files, &mut pack)? });
        if kind == Kind::Map {
            parts_of_maps.extend(files.read.iter().flat_map(|path| path.canonicalize()));
        }
        let limit = limits::MEMORY_BYTES;
        ensure!(pack.bytes.len() <= limit, "with {} the assets are over a cart's {} MiB", path.display(), limit >> 20);
    }
    Ok(Generated { header: source::header(&assets), code: source::code(&assets, &pack.bytes) })
}

fn find_inputs(path: &Path, inputs: &mut Vec<Input>) -> Result<()> {
    if !path.metadata().with_context(|| format!("cannot read {}", path.display()))?.is_dir() {
        let kind = kind_of(path)?.with_context(|| format!("{}: expected a .png, a .tmx or an .mml", path.display()))?;
        inputs.push(Input { path: path.into(), kind, was_named: true });
        return Ok(());
    }
    let walk = WalkDir::new(path).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_temporary(&entry.file_name().to_string_lossy())) {
        let path = entry?.into_path();
        if let (Some(kind), false) = (kind_of(&path)?, path.is_dir()) {
            inputs.push(Input { path, kind, was_named: false });
        }
    }
    Ok(())
}

/// A font is named like `big.font-8x12.png`.
fn kind_of(path: &Path) -> Result<Option<Kind>> {
    if has_extension(path, "tmx") {
        return Ok(Some(Kind::Map));
    }
    if has_extension(path, "mml") {
        return Ok(Some(Kind::Song));
    }
    if !has_extension(path, "png") {
        return Ok(None);
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let Some((_, cell)) = stem.split_once(".font") else { return Ok(Some(Kind::Sprite)) };
    let sizes = cell.strip_prefix('-').and_then(|cell| cell.split_once('x'));
    match sizes.map(|(width, height)| (width.parse(), height.parse())) {
        Some((Ok(width), Ok(height))) => Ok(Some(Kind::Font { width, height })),
        _ => bail!("{}: a font's name gives the size of its cells, as in big.font-8x12.png", path.display()),
    }
}

/// `Hero walk.png` is `SPRITE_HERO_WALK`. With its kind first, no name is a number, a keyword or one of libc's.
fn c_name(path: &Path, kind: Kind) -> Result<String> {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    let (prefix, stem) = match kind {
        Kind::Sprite => ("SPRITE", stem),
        Kind::Font { .. } => ("FONT", &*stem.with_extension("")),
        Kind::Map => ("MAP", stem),
        Kind::Song => ("SONG", stem),
    };
    let stem = stem.to_string_lossy();
    let words: Vec<_> =
        stem.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    ensure!(!words.is_empty(), "{}: its name in C needs a letter from a to z, or a digit", path.display());
    Ok(format!("{prefix}_{}", words.join("_").to_ascii_uppercase()))
}

/// Returns where it starts in the pack.
fn convert(path: &Path, kind: Kind, files: &mut Files, pack: &mut Pack) -> Result<usize> {
    let name = || path.display().to_string();
    Ok(match kind {
        Kind::Sprite => {
            let image = Image::read(path, files)?;
            let pixels = padded(&image.pixels).with_context(name)?;
            pack.add(|writer| _ = writer.sprite(&pixels, image.width))
        }
        Kind::Font { width, height } => {
            let list = path.with_extension("txt");
            let letters = if list.exists() { Some(read_text(&list)?) } else { None };
            let face = font::face(&Image::read(path, files)?, width, height, letters.as_deref()).with_context(name)?;
            pack.add(|writer| _ = writer.font(&face, width, height))
        }
        Kind::Map => {
            let map = map::read(path, files)?;
            pack.add(|writer| _ = writer.map(&map))
        }
        Kind::Song => {
            let score = song::score(&voices(&read_text(path)?)).map_err(|mistake| anyhow!("{}: {mistake}", name()))?;
            pack.add(|writer| _ = writer.song(&score))
        }
    })
}

/// Each begins with a blank line for every line before it, so that a mistake's line is the file's.
fn voices(text: &str) -> Vec<String> {
    let mut voices = vec![String::new()];
    for (index, line) in lines(text).enumerate() {
        if line.trim() == NEXT_VOICE && voices.len() <= song::MAX_VOICES {
            voices.push("\n".repeat(index + 1));
        } else if let Some(voice) = voices.last_mut() {
            voice.extend([line, "\n"]);
        }
    }
    voices.pop_if(|last| last.trim().is_empty());
    voices
}
