//! Turns an analogue stick into four directions.

use pocket565_sdk::Button;

/// How far and how straight a stick must point.
struct Cone {
    least_tilt: f32,
    /// Of its angle to the direction.
    least_cosine: f32,
}

/// It takes less to go on pointing than to begin, so a wobble is one press.
const TO_BEGIN: Cone = Cone { least_tilt: 0.5, least_cosine: 0.545 }; // 57°
const TO_GO_ON: Cone = Cone { least_tilt: 0.35, least_cosine: 0.469 }; // 62°

/// A stick's position, from -1 to 1 on each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stick {
    /// Towards the right.
    pub x: f32,
    /// Upwards.
    pub y: f32,
}

impl Stick {
    /// The buttons that a stick can stand for.
    pub const DIRECTIONS: [Button; 4] = [Button::Up, Button::Down, Button::Left, Button::Right];

    /// Whether it points in a direction.
    pub fn points(self, direction: Button, pointed_before: bool) -> bool {
        let along = match direction {
            Button::Up => self.y,
            Button::Down => -self.y,
            Button::Left => -self.x,
            _ => self.x,
        };
        let cone = if pointed_before { TO_GO_ON } else { TO_BEGIN };
        self.tilt() >= cone.least_tilt && along >= self.tilt() * cone.least_cosine
    }

    /// How far it is from the middle.
    pub fn tilt(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}
