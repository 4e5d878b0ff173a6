//! One build after another, each as soon as a file is saved.

use super::inputs::{Inputs, Stamps, was_saved_during};
use super::{Cart, Language};
use anyhow::{Context, Result, anyhow, bail, ensure};
use pocket565_builder::{Profile, ROM, Report};
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime};
use std::{mem, thread};

/// Polling works alike on every system and disk, and for a file that is replaced.
const POLL: Duration = Duration::from_millis(5);

pub struct Builds {
    cart: PathBuf,
    language: Language,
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
    pub fn new(Cart { folder, language }: &Cart) -> Result<Self> {
        // Cargo names its inputs by their real paths.
        let cart = super::real_path(folder)?;
        Ok(Self { inputs: Inputs::new(&cart), cart, language: *language, built: None, stopper: Stopper::default() })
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
        let outcome = if self.language == Language::Rust { self.run_cargo() } else { self.run_make_or_zig() };
        let after = self.inputs.stamps();
        self.built = (!was_saved_during(&before, &after, start)).then_some(after);
        outcome
    }

    fn run_cargo(&mut self) -> Result<(), Failure> {
        let mut report = Report::read(self.start(|command, output| _ = command.stdout(output))?);
        if !self.stopper.finish()? {
            return Err(if report.lacks_target {
                anyhow!(Report::INSTALL_TARGET).into()
            } else {
                Failure::in_cart(report.first_error)
            });
        }
        if report.must_repeat(&self.cart, Profile::Live) {
            return self.run_cargo();
        }
        report.install(&self.cart).with_context(|| format!("cannot write {ROM}"))?;
        self.inputs.note_success(report.inputs());
        Ok(())
    }

    /// These write the ROM themselves, and their messages are plain text.
    fn run_make_or_zig(&mut self) -> Result<(), Failure> {
        let messages = BufReader::new(self.start(|command, output| _ = command.stderr(output))?);
        let mut first_error = None;
        for line in messages.split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line);
            pocket565_replay::stderr::say(&line);
            if first_error.is_none() && (line.contains(": error: ") || line.starts_with("pocket565: ")) {
                first_error = Some(line.replacen(": error: ", ": ", 1));
            }
        }
        if self.stopper.finish()? { Ok(()) } else { Err(Failure::in_cart(first_error)) }
    }

    /// Returns what it prints on the stream that `connect` chooses.
    fn start(&self, connect: impl FnOnce(&mut Command, PipeWriter)) -> Result<PipeReader> {
        let mut command = self.language.live_build(&self.cart)?;
        let (reader, writer) = io::pipe()?;
        connect(&mut command, writer);
        let problem =
            format!("cannot run {}; building needs {}", command.get_program().display(), self.language.needs());
        self.stopper.start(command).context(problem)?;
        Ok(reader)
    }
}

impl Failure {
    fn in_cart(first_error: Option<String>) -> Self {
        Self::InCart(first_error.unwrap_or("The build failed; see the terminal".into()))
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Other(error)
    }
}

/// Ends the builds from another thread, and leaves no process behind.
#[derive(Clone, Default)]
pub struct Stopper {
    builder: Arc<Mutex<Builder>>,
}

#[derive(Default)]
enum Builder {
    #[default]
    Idle,
    Running(Child),
    Stopped,
}

impl Stopper {
    pub fn stop(&self) {
        if let Builder::Running(mut child) = mem::replace(&mut *self.builder(), Builder::Stopped) {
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
        matches!(*self.builder(), Builder::Stopped)
    }

    fn start(&self, mut command: Command) -> Result<()> {
        let mut builder = self.builder();
        ensure!(!matches!(*builder, Builder::Stopped), "the build was stopped");
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        *builder = Builder::Running(command.spawn()?);
        Ok(())
    }

    /// Whether it succeeded. Its output has ended, so this takes no time.
    fn finish(&self) -> Result<bool> {
        let mut builder = self.builder();
        let Builder::Running(child) = &mut *builder else { bail!("the build was stopped") };
        let status = child.wait();
        *builder = Builder::Idle;
        Ok(status?.success())
    }

    fn builder(&self) -> MutexGuard<'_, Builder> {
        self.builder.lock().expect("nothing panics with it locked")
    }
}
