//! Panic messages that a `const fn` can put together, so that the compiler's error names the mistake.

pub struct Message {
    bytes: [u8; 400],
    length: usize,
}

impl Message {
    pub const fn new(text: &str) -> Self {
        Self { bytes: [0; _], length: 0 }.text(text)
    }

    /// A long text is cut short, to leave room for what follows.
    pub const fn text(mut self, text: &str) -> Self {
        let (_, room) = self.bytes.split_at_mut(self.length);
        let fits = text.floor_char_boundary(room.len() / 2);
        room.split_at_mut(fits).0.copy_from_slice(text.as_bytes().split_at(fits).0);
        self.length += fits;
        self
    }

    pub const fn letter(self, letter: char) -> Self {
        self.text(letter.encode_utf8(&mut [0; 4]))
    }

    pub const fn number(self, number: usize) -> Self {
        let message = if number >= 10 { self.number(number / 10) } else { self };
        message.letter((b'0' + (number % 10) as u8) as char)
    }

    #[track_caller]
    pub const fn panic(&self) -> ! {
        match str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(text) => panic!("{}", text),
            Err(_) => unreachable!(),
        }
    }
}
