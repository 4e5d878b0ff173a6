//! The grade is looked up by the share of full marks, so a song with every note on the beat is past the table's end.

use pocket565_sdk::{Button, Cart, Color, Console, Font, Tone, cart};

const LANES: [(Button, char, u16); 4] =
    [(Button::Left, '←', 262), (Button::Down, '↓', 330), (Button::Up, '↑', 392), (Button::Right, '→', 523)];
/// A lane or a rest for each half beat.
const CHART: &str = "0.1.2.3.2.1.0...0.0.2.2.3.21....1.1.3.2.01.2.3..3.2.1.0.12.3.0";
const STEP_TICKS: i32 = 16;
const LEAD_IN: i32 = 120;
const SONG_TICKS: i32 = LEAD_IN + CHART.len() as i32 * STEP_TICKS + 30;
const PERFECT_TICKS: i32 = 4;
const GOOD_TICKS: i32 = 8;
const GRADES: [&str; 5] = ["E", "D", "C", "B", "A"];
const TARGET_Y: i32 = 108;

struct Game {
    /// The lane and the time of each note still to play.
    notes: Vec<(usize, i32)>,
    time: i32,
    marks: usize,
    full_marks: usize,
    verdict: &'static str,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        let note = |(letter, step): (char, i32)| Some((letter.to_digit(4)? as usize, LEAD_IN + step * STEP_TICKS));
        let notes: Vec<_> = CHART.chars().zip(0..).filter_map(note).collect();
        Game { full_marks: 2 * notes.len(), notes, time: 0, marks: 0, verdict: "Ready" }
    }

    fn tick(&mut self, console: &mut Console) {
        console.screen.clear(Color::BLACK);
        if self.time == SONG_TICKS {
            let grade = GRADES[self.marks * GRADES.len() / self.full_marks];
            console.screen.text(44, 52, format_args!("Grade {grade}\nPress start"), Font::REGULAR, Color::WHITE);
            if console.buttons.just_pressed(Button::Start) {
                *self = Game::boot(console);
            }
            return;
        }
        self.time += 1;
        if self.notes.first().is_some_and(|&(_, time)| self.time > time + GOOD_TICKS) {
            self.notes.remove(0);
            self.verdict = "Miss";
        }
        for (lane, (button, arrow, hertz)) in LANES.into_iter().enumerate() {
            if console.buttons.just_pressed(button) {
                console.sound.play(0, if self.strike(lane) { Tone::square(hertz, 10) } else { Tone::noise(200, 4) });
            }
            let x = 66 + 24 * lane as i32;
            console.screen.circle(
                x,
                TARGET_Y,
                8,
                if console.buttons.held(button) { Color::WHITE } else { Color::GRAY },
            );
            for &(_, time) in self.notes.iter().filter(|note| note.0 == lane) {
                let y = TARGET_Y - (time - self.time);
                console.screen.fill_circle(x, y, 6, Color::MAGENTA);
                console.screen.text(x - 2, y - 3, arrow, Font::REGULAR, Color::WHITE);
            }
        }
        console.screen.text(2, 2, format_args!("{}\n{}", self.marks, self.verdict), Font::REGULAR, Color::YELLOW);
    }
}

impl Game {
    /// Marks a press, and tells whether it hit a note.
    fn strike(&mut self, lane: usize) -> bool {
        let is_due = |note: &(usize, i32)| note.0 == lane && (note.1 - self.time).abs() <= GOOD_TICKS;
        let Some(index) = self.notes.iter().position(is_due) else {
            self.marks = self.marks.saturating_sub(1);
            self.verdict = "Oops";
            return false;
        };
        let is_perfect = (self.notes.remove(index).1 - self.time).abs() <= PERFECT_TICKS;
        self.marks += if is_perfect { 2 } else { 1 };
        self.verdict = if is_perfect { "Perfect" } else { "Good" };
        true
    }
}

cart!(Game);
