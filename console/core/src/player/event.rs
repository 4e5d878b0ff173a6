//! What a front end tells the player, and what the player asks of it.

use super::{Control, Stick};
use crate::machine::{Crash, Instance};
use crate::timeline::{Clip, Script};
use pocket565_sdk::registers::{Samples, Save};
use pocket565_sdk::{Button, Frame};

/// Something that a person can hold down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A key, by the W3C's name for its position, such as `KeyZ`.
    Key(String),
    /// A button of a gamepad.
    PadButton {
        /// Tells pads apart.
        pad: usize,
        /// Such as `South` or `DPadUp`, if it is known.
        name: Option<&'static str>,
        /// From 1, on a pad whose layout is not known.
        number: Option<u32>,
    },
    /// A stick that points one way. A front end sends [`Event::StickMoved`] in place of these.
    Stick {
        /// Tells pads apart.
        pad: usize,
        /// Up, down, left or right.
        direction: Button,
    },
    /// A button that the front end draws.
    OnScreen(Control),
}

/// Something that happened outside the player.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Event {
    Pressed(Source),
    PressedWithAlt(Source),
    Released(Source),
    StickMoved {
        pad: usize,
        stick: Stick,
    },
    FocusGained,
    FocusLost,
    /// The player has a touch screen, and no use for a hint about keys.
    HasNoKeys,
    /// Another copy of the game has saved this, which takes the place of save memory unless a script is playing.
    SavedElsewhere(Box<Save>),
    /// Text to show for a moment, such as a capture's name.
    Notice(String),
    /// Why the ROM that is playing is not the latest, from now on.
    Problem(Option<String>),
    /// What to warn of from now on.
    Warning(Option<Warning>),
}

/// A lasting failure to carry out an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Warning {
    NotSaving,
    NotRecording,
}

/// Something for the front end to do.
pub enum Effect<I: Instance> {
    /// Play one tick's sound.
    Sound(Box<Samples>),
    /// Print what the cart logged.
    Log(String),
    /// Say that the cart has crashed.
    Crash(Crash),
    /// Say that the cart cannot keep up. It comes once for each ROM.
    Slow {
        /// How many it manages.
        ticks_per_second: u32,
    },
    /// Say that something has failed. It is on the screen already.
    Error(anyhow::Error),
    /// Store save memory, which has changed.
    Save(Box<Save>),
    /// Store the play so far, in place of what was stored before.
    Recording(Script),
    /// Complete the recording with this, and begin another: the console was reset.
    RecordingEnded(Script),
    /// Write a file that the player asked for.
    Capture(Capture<I>),
    /// Enter or leave full screen.
    Fullscreen,
    /// Stop.
    Quit,
}

/// What the player can ask to keep.
pub enum Capture<I: Instance> {
    /// The cart's picture.
    Screenshot(Box<Frame>),
    /// The last ten seconds, for a GIF.
    Clip(Box<Clip<I>>),
    /// The play since power-on, ending with a check.
    Script(Script),
}
