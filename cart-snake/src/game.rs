//! The modes, and the timer that steps the snake.

use crate::round::{Random, Round, Step};
use crate::rules::{Choice, RULES, SPEEDS};
use crate::{scores, steering::Steering};
use pocket565_sdk::registers::{Save, TICKS_PER_SECOND};
use pocket565_sdk::{Button, Buttons};
use rand::SeedableRng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Title,
    Start,
    Ready,
    Play,
    Paused,
    Lost,
    Won,
}

/// Something worth a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Chose,
    Started,
    Ate,
    Lost,
    Won,
}

pub struct Game {
    pub mode: Mode,
    pub ticks_in_mode: u32,
    pub choice: Choice,
    pub round: Round,
    pub beat_best: bool,
    steering: Steering,
    /// Thousandths of a tick since the last step, in which a step of any whole milliseconds is exact.
    timer: u32,
    random: Random,
}

impl Game {
    pub fn new(seed: u64) -> Self {
        Self {
            mode: Mode::Title,
            ticks_in_mode: 0,
            choice: Choice { rules: 0, speed: 1 },
            round: Round::new(&RULES[0]),
            beat_best: false,
            steering: Steering::new(None),
            timer: 0,
            random: Random::seed_from_u64(seed),
        }
    }

    pub fn best(&self, save: &Save) -> u16 {
        scores::best(save, self.choice)
    }

    pub fn tick(&mut self, buttons: Buttons, save: &mut Save) -> Option<Event> {
        let pressed = |button| buttons.just_pressed(button);
        self.ticks_in_mode = self.ticks_in_mode.wrapping_add(1);
        match self.mode {
            Mode::Title => return self.choose(buttons),
            Mode::Start => return Some(self.start()),
            Mode::Ready if self.steering.sets_off(buttons) => {
                self.enter(Mode::Play);
                self.steering.read(buttons);
                return self.step(save);
            }
            Mode::Play => return self.play(buttons, save),
            Mode::Paused if pressed(Button::Start) => self.enter(Mode::Play),
            Mode::Lost | Mode::Won if pressed(Button::A) => self.enter(Mode::Start),
            Mode::Paused | Mode::Lost | Mode::Won if pressed(Button::B) => self.enter(Mode::Title),
            _ => {}
        }
        None
    }

    fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.ticks_in_mode = 0;
    }

    fn choose(&mut self, buttons: Buttons) -> Option<Event> {
        let moved = |index: usize, count: usize, less: Button, more: Button| match (
            buttons.just_pressed(less),
            buttons.just_pressed(more),
        ) {
            (true, false) => index.saturating_sub(1),
            (false, true) => (index + 1).min(count - 1),
            _ => index,
        };
        let before = self.choice;
        self.choice = Choice {
            rules: moved(before.rules, RULES.len(), Button::Up, Button::Down),
            speed: moved(before.speed, SPEEDS.len(), Button::Left, Button::Right),
        };
        if buttons.just_pressed(Button::A) || buttons.just_pressed(Button::Start) {
            self.enter(Mode::Start);
        }
        (self.choice != before).then_some(Event::Chose)
    }

    fn start(&mut self) -> Event {
        self.round = Round::new(&RULES[self.choice.rules]);
        self.round.place_apple(&mut self.random);
        self.steering = Steering::new(self.round.heading);
        self.timer = 0;
        self.beat_best = false;
        self.enter(Mode::Ready);
        Event::Started
    }

    fn play(&mut self, buttons: Buttons, save: &mut Save) -> Option<Event> {
        self.steering.read(buttons);
        if buttons.just_pressed(Button::Start) {
            self.enter(Mode::Paused);
            return None;
        }
        self.timer += 1000;
        let step_time = SPEEDS[self.choice.speed].step_milliseconds * TICKS_PER_SECOND;
        if self.timer < step_time {
            return None;
        }
        self.timer -= step_time;
        self.step(save)
    }

    fn step(&mut self, save: &mut Save) -> Option<Event> {
        let (mode, event) = match self.round.step(self.steering.advance()?, &mut self.random) {
            Step::Moved => return None,
            Step::Ate => (Mode::Play, Event::Ate),
            Step::Crashed => (Mode::Lost, Event::Lost),
            Step::Filled => (Mode::Won, Event::Won),
        };
        self.beat_best |= scores::offer(save, self.choice, self.round.score);
        self.enter(mode);
        Some(event)
    }
}
