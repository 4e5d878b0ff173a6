//! The eight buttons.

/// One of the console's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    Start,
    Select,
}

impl Button {
    /// Every button, in the order of their bits.
    pub const ALL: [Self; 8] =
        [Self::Up, Self::Down, Self::Left, Self::Right, Self::A, Self::B, Self::Start, Self::Select];

    /// This button's bit in the button register.
    ///
    /// ```
    /// assert_eq!(pocket565_sdk::Button::A.bit(), 0b1_0000);
    /// ```
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The name that scripts use.
    ///
    /// ```
    /// assert_eq!(pocket565_sdk::Button::Start.name(), "start");
    /// ```
    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right", "a", "b", "start", "select"][self as usize]
    }
}

/// The button register on the last tick and on this one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Buttons {
    /// The bits of the buttons held on the last tick.
    pub before: u8,
    /// The bits of the buttons held on this tick.
    pub now: u8,
}

impl Buttons {
    /// Whether the button is down.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert!(Buttons { before: Button::A.bit(), now: Button::A.bit() }.held(Button::A));
    /// ```
    pub const fn held(self, button: Button) -> bool {
        self.now & button.bit() != 0
    }

    /// Whether the button went down on this tick.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert!(Buttons { before: 0, now: Button::A.bit() }.just_pressed(Button::A));
    /// assert!(!Buttons { before: Button::A.bit(), now: Button::A.bit() }.just_pressed(Button::A));
    /// ```
    pub const fn just_pressed(self, button: Button) -> bool {
        self.now & !self.before & button.bit() != 0
    }

    /// Whether the button came up on this tick.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert!(Buttons { before: Button::A.bit(), now: 0 }.just_released(Button::A));
    /// assert!(!Buttons { before: 0, now: 0 }.just_released(Button::A));
    /// ```
    pub const fn just_released(self, button: Button) -> bool {
        self.before & !self.now & button.bit() != 0
    }
}
