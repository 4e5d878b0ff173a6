//! Reads what `pocket565 assets` packed. Texts and pixels stay where they are.

use pocket565_sdk::Color;

pub struct Reader {
    /// All of a cart's assets.
    all: &'static [u8],
    rest: &'static [u8],
}

impl Reader {
    pub fn new(all: &'static [u8], start: usize) -> Self {
        Self { all, rest: &all[start..] }
    }

    /// Every item starts at a multiple of four.
    fn take(&mut self, length: usize) -> &'static [u8] {
        let (item, rest) = self.rest.split_at(length.next_multiple_of(4));
        self.rest = rest;
        &item[..length]
    }

    pub fn tag(&mut self) -> &'static [u8] {
        self.take(4)
    }

    pub fn number(&mut self) -> u32 {
        bytemuck::pod_read_unaligned(self.take(4))
    }

    pub fn signed(&mut self) -> i32 {
        self.number() as i32
    }

    pub fn size(&mut self) -> usize {
        self.number() as usize
    }

    pub fn float(&mut self) -> f32 {
        f32::from_bits(self.number())
    }

    pub fn flag(&mut self) -> bool {
        self.number() != 0
    }

    pub fn color(&mut self) -> Color {
        Color(self.number() as u16)
    }

    pub fn array<T: bytemuck::Pod>(&mut self) -> &'static [T] {
        let length = self.size();
        bytemuck::cast_slice(self.take(length))
    }

    /// They are elsewhere, since several maps may have the same tile set.
    pub fn pixels(&mut self) -> &'static [Color] {
        Self::new(self.all, self.size()).array()
    }

    /// A zero follows it, so C can read it too.
    pub fn text(&mut self) -> &'static str {
        let bytes = self.array();
        str::from_utf8(&bytes[..bytes.len() - 1]).expect("packed text is UTF-8")
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> T) -> &'static [T] {
        (0..self.size()).map(|_| item(self)).collect::<Vec<_>>().leak()
    }
}
