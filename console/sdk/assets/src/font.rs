//! A font from a sheet of cells.

use crate::image::{Image, Rgb};
use anyhow::{Result, bail, ensure};
use std::collections::BTreeMap;

/// The SDK's `Face`.
pub struct Face {
    pub columns: Vec<u8>,
    pub runs: Vec<Run>,
}

pub struct Run {
    pub first: char,
    pub count: u32,
}

/// Without `letters`, the cells are Unicode from the space on.
pub fn face(sheet: &Image, width: usize, height: usize, letters: Option<&str>) -> Result<Face> {
    let is_grid = width > 0 && height > 0 && sheet.width.is_multiple_of(width) && sheet.height.is_multiple_of(height);
    ensure!(is_grid, "{}×{} pixels are not whole cells of {width}×{height}", sheet.width, sheet.height);
    let per_row = sheet.width / width;
    let cells = per_row * (sheet.height / height);
    ensure!(cells <= 20_000, "{cells} cells are more than the 20,000 that a font can have");
    let letters: Vec<_> = match letters {
        Some(letters) => letters.chars().filter(|letter| !matches!(letter, '\r' | '\n')).collect(),
        None => (' '..).take(cells).collect(),
    };
    ensure!(letters.len() <= cells, "there are {} characters, but only {cells} cells", letters.len());

    let paper = paper(sheet);
    let mut glyphs = BTreeMap::new();
    for (cell, &letter) in letters.iter().enumerate() {
        let pixels: Vec<_> = sheet.part(cell % per_row * width, cell / per_row * height, width, height).collect();
        let glyph = columns(width, height, |x, y| pixels[y * width + x] != paper);
        if glyphs.insert(letter, glyph).is_some() && letter != ' ' {
            bail!("{letter:?} is among the characters twice");
        }
    }

    let mut face = Face { columns: Vec::new(), runs: Vec::new() };
    let blank = columns(width, height, |_, _| false);
    let missing = missing_glyph(width, height);
    for letter in ' '..='~' {
        let glyph = glyphs.get(&letter).or(glyphs.get(&letter.to_ascii_uppercase()));
        face.columns.extend(glyph.unwrap_or(if letter == ' ' { &blank } else { &missing }));
    }
    face.columns.extend(missing);
    for (&letter, glyph) in glyphs.range('\u{80}'..) {
        face.columns.extend(glyph);
        match face.runs.last_mut() {
            Some(run) if run.first as u32 + run.count == letter as u32 => run.count += 1,
            _ => face.runs.push(Run { first: letter, count: 1 }),
        }
    }
    Ok(face)
}

/// What is not ink.
fn paper(sheet: &Image) -> Option<Rgb> {
    let mut counts = BTreeMap::new();
    for pixel in &sheet.pixels {
        *counts.entry((*pixel)?).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(color, _)| color)
}

/// A box, with a gap after it.
fn missing_glyph(width: usize, height: usize) -> Vec<u8> {
    columns(width, height, |x, y| {
        x + 1 < width && y + 1 < height && (x == 0 || y == 0 || x + 2 == width || y + 2 == height)
    })
}

fn columns(width: usize, height: usize, is_ink: impl Fn(usize, usize) -> bool) -> Vec<u8> {
    let mut columns = vec![0; width * height.div_ceil(8)];
    for y in 0..height {
        for x in 0..width {
            columns[y / 8 * width + x] |= u8::from(is_ink(x, y)) << (y % 8);
        }
    }
    columns
}
