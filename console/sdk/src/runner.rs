//! What happens around each call of a cart.

use crate::draw::screen::Surface;
use crate::log::with_log;
use crate::registers::{Registers, Samples, Save};
use crate::{Button, Buttons, Cart, Console, Frame, Screen, Sound};

/// What the SDK keeps from one tick to the next.
#[derive(Default)]
pub struct Hardware {
    buttons: Buttons,
    ticks_held: [u32; Button::ALL.len()],
    sound: Sound,
    ticks: u32,
}

/// The registers, but for the log.
pub struct Ports<'a> {
    pub seed: u64,
    pub buttons: u8,
    pub is_dry_run: bool,
    pub save: &'a mut Save,
    pub samples: &'a mut Samples,
    pub frame: &'a mut Frame,
}

impl Hardware {
    #[inline(always)]
    pub fn tick(&mut self, ports: Ports, cart: impl FnOnce(&mut Console)) {
        self.buttons = Buttons { before: self.buttons.now, now: ports.buttons };
        for (bit, ticks) in self.ticks_held.iter_mut().enumerate() {
            *ticks = if ports.buttons >> bit & 1 == 1 { ticks.wrapping_add(1) } else { 0 };
        }
        self.ticks = self.ticks.wrapping_add(1);
        let mut screen = Screen { animation_tick: self.ticks, ..Screen::new(ports.frame) };
        if ports.is_dry_run {
            screen.surface = Surface::Unseen;
            screen.reset_clip();
        }
        cart(&mut Console {
            screen,
            buttons: self.buttons,
            sound: &mut self.sound,
            samples: ports.samples,
            save: ports.save,
            seed: ports.seed,
            tick: self.ticks,
            ticks_held: &self.ticks_held,
        });
        self.sound.mix(if ports.is_dry_run { &mut [] } else { ports.samples });
    }
}

/// Drives a cart from a register block, in a unit test.
pub struct Runner<C> {
    cart: Option<C>,
    hardware: Hardware,
}

impl<C> Default for Runner<C> {
    fn default() -> Self {
        Self { cart: None, hardware: Hardware::default() }
    }
}

impl<C: Cart> Runner<C> {
    /// Runs one tick, booting the cart if it is the first, and returns the cart.
    ///
    /// ```
    /// use pocket565_sdk::{Button, Cart, Console, Runner, registers::Registers};
    ///
    /// struct Presses { count: u32 }
    ///
    /// impl Cart for Presses {
    ///     fn boot(_: &mut Console) -> Self { Presses { count: 0 } }
    ///     fn tick(&mut self, console: &mut Console) { self.count += console.buttons.just_pressed(Button::A) as u32 }
    /// }
    ///
    /// let mut runner = Runner::<Presses>::default();
    /// let mut registers = Registers::ZERO;
    /// registers.buttons = Button::A.bit();
    /// runner.tick(&mut registers);
    /// assert_eq!(runner.tick(&mut registers).count, 1);
    /// ```
    pub fn tick(&mut self, registers: &mut Registers) -> &C {
        let Registers { seed, buttons, log, save, samples, dry_run, frame, .. } = registers;
        samples.fill(0);
        with_log(|global| core::mem::swap(global, log));
        let ports = Ports { seed: *seed, buttons: *buttons, is_dry_run: *dry_run != 0, save, samples, frame };
        self.hardware.tick(ports, |console| {
            self.cart.get_or_insert_with(|| C::boot(console)).tick(console);
        });
        with_log(|global| core::mem::swap(global, log));
        self.cart.as_ref().expect("it has booted")
    }
}
