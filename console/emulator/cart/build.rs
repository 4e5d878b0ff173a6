//! One build after another, each as soon as a file is saved.

use super::inputs::{Inputs, Stamps, was_saved_during};
use anyhow::{Context, Result, bail, ensure};
use pocket565_builder::{Profile, ROM, Report, cargo_build};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime};
use std::{mem, thread};

/// Polling works alike on every system and disk, and for a file that is replaced.
const POLL: Duration = Duration::from_millis(5);

pub struct Builds {
    cart: PathBuf,
    inputs: Inputs,
    /// As the last build saw them; `None` if it may have missed a save.
    built: Option<Stamps>,
    stopper: Stopper,
}

/// Why there is no new ROM.
pub enum Failure {
    /// The author can mend it, and the terminal has the whole message. This is one line of it.
    InCart(String),
    Other(anyhow::Error),
}

impl Builds {
    pub fn new(cart: &Path) -> Result<Self> {
        // Cargo names its inputs by their real paths.
        let cart = super::real_path(cart)?;
        Ok(Self { inputs: Inputs::new(&cart), cart, built: None, stopper: Stopper::default() })
    }

    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Returns once files have changed since the last build and then stood still, or `false` when stopped.
    pub fn wait_for_a_save(&self) -> bool {
        let mut before = None;
        while !self.stopper.is_stopped() {
            let start = Instant::now();
            let now = Some(self.inputs.stamps());
            if now == before && now != self.built {
                return true;
            }
            before = now;
            // However many files there are, looking takes a thirtieth of a core at most.
            thread::sleep(POLL.max(30 * start.elapsed()));
        }
        false
    }

    /// Builds the cart's ROM.
    pub fn build(&mut self) -> Result<(), Failure> {
        let start = SystemTime::now();
        let before = self.inputs.stamps();
        self.inputs.note_failure();
        let outcome = self.run_cargo().unwrap_or_else(|error| Err(Failure::Other(error)));
        let after = self.inputs.stamps();
        self.built = (!was_saved_during(&before, &after, start)).then_some(after);
        outcome
    }

    fn run_cargo(&mut self) -> Result<Result<(), Failure>> {
        let output = self.stopper.start(cargo_build(&self.cart, Profile::Live))?;
        let mut report = Report::read(output);
        if self.stopper.finish()? {
            if report.must_repeat() {
                return self.run_cargo();
            }
            report.install(&self.cart).with_context(|| format!("cannot write {ROM}"))?;
            self.inputs.note_success(report.inputs());
            return Ok(Ok(()));
        }
        ensure!(!report.lacks_target, Report::INSTALL_TARGET);
        Ok(Err(Failure::InCart(report.first_error.unwrap_or("The build failed; see the terminal".into()))))
    }
}

/// Ends the builds from another thread, and leaves no process behind.
#[derive(Clone, Default)]
pub struct Stopper {
    cargo: Arc<Mutex<Cargo>>,
}

#[derive(Default)]
enum Cargo {
    #[default]
    Idle,
    Running(Child),
    Stopped,
}

impl Stopper {
    pub fn stop(&self) {
        if let Cargo::Running(mut child) = mem::replace(&mut *self.cargo(), Cargo::Stopped) {
            // On Windows cargo takes its compilers with it.
            #[cfg(unix)]
            let _ = rustix::process::kill_process_group(
                rustix::process::Pid::from_child(&child),
                rustix::process::Signal::KILL,
            );
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    pub fn is_stopped(&self) -> bool {
        matches!(*self.cargo(), Cargo::Stopped)
    }

    fn start(&self, mut command: Command) -> Result<ChildStdout> {
        let mut cargo = self.cargo();
        ensure!(!matches!(*cargo, Cargo::Stopped), "the build was stopped");
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().context("cannot run cargo; install Rust from https://rustup.rs")?;
        let output = child.stdout.take().expect("it is piped");
        *cargo = Cargo::Running(child);
        Ok(output)
    }

    /// Whether it succeeded. Its output has ended, so this takes no time.
    fn finish(&self) -> Result<bool> {
        let mut cargo = self.cargo();
        let Cargo::Running(child) = &mut *cargo else { bail!("the build was stopped") };
        let status = child.wait();
        *cargo = Cargo::Idle;
        Ok(status?.success())
    }

    fn cargo(&self) -> MutexGuard<'_, Cargo> {
        self.cargo.lock().expect("nothing panics with it locked")
    }
}
