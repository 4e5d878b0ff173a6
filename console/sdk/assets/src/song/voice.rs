//! Plays through one voice's MML, in musical time.

use super::cursor::{Cursor, Fault};
use super::{BLOCKS_PER_SECOND, Instrument, Wave};

/// Musical time. Halves down to a 1024th, triplets of triplets, fifths and sevenths all divide it.
pub const WHOLE_NOTE: u64 = 1024 * 9 * 5 * 7;
const MAX_NOTES: usize = 30_000;
/// With every repeat written out.
const MAX_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Voice {
    pub notes: Vec<Note>,
    pub tempos: Vec<TempoChange>,
    pub loops: Vec<Mark>,
    pub end: u64,
}

pub struct Note {
    pub start: u64,
    pub release: u64,
    /// In semitones from the C of octave 0.
    pub key: i32,
    pub instrument: Instrument,
}

/// A moment of the song, and its place in the text.
#[derive(Clone, Copy)]
pub struct Mark {
    pub time: u64,
    pub offset: usize,
}

pub struct TempoChange {
    pub mark: Mark,
    pub tempo: u32,
}

struct Repeat {
    /// Of its `[`.
    offset: usize,
    times_played: u32,
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    voice: Voice,
    octave: u32,
    length: u64,
    eighths_held: u64,
    instrument: Instrument,
    repeats: Vec<Repeat>,
    repeated_bytes: usize,
    /// The place of a `&` that waits for its second note.
    tie: Option<usize>,
}

impl Voice {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let instrument = Instrument {
            wave: Wave::Square,
            pulse_width: 50,
            volume: 50,
            attack: 0,
            decay: 0,
            sustain: 100,
            release: 0,
        };
        let mut reader = Reader {
            cursor: Cursor::new(text),
            voice: Self::default(),
            octave: 4,
            length: WHOLE_NOTE / 4,
            eighths_held: 7,
            instrument,
            repeats: Vec::new(),
            repeated_bytes: 0,
            tie: None,
        };
        while let Some(letter) = reader.cursor.peek() {
            let offset = reader.cursor.offset;
            reader.cursor.offset += letter.len_utf8();
            reader.command(letter, offset)?;
        }
        if let Some(repeat) = reader.repeats.last() {
            return Fault::at(repeat.offset, "this `[` has no `]`");
        }
        reader.expect_no_tie()?;
        Ok(reader.voice)
    }
}

