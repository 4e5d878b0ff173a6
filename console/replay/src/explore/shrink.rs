//! Makes a script shorter and simpler, for as long as it still crashes at the same place.

use super::edits::{Edit, Lines};
use super::pilot::{Ending, Pilot, Place, Run};
use anyhow::Result;
use pocket565_core::machine::Snapshot;
use pocket565_core::timeline::Script;
use pocket565_sdk::Button;
use rayon::prelude::*;

/// An edit may put the crash off a little, and still be worth having for the lines that it saves.
const GRACE_TICKS: u32 = 30;

pub struct Shrinker<'a, 'b> {
    /// As many edits are tried at once.
    pilots: &'a mut [Pilot<'b>],
    place: &'a Place,
    best: Lines,
    /// Of the best script, somewhere before the lines that are being edited.
    checkpoint: Option<Snapshot>,
}

impl<'a, 'b> Shrinker<'a, 'b> {
    pub fn new(pilots: &'a mut [Pilot<'b>], place: &'a Place, script: &Script) -> Self {
        Self { pilots, place, best: Lines::of(script), checkpoint: None }
    }

    /// Ends when no edit helps, or `go_on` says so.
    pub fn run(mut self, go_on: &mut impl FnMut() -> bool) -> Result<Script> {
        self.choose_run()?;
        loop {
            let before = self.best.complexity();
            let mut span = self.best.len().next_power_of_two();
            while span > 0 {
                self.sweep(span, go_on)?;
                span /= 2;
            }
            if self.best.complexity() == before {
                return Ok(self.best.script());
            }
        }
    }

    /// Dry runs are quicker, but some crashes need the picture.
    fn choose_run(&mut self) -> Result<()> {
        let script = self.best.script();
        let pilot = &mut self.pilots[0];
        pilot.run = Run::Dry;
        pilot.power_on(&script)?;
        let run = if crashes_at(self.place, pilot, &script) { Run::Dry } else { Run::Full };
        self.pilots.iter_mut().for_each(|pilot| pilot.run = run);
        Ok(())
    }

    /// Edits each run of this many lines in turn.
    fn sweep(&mut self, span: usize, go_on: &mut impl FnMut() -> bool) -> Result<()> {
        let edits = self.edits_for(span);
        self.checkpoint = None;
        let mut start = 0;
        while start < self.best.len() && go_on() {
            self.move_checkpoint_to(start)?;
            let mut has_improved = false;
            for batch in edits.chunks(self.pilots.len()) {
                has_improved |= go_on() && self.try_edits(batch, start, span)?;
            }
            if !has_improved {
                // Pairs overlap, since a press and its release can begin on any line.
                start += if span == 2 { 1 } else { span };
            }
        }
        Ok(())
    }

    /// While there are many lines, only the edits that can take some away are worth their time.
    fn edits_for(&self, span: usize) -> Vec<Edit> {
        let mut edits = vec![Edit::Remove, Edit::HoldOn];
        if span <= 2 {
            edits.push(Edit::HoldEarly);
        }
        if span >= self.best.len() {
            edits.extend([Edit::DropSave, Edit::ZeroSeed]);
        }
        if span == 1 || span * 4 >= self.best.len() {
            edits.extend(Button::ALL.map(Edit::Release));
            edits.extend([Edit::Tap, Edit::Shorten(2), Edit::Shorten(8), Edit::Shorten(u32::MAX)]);
        }
        edits
    }

    fn move_checkpoint_to(&mut self, line: usize) -> Result<()> {
        if line > 1 {
            let pilot = &mut self.pilots[0];
            let script = self.best.script();
            rewind(pilot, &script, self.checkpoint.as_ref())?;
            // An edit may join this line to the one before, but it changes none of that one's ticks.
            pilot.follow(&script, self.best.ticks_before(line - 1));
            self.checkpoint = Some(pilot.machine.snapshot(self.checkpoint.as_ref()));
        }
        Ok(())
    }

    fn try_edits(&mut self, edits: &[Edit], start: usize, span: usize) -> Result<bool> {
        let Self { pilots, place, best, checkpoint } = self;
        let attempt = |(pilot, &edit): (&mut Pilot, &Edit)| {
            let Some(mut lines) = best.edited(edit, start..start + span) else { return Ok(None) };
            lines.extend(GRACE_TICKS);
            let script = lines.script();
            rewind(pilot, &script, checkpoint.as_ref())?;
            let is_same = crashes_at(place, pilot, &script);
            lines.truncate(pilot.machine.ticks().max(1));
            Ok(if is_same && lines.complexity() < best.complexity() { Some(lines) } else { None })
        };
        let better: Vec<_> = pilots.par_iter_mut().zip(edits).map(attempt).collect::<Result<_>>()?;
        let Some(lines) = better.into_iter().flatten().min_by_key(Lines::complexity) else { return Ok(false) };
        *best = lines;
        Ok(true)
    }
}

fn crashes_at(place: &Place, pilot: &mut Pilot, script: &Script) -> bool {
    matches!(pilot.follow(script, script.ticks()), Ending::Crashed(found) if found == *place)
}

fn rewind(pilot: &mut Pilot, script: &Script, checkpoint: Option<&Snapshot>) -> Result<()> {
    match checkpoint {
        Some(snapshot) => pilot.restore(snapshot),
        None => pilot.power_on(script),
    }
}
