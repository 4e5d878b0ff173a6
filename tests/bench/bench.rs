//! `make bench`: prints the tables of docs/performance.md.

mod commands;
#[cfg(target_os = "linux")]
mod dev;
mod drawing;
#[cfg(unix)]
mod explore;
mod libretro;
#[cfg(unix)]
mod planted;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod web;
#[cfg(target_os = "linux")]
mod window;

use std::time::Instant;

pub struct Bench {
    /// Everything once and briefly, only to show that it works.
    quick: bool,
}

impl Bench {
    fn repeats(&self, count: u32) -> u32 {
        if self.quick { 1 } else { count }
    }

    /// The seconds that the fastest of five runs takes.
    fn best(&self, mut work: impl FnMut()) -> f64 {
        (0..self.repeats(5)).map(|_| seconds(&mut work)).fold(f64::MAX, f64::min)
    }
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn row(what: &str, result: impl std::fmt::Display, target: &str, is_met: bool) {
    println!("| {what} | {result} | {target}{} |", if is_met { "" } else { " MISSED" });
}

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let has = |word: &str| words.iter().any(|given| given == word);
    #[cfg(target_os = "linux")]
    if has("bare-window") {
        return window::bare();
    }
    let bench = Bench { quick: has("quick") };
    let wants = |part| has(part) || words.iter().all(|word| word == "quick");
    if wants("drawing") {
        drawing::measure(&bench);
    }
    #[cfg(unix)]
    if wants("c") {
        drawing::measure_c(&bench);
    }
    #[cfg(unix)]
    if wants("explore") {
        explore::measure(&bench);
    }
    println!("| what | result | target |\n|---|--:|---|");
    if wants("commands") {
        commands::measure(&bench);
    }
    if wants("libretro") {
        libretro::measure(&bench);
    }
    #[cfg(target_os = "linux")]
    if wants("window") {
        window::measure(&bench);
    }
    #[cfg(target_os = "linux")]
    if wants("dev") {
        dev::measure(&bench);
    }
    #[cfg(target_os = "linux")]
    if wants("web") {
        web::measure(&bench);
    }
}
