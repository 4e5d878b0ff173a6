//! Songs in MML. Each voice is read in musical time, and then all are put on one clock.

mod cursor;
mod voice;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use voice::{Mark, Voice, WHOLE_NOTE};

/// The SDK's synthesiser works in blocks of 32 samples, at 48 kHz.
const SAMPLE_RATE: f64 = 48_000.0;
const BLOCKS_PER_SECOND: u32 = 1500;
pub const MAX_VOICES: usize = 4;
const MAX_SECONDS: u32 = 3600;
const FIRST_TEMPO: u32 = 120;

/// The SDK's `Score`, with its times in blocks.
#[derive(Debug, PartialEq)]
pub struct Score {
    pub voices: Vec<Vec<Note>>,
    pub loop_start: u32,
    pub end: u32,
}

impl Score {
    /// Each that it uses, once and in order, so that a note can name its own by a binary search.
    pub fn instruments(&self) -> Vec<Instrument> {
        let used: BTreeSet<_> = self.voices.iter().flatten().map(|note| note.instrument).collect();
        used.into_iter().collect()
    }
}

#[derive(Debug, PartialEq)]
pub struct Note {
    pub start: u32,
    pub length: u32,
    /// What each sample adds to the phase, of which a cycle has 2³².
    pub step: u32,
    pub instrument: Instrument,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instrument {
    pub wave: Wave,
    pub pulse_width: u8,
    pub volume: u8,
    pub attack: u32,
    pub decay: u32,
    pub sustain: u32,
    pub release: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wave {
    Square,
    Triangle,
    Noise,
}

/// It shows as the cause, and then the place, with a caret under it.
#[derive(Debug)]
pub struct Mistake {
    pub voice: usize,
    line: usize,
    column: usize,
    cause: String,
    before: String,
    after: String,
}

impl Mistake {
    /// `offset` is in bytes.
    fn new(voice: usize, text: &str, offset: usize, cause: impl Into<String>) -> Self {
        const CONTEXT: usize = 30;
        let (before, after) = text.split_at(offset);
        let line_so_far = before.rsplit('\n').next().unwrap_or_default();
        let column = line_so_far.chars().count();
        let shown = |letter: char| if letter.is_ascii_graphic() || letter.is_alphanumeric() { letter } else { ' ' };
        Self {
            voice,
            line: before.matches('\n').count() + 1,
            column: column + 1,
            cause: cause.into(),
            before: line_so_far.chars().skip(column.saturating_sub(CONTEXT)).map(shown).collect(),
            after: after.chars().take_while(|&letter| letter != '\n').take(CONTEXT).map(shown).collect(),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { voice, line, column, cause, before, after } = self;
        writeln!(formatter, "voice {voice}, line {line}, column {column}: {cause}")?;
        write!(formatter, "{before}{after}\n{:indent$}^", "", indent = before.chars().count())
    }
}

pub fn score(texts: &[impl AsRef<str>]) -> Result<Score, Mistake> {
    let mistake = |voice: usize, offset: usize, cause: &str| {
        Mistake::new(voice, texts.get(voice).map_or("", AsRef::as_ref), offset, cause)
    };
    if texts.len() > MAX_VOICES {
        return Err(mistake(MAX_VOICES, 0, "there are only four voices, 0 to 3"));
    }
    let mut voices = Vec::new();
    let mut tempos = BTreeMap::new();
    let mut loop_start = None;
    for (number, text) in texts.iter().enumerate() {
        let voice = Voice::read(text.as_ref()).map_err(|fault| mistake(number, fault.offset, &fault.cause))?;
        // Within one voice, the last tempo at a moment is the one that counts.
        for (time, change) in voice.tempos.iter().map(|change| (change.mark.time, change)).collect::<BTreeMap<_, _>>() {
            if *tempos.entry(time).or_insert(change.tempo) != change.tempo {
                return Err(mistake(number, change.mark.offset, "another voice sets another tempo at this moment"));
            }
        }
        for &Mark { time, offset } in &voice.loops {
            if *loop_start.get_or_insert(time) != time {
                return Err(mistake(number, offset, "the song already loops back to another moment"));
            }
        }
        voices.push(voice);
    }

    let clock = Clock::new(tempos);
    let end = voices.iter().map(|voice| clock.blocks(voice.end)).max().unwrap_or(0);
    if let Some(number) = voices.iter().position(|voice| clock.blocks(voice.end) > MAX_SECONDS * BLOCKS_PER_SECOND) {
        return Err(mistake(number, 0, "this voice is over an hour long"));
    }
    let loop_start = clock.blocks(loop_start.unwrap_or(0));
    if loop_start >= end {
        let mark = voices.iter().enumerate().find_map(|(number, voice)| Some((number, voice.loops.first()?)));
        return Err(match mark {
            Some((number, mark)) => mistake(number, mark.offset, "nothing comes after the `$` to loop"),
            None => mistake(0, 0, "the song has no notes"),
        });
    }
    let note = |note: &voice::Note| {
        let start = clock.blocks(note.start);
        let length = (clock.blocks(note.release) - start).max(1);
        Note { start, length, step: step(note.key), instrument: note.instrument }
    };
    Ok(Score { voices: voices.iter().map(|voice| voice.notes.iter().map(note).collect()).collect(), loop_start, end })
}

/// Turns musical time into blocks. It always counts from the start, so that rounding never adds up.
struct Clock {
    passages: Vec<Passage>,
}

struct Passage {
    start: u64,
    seconds_before: f64,
    tempo: u32,
}

impl Passage {
    fn seconds_at(&self, time: u64) -> f64 {
        self.seconds_before + (time - self.start) as f64 * 4.0 * 60.0 / (WHOLE_NOTE as f64 * f64::from(self.tempo))
    }
}

impl Clock {
    fn new(tempos: BTreeMap<u64, u32>) -> Self {
        let mut passages = vec![Passage { start: 0, seconds_before: 0.0, tempo: FIRST_TEMPO }];
        for (start, tempo) in tempos {
            passages.push(Passage { start, seconds_before: passages[passages.len() - 1].seconds_at(start), tempo });
        }
        Self { passages }
    }

    fn blocks(&self, time: u64) -> u32 {
        let passage = &self.passages[self.passages.partition_point(|passage| passage.start <= time) - 1];
        (passage.seconds_at(time) * f64::from(BLOCKS_PER_SECOND)).round() as u32
    }
}

/// A key is in semitones from the C of octave 0. `powf` is not used, since its last bit differs between systems.
fn step(key: i32) -> u32 {
    const SEMITONE: f64 = 1.059_463_094_359_295_3;
    const A_440: i32 = 57;
    let mut hertz = 440.0;
    for _ in 0..key.abs_diff(A_440) {
        hertz = if key > A_440 { hertz * SEMITONE } else { hertz / SEMITONE };
    }
    (hertz / SAMPLE_RATE * (1u64 << 32) as f64).round() as u32
}
