//! Finish all six errands and ask for news: each villager passes on a neighbour's, round and round for ever.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

/// Each one's name, what they want, and what they give for it.
const VILLAGERS: [(&str, &str, &str); 6] = [
    ("Smith", "pie", "key"),
    ("Miller", "cat", "sack"),
    ("Mayor", "ring", "medal"),
    ("Baker", "sack", "pie"),
    ("Widow", "fish", "cat"),
    ("Priest", "key", "ring"),
];
const HOUSE_WIDTH: i32 = 26;

struct Game {
    x: i32,
    /// The chosen line while talking: 0 asks for news, and the rest offer what is in the bag.
    line: Option<usize>,
    reply: String,
    bag: [&'static str; 3],
    is_helped: [bool; 6],
    goodwill: u32,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        let reply = "A talks. B walks away.".into();
        Game { x: 13, line: None, reply, bag: ["boot", "fish", "stick"], is_helped: [false; 6], goodwill: 3 }
    }

    fn tick(&mut self, console: &mut Console) {
        let (buttons, who) = (console.buttons, (self.x / HOUSE_WIDTH) as usize);
        match self.line {
            None if buttons.just_pressed(Button::A) => {
                self.line = Some(0);
                self.reply = format!("{}: Good day.", VILLAGERS[who].0);
            }
            None if buttons.held(Button::Left) => self.x = (self.x - 1).max(4),
            None if buttons.held(Button::Right) => self.x = (self.x + 1).min(152),
            Some(_) if buttons.just_pressed(Button::B) => self.line = None,
            Some(line) if buttons.just_pressed(Button::Up) => self.line = Some(line.saturating_sub(1)),
            Some(line) if buttons.just_pressed(Button::Down) => self.line = Some((line + 1).min(self.bag.len())),
            Some(0) if buttons.just_pressed(Button::A) => self.reply = self.news(who),
            Some(line) if buttons.just_pressed(Button::A) => self.offer(who, line - 1),
            _ => {}
        }
        if self.goodwill == 0 {
            *self = Game::boot(console);
        }
        console.screen.clear(Color::BLACK);
        for (((name, ..), is_helped), n) in VILLAGERS.iter().zip(self.is_helped).zip(0..) {
            let color = if is_helped { Color::GREEN } else { Color::GRAY };
            console.screen.fill_rect(n * HOUSE_WIDTH + 2, 12, HOUSE_WIDTH - 4, 16, color);
            console.screen.text(n * HOUSE_WIDTH + 2, 4, name, Font::SMALL, Color::WHITE);
        }
        console.screen.fill_circle(self.x, 33, 3, Color::YELLOW);
        console.screen.text(4, 44, &self.reply, Font::SMALL.wrapped(152), Color::WHITE);
        console.screen.text(140, 116, format_args!("♥{}", self.goodwill), Font::REGULAR, Color::RED);
        if let Some(line) = self.line {
            let lines = format_args!("Any news?\nGive {}", self.bag.join("\nGive "));
            console.screen.text(14, 92, lines, Font::REGULAR, Color::CYAN);
            console.screen.text(4, 92 + 8 * line as i32, "→", Font::REGULAR, Color::WHITE);
        }
    }
}

impl Game {
    fn news(&self, who: usize) -> String {
        let (name, want, _) = VILLAGERS[who];
        match self.is_helped[who] {
            false => format!("the {name} needs a {want}."),
            true => format!("the {name} hears that {}", self.news((who + 1) % VILLAGERS.len())),
        }
    }

    fn offer(&mut self, who: usize, slot: usize) {
        let (name, want, gift) = VILLAGERS[who];
        if self.bag[slot] == want {
            self.bag[slot] = gift;
            self.is_helped[who] = true;
            self.reply = format!("{name}: At last! Take this {gift}.");
        } else {
            self.goodwill -= 1;
            self.reply = format!("{name}: A {}? How rude!", self.bag[slot]);
        }
    }
}

cart!(Game);
