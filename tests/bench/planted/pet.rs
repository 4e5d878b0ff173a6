//! Raise a pet to its tenth day without one snack, and its report card divides the meals by zero.

use pocket565_sdk::{Button, Cart, Color, Console, Font, SaveData, Tone, cart};

const DAY_TICKS: u16 = 300;
const GROWN_UP: u8 = 10;
const ACTIONS: [&str; 4] = ["Meal", "Play", "Wash", "Snack"];
const NEEDS: [&str; 3] = ["Hunger", "Boredom", "Dirt"];
/// How many ticks each need takes to grow by one.
const NEED_TICKS: [u16; 3] = [50, 60, 100];
const UNBEARABLE: u8 = 10;

#[derive(Default, SaveData)]
struct Pet {
    days: u8,
    clock: u16,
    needs: [u8; 3],
    meals: u8,
    snacks: u8,
}

struct Game {
    cursor: usize,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { cursor: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        let mut pet: Pet = console.load();
        console.screen.clear(Color::hex(0x305070));
        if pet.days >= GROWN_UP {
            let report = format_args!("All grown up!\n{} meals to a snack\n\nStart: a new egg", pet.meals / pet.snacks);
            console.screen.text(80, 44, report, Font::REGULAR.centered(), Color::WHITE);
            if console.buttons.just_pressed(Button::Start) {
                console.store(&Pet::default());
            }
            return;
        }
        if console.buttons.just_pressed(Button::Right) {
            self.cursor = (self.cursor + 1) % ACTIONS.len();
        } else if console.buttons.just_pressed(Button::Left) {
            self.cursor = (self.cursor + ACTIONS.len() - 1) % ACTIONS.len();
        } else if console.buttons.just_pressed(Button::A) {
            pet.care(self.cursor);
            console.sound.play(0, Tone::triangle(660, 6).slide_to(880));
        }
        pet.live();
        if pet.needs.iter().any(|&need| need >= UNBEARABLE) {
            pet = Pet::default();
            console.sound.play(0, Tone::square(330, 40).slide_to(110));
        }
        console.store(&pet);
        for ((name, need), row) in NEEDS.iter().zip(pet.needs).zip(0..) {
            console.screen.text(4, 4 + 8 * row, name, Font::SMALL, Color::WHITE);
            console.screen.fill_rect(36, 4 + 8 * row, 6 * i32::from(need), 5, Color::ORANGE);
        }
        console.screen.text(116, 4, format_args!("Day {}", pet.days), Font::REGULAR, Color::WHITE);
        console.screen.fill_circle(80, 70, 10 + i32::from(pet.days), Color::YELLOW);
        console.screen.text(80, 66, "^.^", Font::REGULAR.centered(), Color::BLACK);
        let action = format_args!("‹ {} ›", ACTIONS[self.cursor]);
        console.screen.text(80, 112, action, Font::REGULAR.centered(), Color::WHITE);
    }
}

impl Pet {
    /// Meets the need of the same number. A snack helps a little with all of them.
    fn care(&mut self, action: usize) {
        if let Some(need) = self.needs.get_mut(action) {
            *need = need.saturating_sub(4);
            self.meals = self.meals.saturating_add(u8::from(action == 0));
        } else {
            self.needs = self.needs.map(|need| need.saturating_sub(1));
            self.snacks = self.snacks.saturating_add(1);
        }
    }

    fn live(&mut self) {
        self.clock = (self.clock % DAY_TICKS + 1) % DAY_TICKS;
        self.days += u8::from(self.clock == 0);
        for (need, ticks) in self.needs.iter_mut().zip(NEED_TICKS) {
            *need = need.saturating_add(u8::from(self.clock.is_multiple_of(ticks)));
        }
    }
}

cart!(Game);
