//! The shapes of a font's characters.

/// The first glyphs are printable ASCII and then the box; those of the `runs` follow in order.
#[doc(hidden)]
pub struct Face {
    /// Of a glyph, in pixels. The font adds any gap.
    pub width: usize,
    pub height: usize,
    /// For each glyph, each band of eight rows, and each column, a byte with its top pixel in bit 0.
    pub columns: &'static [u8],
    pub runs: &'static [Run],
}

/// Characters that follow one another.
#[doc(hidden)]
pub struct Run {
    pub first: char,
    pub count: u32,
}

/// Drawn for a character that the face lacks.
const BOX: usize = 95;

impl Face {
    #[inline(always)]
    pub(super) fn glyph(&self, letter: char) -> usize {
        if letter.is_ascii() { (letter as usize).wrapping_sub(' ' as usize).min(BOX) } else { self.rare_glyph(letter) }
    }

    #[cold]
    fn rare_glyph(&self, letter: char) -> usize {
        let mut first_glyph = BOX + 1;
        for run in self.runs {
            let place = (letter as u32).wrapping_sub(run.first as u32);
            if place < run.count {
                return first_glyph + place as usize;
            }
            first_glyph += run.count as usize;
        }
        BOX
    }

    pub(super) fn bands(&self) -> usize {
        self.height.div_ceil(8)
    }

    pub(super) fn band(&self, glyph: usize, band: usize) -> &'static [u8] {
        &self.columns[(glyph * self.bands() + band) * self.width..][..self.width]
    }
}
