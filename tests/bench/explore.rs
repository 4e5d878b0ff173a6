//! How long `explore` takes to find planted crashes, beside random play.

use crate::Bench;
use crate::planted::{HELD_OUT, LAMPLIGHT_FAULTS, TUNED_ON, faulty_lamplight};
use crate::support::{SNAKE, rom};
use pocket565_core::machine::Crash;
use pocket565_engine::Machine;
use pocket565_replay::explore::Explorer;
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// Random play switches off and on again after a minute.
const TICKS_OF_A_RANDOM_PLAY: u32 = 3600;

/// When each of a ROM's crashes was first seen.
struct Race<'a> {
    /// A part of each one's message.
    causes: &'a [&'a str],
    times: Vec<Option<Duration>>,
    start: Instant,
    limit: Duration,
}

impl<'a> Race<'a> {
    fn new(causes: &'a [&'a str], limit: Duration) -> Self {
        Self { causes, times: vec![None; causes.len()], start: Instant::now(), limit }
    }

    fn note(&mut self, crash: &Crash) {
        let index =
            self.causes.iter().position(|cause| crash.cause.contains(cause)).expect("no crash but those planted");
        self.times[index].get_or_insert(self.start.elapsed());
    }

    fn goes_on(&self) -> bool {
        self.start.elapsed() < self.limit && (self.times.is_empty() || self.times.contains(&None))
    }
}

pub fn measure(bench: &Bench) {
    let only = std::env::var("ONLY").unwrap_or_default();
    println!("| crash | `explore`, three runs | random play | the last run's script |\n|---|--:|--:|--:|");
    for cart in
        HELD_OUT.iter().chain(&TUNED_ON).filter(|cart| cart.name.contains(&only)).take(bench.repeats(99) as usize)
    {
        compare(bench, &cart.build(), &[""], &[&cart.name.replace('_', " ")]);
    }
    if "lamplight".contains(&only) {
        let names = LAMPLIGHT_FAULTS.map(|fault| fault.name);
        let rows = names.map(|name| format!("Lamplight: {name}"));
        compare(bench, &faulty_lamplight(), &names, &rows.each_ref().map(String::as_str));
    }
    if "snake".contains(&only) {
        snake(bench);
    }
    println!();
}

fn limit(bench: &Bench) -> Duration {
    Duration::from_secs(if bench.quick { 1 } else { 30 })
}

fn compare(bench: &Bench, bytes: &[u8], causes: &[&str], rows: &[&str]) {
    let mut races = Vec::new();
    let mut last = None;
    for seed in 0..bench.repeats(3) {
        let mut race = Race::new(causes, limit(bench));
        let explorer = last.insert(Explorer::new(bytes, Vec::new(), u64::from(seed) << 32).unwrap());
        let outcome = explorer.search(|progress| {
            progress.crashes.iter().for_each(|crash| race.note(crash));
            race.goes_on()
        });
        outcome.unwrap();
        races.push(race);
    }
    let start = Instant::now();
    let share = limit(bench) / 2 / causes.len() as u32;
    let findings = last.unwrap().shrink(|index| start.elapsed() < share * (index as u32 + 1)).unwrap();
    let random = play_at_random(bytes, Race::new(causes, limit(bench)), |_| {});

    for (index, row) in rows.iter().enumerate() {
        let time =
            |race: &Race| race.times[index].map_or("missed".into(), |time| format!("{:.1} s", time.as_secs_f64()));
        let times: Vec<_> = races.iter().map(time).collect();
        let script = findings.iter().find(|finding| finding.crash.cause.contains(causes[index])).map(|finding| {
            format!("{} lines, {} ticks", finding.script.to_string().lines().count(), finding.script.ticks())
        });
        println!("| {row} | {} | {} | {} |", times.join(", "), time(&random), script.unwrap_or_default());
    }
}

fn snake(bench: &Bench) {
    let best = Arc::new(AtomicU16::new(0));
    let keep_best = {
        let best = best.clone();
        move |machine: &Machine| {
            let (scores, _) = machine.registers().save[..64].as_chunks();
            best.fetch_max(scores.iter().map(|&score| u16::from_le_bytes(score)).max().unwrap(), Relaxed);
        }
    };
    let mut scores = Vec::new();
    for seed in 0..bench.repeats(3) {
        let race = Race::new(&[], limit(bench));
        let mut explorer = Explorer::new(SNAKE, Vec::new(), u64::from(seed) << 32).unwrap();
        explorer.spectator = Some(Box::new(keep_best.clone()));
        explorer.search(|_| race.goes_on()).unwrap();
        scores.push(best.swap(0, Relaxed).to_string());
    }
    play_at_random(SNAKE, Race::new(&[], limit(bench)), keep_best);
    println!("| Snake's best score | {} | {} | |", scores.join(", "), best.load(Relaxed));
}

/// On every core: one button or any mix of them, for up to half a second, with the save carried from play to play.
fn play_at_random<'a>(bytes: &[u8], race: Race<'a>, after_play: impl Fn(&Machine) + Sync) -> Race<'a> {
    let rom = rom(bytes);
    let race = Mutex::new(race);
    let player = |mut rng: SmallRng| {
        let mut save = [0; _];
        while race.lock().unwrap().goes_on() {
            let mut machine = Machine::new(&rom, rng.random()).unwrap();
            machine.set_save(&save);
            while machine.ticks() < TICKS_OF_A_RANDOM_PLAY && machine.crash().is_none() {
                let buttons = if rng.random() { rng.random() } else { 1 << rng.random_range(0..8) };
                (0..rng.random_range(1..=30)).for_each(|_| _ = machine.tick(buttons));
            }
            match machine.crash() {
                Some(crash) => race.lock().unwrap().note(crash),
                None => save = machine.registers().save,
            }
            after_play(&machine);
        }
    };
    thread::scope(|scope| {
        for core in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(move || player(SmallRng::seed_from_u64(core as u64)));
        }
    });
    race.into_inner().unwrap()
}