impl Reader<'_> {
    fn command(&mut self, letter: char, offset: usize) -> Result<(), Fault> {
        let mark = Mark { time: self.voice.end, offset };
        match letter {
            'a'..='g' => self.note(letter, offset)?,
            'r' => {
                self.expect_no_tie()?;
                self.voice.end += self.tied_lengths()?;
            }
            'o' => self.octave = self.cursor.number("an octave", 0..=8)?,
            '>' if self.octave < 8 => self.octave += 1,
            '<' if self.octave > 0 => self.octave -= 1,
            '>' | '<' => return Fault::at(offset, "this goes past the octaves 0 to 8"),
            'l' => {
                let length =
                    self.fraction()?.ok_or(Fault { offset, cause: "`l` needs a length, as in `l8`".into() })?;
                self.length = self.dotted(length)?;
            }
            't' => self.voice.tempos.push(TempoChange { mark, tempo: self.cursor.number("a tempo", 10..=999)? }),
            'v' => self.instrument.volume = self.cursor.number("a volume", 0..=100)? as u8,
            'q' => self.eighths_held = self.cursor.number("eighths to hold", 1..=8)?.into(),
            'w' => self.instrument.pulse_width = self.cursor.number("a pulse width", 1..=99)? as u8,
            '@' => self.timbre(offset)?,
            '[' => self.repeats.push(Repeat { offset, times_played: 0 }),
            ']' => self.end_repeat(offset)?,
            '$' => self.voice.loops.push(mark),
            _ => return Fault::at(offset, format!("{letter:?} is not a note or a command here")),
        }
        Ok(())
    }

    fn note(&mut self, letter: char, offset: usize) -> Result<(), Fault> {
        const SEMITONES_FROM_C: [i32; 7] = [9, 11, 0, 2, 4, 5, 7];
        let mut key = 12 * self.octave as i32 + SEMITONES_FROM_C[letter as usize - 'a' as usize];
        if self.cursor.take("+") || self.cursor.take("#") || self.cursor.take("♯") {
            key += 1;
        } else if self.cursor.take("-") || self.cursor.take("♭") {
            key -= 1;
        }
        let mut start = self.voice.end;
        let mut instrument = self.instrument;
        if self.tie.take().is_some()
            && let Some(first_half) = self.voice.notes.pop_if(|last| last.key == key)
        {
            start = first_half.start;
            instrument = first_half.instrument;
        }
        self.voice.end += self.tied_lengths()?;
        let mut gap = (self.voice.end - start) * (8 - self.eighths_held) / 8;
        if self.cursor.take("&") {
            self.tie = Some(self.cursor.offset - 1);
            gap = 0;
        }
        if self.voice.notes.len() == MAX_NOTES {
            return Fault::at(offset, "a voice can have at most 30,000 notes");
        }
        self.voice.notes.push(Note { start, release: self.voice.end - gap, key, instrument });
        Ok(())
    }

    fn expect_no_tie(&self) -> Result<(), Fault> {
        self.tie.map_or(Ok(()), |offset| Fault::at(offset, "a note must follow this `&`"))
    }

    fn tied_lengths(&mut self) -> Result<u64, Fault> {
        let mut total = 0;
        loop {
            let length = self.fraction()?.unwrap_or(self.length);
            total += self.dotted(length)?;
            if !self.cursor.take("^") {
                return Ok(total);
            }
        }
    }

    fn fraction(&mut self) -> Result<Option<u64>, Fault> {
        self.cursor.peek();
        let offset = self.cursor.offset;
        match self.cursor.optional_number("a length", 1..=192)? {
            Some(parts) if !WHOLE_NOTE.is_multiple_of(parts.into()) => {
                Fault::at(offset, format!("a whole note cannot be split in {parts}; tie two lengths, as in `c8^32`"))
            }
            parts => Ok(parts.map(|parts| WHOLE_NOTE / u64::from(parts))),
        }
    }

    fn dotted(&mut self, length: u64) -> Result<u64, Fault> {
        let mut total = length;
        let mut dot = length;
        while self.cursor.take(".") {
            if dot % 2 == 1 {
                return Fault::at(self.cursor.offset - 1, "this dot is too short to play");
            }
            dot /= 2;
            total += dot;
        }
        Ok(total)
    }

    fn timbre(&mut self, offset: usize) -> Result<(), Fault> {
        for (name, wave) in [("square", Wave::Square), ("triangle", Wave::Triangle), ("noise", Wave::Noise)] {
            if self.cursor.take(name) {
                self.instrument.wave = wave;
                return Ok(());
            }
        }
        if !self.cursor.take("envelope") {
            return Fault::at(offset, "expected @square, @triangle, @noise or @envelope");
        }
        let mut next = |what: &str, most: u32| {
            self.cursor.take(",");
            self.cursor.number(what, 0..=most)
        };
        let blocks = |milliseconds: u32| milliseconds * BLOCKS_PER_SECOND / 1000;
        self.instrument.attack = blocks(next("milliseconds of attack", 60_000)?);
        self.instrument.decay = blocks(next("milliseconds of decay", 60_000)?);
        self.instrument.sustain = next("a percentage to sustain", 100)?;
        self.instrument.release = blocks(next("milliseconds of release", 60_000)?);
        Ok(())
    }

    fn end_repeat(&mut self, offset: usize) -> Result<(), Fault> {
        let times = self.cursor.optional_number("a number of times", 1..=999)?.unwrap_or(2);
        let Some(repeat) = self.repeats.last_mut() else { return Fault::at(offset, "this `]` has no `[`") };
        repeat.times_played += 1;
        if repeat.times_played == times {
            self.repeats.pop();
            return Ok(());
        }
        self.repeated_bytes += self.cursor.offset - repeat.offset;
        if self.repeated_bytes > MAX_BYTES {
            return Fault::at(offset, "written out, the repeats would be over a megabyte");
        }
        self.cursor.offset = repeat.offset + 1;
        Ok(())
    }
}
