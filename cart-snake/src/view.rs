//! Draws the game. The screen keeps its pixels, so most ticks draw nothing and most steps four cells.

use crate::art::*;
use crate::board::{TOP, draw_cell};
use crate::game::{Game, Mode};
use crate::grid::{Cell, ROWS};
use crate::rules::{Choice, RULES, SPEEDS};
use crate::title;
use crate::widgets::{centered, draw_best, draw_panel};
use pocket565_sdk::{Color, Font, Screen};

/// When any of this changes, everything is drawn again.
#[derive(Clone, Copy, PartialEq)]
struct Scene {
    mode: Mode,
    choice: Choice,
    score: u16,
    best: u16,
    blinks: u32,
}

#[derive(Default)]
pub struct View {
    scene: Option<Scene>,
    ends: [Cell; 2],
}

impl View {
    pub fn draw(&mut self, screen: &mut Screen, game: &Game, best: u16) {
        let mode = game.mode;
        let round = &game.round;
        let blinks = if matches!(mode, Mode::Lost | Mode::Won) { game.ticks_in_mode / 20 } else { 0 };
        let scene = Scene { mode, choice: game.choice, score: round.score, best, blinks };
        let is_new = self.scene.replace(scene) != Some(scene);
        let ends = [round.head, round.tail];
        match mode {
            Mode::Start => {}
            Mode::Title => {
                if is_new {
                    title::draw(screen, game.choice, best);
                }
                if is_new || game.ticks_in_mode.is_multiple_of(8) {
                    title::draw_mascot(screen, game.ticks_in_mode / 8);
                }
            }
            Mode::Ready | Mode::Play | Mode::Paused | Mode::Lost | Mode::Won => {
                if is_new {
                    draw_scene(screen, game, scene);
                } else if ends != self.ends {
                    for &cell in self.ends.iter().chain(&ends) {
                        draw_cell(screen, round, cell, GREEN_SKIN);
                    }
                }
            }
        }
        self.ends = ends;
    }
}

fn draw_scene(screen: &mut Screen, game: &Game, scene: Scene) {
    let skin = match (scene.mode, scene.blinks % 2) {
        (Mode::Lost, 1) => HURT_SKIN,
        (Mode::Won, 1) => GOLD_SKIN,
        _ => GREEN_SKIN,
    };
    Cell::all().for_each(|cell| draw_cell(screen, &game.round, cell, skin));

    screen.fill_rect(0, 0, Screen::WIDTH, TOP, NIGHT);
    screen.text(2, 2, scene.score, Font::SMALL, Color::WHITE);
    draw_best(screen, scene.best);
    let rules = RULES[scene.choice.rules].name;
    let speed = SPEEDS[scene.choice.speed].name;
    match scene.mode {
        Mode::Ready => centered(screen, 2, "PRESS A DIRECTION", Font::SMALL, GOLD),
        Mode::Play => centered(screen, 2, "START: PAUSE", Font::SMALL, STONE),
        _ => centered(screen, 2, format_args!("{rules} - {speed}"), Font::SMALL, STONE),
    }

    // A message takes the half of the board that the head is not in.
    let top = if game.round.head.y < ROWS / 2 { 78 } else { 20 };
    let (heading, color, keys) = match scene.mode {
        Mode::Paused => ("PAUSED", PALE, "START: RESUME  B: TITLE"),
        Mode::Lost => ("GAME OVER", RED, "A: AGAIN  B: TITLE"),
        Mode::Won => ("YOU WIN!", GOLD, "A: AGAIN  B: TITLE"),
        _ => return,
    };
    if scene.mode == Mode::Won {
        draw_confetti(screen, scene.blinks);
    }
    draw_panel(screen, 28, top, 104, 38, color);
    centered(screen, top + 6, heading, Font::REGULAR, color);
    let label = if game.beat_best { "NEW BEST" } else { "SCORE" };
    centered(screen, top + 17, format_args!("{label} {}", scene.score), Font::REGULAR, Color::WHITE);
    centered(screen, top + 29, keys, Font::SMALL, STONE);
}

fn draw_confetti(screen: &mut Screen, fallen: u32) {
    const COLORS: [Color; 4] = [Color::WHITE, RED, Color::hex(0x4080ff), Color::hex(0xf060e0)];
    for piece in 0..60u32 {
        // Scattered by arithmetic, since the game's own random numbers must not depend on the view.
        let x = piece * 67 % 157;
        let speed = 3 + piece % 4;
        let y = (piece * piece * 31 + fallen % 116 * speed) % 116;
        screen.fill_rect(x as i32, TOP + y as i32 + 1, 3, 3, NIGHT);
        screen.fill_rect(x as i32, TOP + y as i32, 3, 3, COLORS[piece as usize % 4]);
    }
}
