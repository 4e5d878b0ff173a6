//! How a window hears that its ROM has changed.

use pocket565_engine::Rom;

pub enum News {
    Building,
    Rom(Rom),
    /// The build gave the ROM that is playing.
    Unchanged,
    /// The cart does not compile. The terminal has the whole message, and this is one line of it.
    Mistake(String),
    Error(anyhow::Error),
}

/// Runs on a thread of its own once the game has begun, and reports through the function that it is given.
pub type Reporter = Box<dyn FnOnce(Box<dyn Fn(News) + Send>) + Send>;
