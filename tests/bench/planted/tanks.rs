//! Wreck the last of ten tanks, and lose your own to a shell still in the air: a battle cannot end in a draw.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const MOVES: [(Button, (i32, i32)); 4] =
    [(Button::Up, (0, -1)), (Button::Down, (0, 1)), (Button::Left, (-1, 0)), (Button::Right, (1, 0))];
const GATES: [(i32, i32); 3] = [(12, 16), (148, 16), (80, 16)];
const FOES: usize = 10;
const ARMOR: usize = 3;
const RELOAD_TICKS: u32 = 60;

struct Tank {
    place: (i32, i32),
    facing: (i32, i32),
    reload: u32,
    shell: Option<((i32, i32), (i32, i32))>,
    lives: usize,
}

struct Game {
    player: Tank,
    foe: Tank,
    verdict: &'static str,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        let tank = |place, facing, lives| Tank { place, facing, reload: RELOAD_TICKS, shell: None, lives };
        Game { player: tank((80, 116), (0, -1), ARMOR), foe: tank(GATES[1], (0, 1), FOES), verdict: "" }
    }

    fn tick(&mut self, console: &mut Console) {
        let Game { player, foe, verdict } = self;
        if player.lives > 0 && foe.lives > 0 {
            let way = MOVES.into_iter().find(|&(button, _)| console.buttons.held(button)).map(|(_, way)| way);
            player.drive(way, console.buttons.just_pressed(Button::A));
            // The foe closes the smaller gap, and then turns to fire.
            let (dx, dy) = (player.place.0 - foe.place.0, player.place.1 - foe.place.1);
            let is_in_line = dx.abs().min(dy.abs()) < 3;
            let way = if (dx.abs() < dy.abs()) != is_in_line { (dx.signum(), 0) } else { (0, dy.signum()) };
            let acts = way != (0, 0) && console.tick.is_multiple_of(2);
            foe.drive(acts.then_some(way), acts && is_in_line);
        } else if player.shell.is_none() && foe.shell.is_none() {
            assert!(player.lives > 0 || foe.lives > 0, "someone has won");
            *verdict = if player.lives > 0 { "Victory! Press start" } else { "Defeat. Press start" };
        }
        if player.fly_shell(foe) && foe.lives > 0 {
            (foe.place, foe.reload) = (GATES[foe.lives % GATES.len()], RELOAD_TICKS);
        }
        foe.fly_shell(player);
        console.screen.clear(Color::hex(0x403020));
        for (tank, color) in [(&*player, Color::GREEN), (&*foe, Color::RED)] {
            let ((x, y), (dx, dy)) = (tank.place, tank.facing);
            console.screen.fill_rect(x - 5, y - 5, 11, 11, if tank.lives > 0 { color } else { Color::BLACK });
            console.screen.line(x, y, x + 8 * dx, y + 8 * dy, Color::WHITE);
            if let Some(((x, y), _)) = tank.shell {
                console.screen.fill_circle(x, y, 1, Color::YELLOW);
            }
        }
        console.screen.text(2, 2, format_args!("♥{} ×{} {verdict}", player.lives, foe.lives), Font::SMALL, Color::CYAN);
        if !verdict.is_empty() && console.buttons.just_pressed(Button::Start) {
            *self = Game::boot(console);
        }
    }
}

impl Tank {
    fn drive(&mut self, way: Option<(i32, i32)>, fires: bool) {
        if let Some((dx, dy)) = way {
            self.place = ((self.place.0 + dx).clamp(6, 153), (self.place.1 + dy).clamp(14, 121));
            self.facing = (dx, dy);
        }
        self.reload = self.reload.saturating_sub(1);
        if fires && self.reload == 0 && self.shell.is_none() {
            (self.shell, self.reload) = (Some((self.place, self.facing)), RELOAD_TICKS);
        }
    }

    /// Tells whether it hit.
    fn fly_shell(&mut self, target: &mut Tank) -> bool {
        let Some(((x, y), (dx, dy))) = self.shell else { return false };
        let is_hit = (x - target.place.0).abs() <= 6 && (y - target.place.1).abs() <= 6;
        let flies_on = !is_hit && (0..160).contains(&x) && (0..128).contains(&y);
        self.shell = flies_on.then_some(((x + 2 * dx, y + 2 * dy), (dx, dy)));
        target.lives = target.lives.saturating_sub(usize::from(is_hit));
        is_hit
    }
}

cart!(Game);
