//! The reasons for which play stands still.

#[derive(Default)]
pub struct Pauses {
    /// By the pause key, or by a step.
    pub by_hand: bool,
    /// The page of the help that is open.
    pub help_page: Option<usize>,
    focus: Focus,
}

#[derive(Default, PartialEq, Eq)]
enum Focus {
    /// Some systems begin by saying that a new window has none, which is no reason to pause.
    #[default]
    NeverHad,
    Has,
    Lost,
}

impl Pauses {
    pub fn gain_focus(&mut self) {
        self.focus = Focus::Has;
    }

    pub fn lose_focus(&mut self) {
        if self.focus == Focus::Has {
            self.focus = Focus::Lost;
        }
    }

    pub fn is_in_background(&self) -> bool {
        self.focus == Focus::Lost
    }

    /// Opens the help, turns its page, or closes it after the last.
    pub fn turn_help_page(&mut self, pages: usize) {
        self.help_page = match self.help_page {
            None => Some(0),
            Some(page) if page + 1 < pages => Some(page + 1),
            Some(_) => None,
        };
    }
}
