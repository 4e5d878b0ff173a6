//! The lines at the edges of the screen: the hint, a warning, a notice and a problem.

use super::{ALARM, FAINT, INK, LINE_HEIGHT, PAPER, draw_label, label_width, wrap};
use crate::player::{Control, Controls, Warning};
use pocket565_sdk::{Button, Font, Screen};
use std::time::Duration;

const NOTICE_TIME: Duration = Duration::from_millis(1500);
const HINT_TIME: Duration = Duration::from_secs(4);

/// What a newcomer must find before anything else.
const HINTED: [Control; 4] =
    [Control::Button(Button::A), Control::Button(Button::B), Control::Button(Button::Start), Control::Help];

#[derive(Default)]
pub struct Messages {
    hint: Hint,
    notice: Option<Notice>,
    pub warning: Option<Warning>,
    pub problem: Option<String>,
}

#[derive(Default)]
enum Hint {
    #[default]
    UntilUsed,
    /// A slip of the finger should not cover part of the game for good.
    Briefly(Duration),
    Hidden,
}

struct Notice {
    text: String,
    time_left: Duration,
}

impl Messages {
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), time_left: NOTICE_TIME });
    }

    pub fn note_use_of(&mut self, control: Control) {
        if HINTED.contains(&control) {
            self.hide_hint();
        }
    }

    pub fn hide_hint(&mut self) {
        self.hint = Hint::Hidden;
    }

    pub fn note_useless_key(&mut self) {
        if !matches!(self.hint, Hint::UntilUsed) {
            self.hint = Hint::Briefly(HINT_TIME);
        }
    }

    pub fn let_time_pass(&mut self, elapsed: Duration) {
        if let Hint::Briefly(time_left) = self.hint {
            self.hint = time_left.checked_sub(elapsed).map_or(Hint::Hidden, Hint::Briefly);
        }
        if let Some(notice) = &mut self.notice {
            notice.time_left = notice.time_left.saturating_sub(elapsed);
        }
        self.notice.take_if(|notice| notice.time_left.is_zero());
    }

    /// `state` stands in for the notice while there is none.
    pub fn draw(&self, screen: &mut Screen, controls: &Controls, state: Option<&str>) {
        if let Some(problem) = &self.problem {
            super::draw_problem(screen, problem);
        }
        let mut bottom = Screen::HEIGHT;
        if !matches!(self.hint, Hint::Hidden) {
            bottom = draw_hint(screen, controls);
        }
        if let Some(text) = self.notice.as_ref().map(|notice| notice.text.as_str()).or(state) {
            for (line, above) in wrap(text).iter().rev().zip(1..) {
                draw_label(screen, 0, bottom - above * LINE_HEIGHT, line, PAPER);
            }
        }
        if let Some(warning) = self.warning {
            let text = match warning {
                Warning::NotSaving => "NOT SAVING",
                Warning::NotRecording => "NOT RECORDING",
            };
            draw_label(screen, Screen::WIDTH - label_width(text), bottom - LINE_HEIGHT, text, ALARM);
        }
    }
}

/// Returns its top. It takes more than one line only for keys with long names.
fn draw_hint(screen: &mut Screen, controls: &Controls) -> i32 {
    const MARGIN: i32 = 4;
    const GAP: i32 = 10;
    let mut top = Screen::HEIGHT;
    let mut x = Screen::WIDTH;
    for control in HINTED {
        let keys = controls.keys.short_names_of(control).join("/");
        if keys.is_empty() {
            continue;
        }
        let name = format!("{}:", control.name().to_ascii_uppercase());
        let width = Font::SMALL.measure(&name) + Font::SMALL.measure(&keys);
        if x + width > Screen::WIDTH {
            top -= LINE_HEIGHT;
            x = MARGIN;
            screen.fill_rect(0, top, Screen::WIDTH, LINE_HEIGHT, PAPER);
        }
        screen.text(x, top + 1, &name, Font::SMALL, FAINT);
        screen.text(x + Font::SMALL.measure(&name), top + 1, &keys, Font::SMALL, INK);
        x += width + GAP;
    }
    top
}
