//! Lamplight: cross the coast at dusk, gather sparks and relight the lighthouse.

#![forbid(unsafe_code)]

use pocket565_sdk::{Button, Cart, Color, Console, Font, Hitbox, Layer, Map, Object, SaveData, Screen, Sprite};
use pocket565_sdk::{Song, Tile, Tone, cart, include_map, include_sprite, song};

const HERO: Sprite = include_sprite!("hero.png");
const CREATURES: Sprite = include_sprite!("creatures.png");
const LEVEL: Map = include_map!("level.tmx");
const GROUND: Layer = LEVEL.layer("ground");
const KEEPER: &Object = LEVEL.object("keeper");
const LANTERN: &Object = LEVEL.object("lantern");
const SPEECH: &str = KEEPER.properties.text("says").unwrap();
const SPARK: Sprite = LEVEL.tile("tiles", 16).sprite(0);
const LIT_LAMP: Tile = LEVEL.tile("tiles", 26);

const NIGHT: Color = Color::hex(0x181026);
const DUSK: Color = Color::hex(0x291c45);
const CREAM: Color = Color::hex(0xfff5dc);
const DIM: Color = Color::hex(0xaca0c8);
const GOLD: Color = Color::hex(0xffd84e);
const AMBER: Color = Color::hex(0xf0922a);
const FOAM: Color = Color::hex(0x8ce0c8);
const DUST: Color = Color::hex(0xcc9068);

const CAPTION: Font = Font::REGULAR.centered().shadowed(NIGHT);
const NOTE: Font = Font::SMALL.centered().shadowed(NIGHT);
const MIDDLE: i32 = Screen::WIDTH / 2;

const RUN_SPEED: f32 = 1.25;
const JUMP_SPEED: f32 = 3.6;
const HOP_SPEED: f32 = 1.5;
const GRAVITY: f32 = 0.2;
const COYOTE_TICKS: u32 = 6;
const BURST_TICKS: u32 = 26;
const FADE_SPEED: f32 = 0.05;

const THEME: Song = song![
    "t112 v26 @envelope 20,400,55,160 o5 r2. r2 <g4> $
     e4. d8 c4 | <b2 g4 | a4 >c4 f4 | e2.   | e4. d8 c4 | <a2 >c4   | d4. e8 f4 | d2 r4
     e4. f8 g4 | b2 g4  | a4. g8 f4 | g2 e4 | c4 e4 a4  | a4. g8 f4 | f4 e4 d4  | <b2 g4>",
    "v14 w25 @envelope 0,220,20,80 o4 l8 [c e g >c< g e]2 $
     [c e g >c< g e | <b> e g b g e | c f a >c< a f | c e g >c< g e
      c e a >c< a e | c f a >c< a f | d f a >d< a f | d f g b g d]2",
    "@triangle v55 q7 o3 l2. c <g> $ [c e f c <a f> d <g>]2"
];
const JINGLE: Song = song![
    "t132 v30 @envelope 5,300,60,300 o5 l8 c e g >c4< g | a >c f e4 d | c1",
    "v18 w25 @envelope 5,300,60,300 o4 l8 e g >c e4 c | c f a g4 f | e1",
    "@triangle v55 o3 c2. | f4. g4. | c1"
];
// The songs leave this voice free, so that effects never interrupt them.
const EFFECTS: usize = 3;
const JUMP: Tone = Tone::square(260, 8).slide_to(560).volume(22).fade_to(0);
const STOMP: Tone = Tone::square(440, 10).slide_to(90).volume(40).fade_to(0);
const HURT: Tone = Tone::noise(1400, 30).slide_to(150).fade_to(0);
const BLIP: Tone = Tone::triangle(392, 2).volume(35);
const PING: &[Tone] = &[Tone::triangle(1319, 3), Tone::triangle(2093, 12).fade_to(0)];
const CHIME: &[Tone] = &[Tone::triangle(523, 5), Tone::triangle(784, 5), Tone::triangle(1047, 24).fade_to(0)];

#[derive(SaveData)]
struct Progress {
    best_score: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Title,
    Playing,
    Dead,
    Won,
}

struct Hero {
    body: Hitbox,
    dx: f32,
    dy: f32,
    faces_left: bool,
    ticks_in_air: u32,
    squash: f32,
}

impl Hero {
    fn new(body: Hitbox) -> Self {
        Hero { body, dx: 0.0, dy: 0.0, faces_left: false, ticks_in_air: 0, squash: 0.0 }
    }

    fn update(&mut self, console: &mut Console, bursts: &mut Vec<Burst>) {
        self.dx = 0.0;
        if console.buttons.held(Button::Left) {
            self.dx = -RUN_SPEED;
            self.faces_left = true;
        } else if console.buttons.held(Button::Right) {
            self.dx = RUN_SPEED;
            self.faces_left = false;
        }
        // A jump just after running off a ledge still counts.
        if console.buttons.just_pressed(Button::A) && self.ticks_in_air < COYOTE_TICKS {
            self.dy = -JUMP_SPEED;
            self.ticks_in_air = COYOTE_TICKS;
            console.sound.play(EFFECTS, JUMP);
        }
        if console.buttons.just_released(Button::A) {
            self.dy = self.dy.max(-HOP_SPEED);
        }
        self.dy += GRAVITY;
        self.squash = (self.squash - 0.025).max(0.0);
        self.ticks_in_air += 1;

        let blocked = GROUND.slide(&mut self.body, self.dx, self.dy, |tile| tile.properties.flag("solid"));
        self.body.x = self.body.x.clamp(0.0, LEVEL.width as f32 - self.body.width);
        if blocked.below && self.dy > HOP_SPEED {
            self.squash = 0.2;
            let feet = Hitbox { y: self.body.bottom(), height: 0.0, ..self.body };
            bursts.push(Burst::new(feet, 4, DUST));
        }
        if blocked.below {
            self.ticks_in_air = 0;
        }
        if blocked.below || blocked.above {
            self.dy = 0.0;
        }
    }

    fn draw(&self, screen: &mut Screen, ticks: u32) {
        let cell = match self.ticks_in_air {
            0 if self.dx == 0.0 => ticks / 30 % 2,
            0 => 2 + ticks / 6 % 4,
            _ if self.dy < 0.0 => 6,
            _ => 7,
        };
        let sprite = HERO.cell(16, 16, cell).flip_x_if(self.faces_left).stretched(1.0 + self.squash, 1.0 - self.squash);
        let (x, _) = self.body.center();
        screen.sprite(x, self.body.bottom() as i32, sprite.anchored(0.5, 1.0));
    }
}

struct Enemy {
    patrol: &'static Object,
    body: Hitbox,
    dx: f32,
}

impl Enemy {
    fn new(patrol: &'static Object) -> Self {
        let dx = patrol.properties.float("speed").expect("every enemy has a speed");
        Enemy { patrol, body: Hitbox { width: 8.0, ..patrol.hitbox() }, dx }
    }

    fn update(&mut self) {
        self.body.x += self.dx;
        if self.body.x < self.patrol.hitbox().x || self.body.right() > self.patrol.hitbox().right() {
            self.dx = -self.dx;
        }
    }

    fn draw(&self, screen: &mut Screen, ticks: u32) {
        let (x, y) = self.body.center();
        match self.patrol.class {
            "bat" => screen.sprite(x, y, CREATURES.cell(16, 16, 2 + ticks / 8 % 2).centered()),
            _ => screen.sprite(x, y - 4, CREATURES.cell(16, 16, ticks / 12 % 2).centered()),
        }
    }
}

struct Burst {
    source: Hitbox,
    particles: u32,
    color: Color,
    age: u32,
}

impl Burst {
    fn new(source: Hitbox, particles: u32, color: Color) -> Self {
        Burst { source, particles, color, age: 0 }
    }

    fn draw(&self, screen: &mut Screen) {
        let (x, y) = self.source.center();
        let age = self.age as f32;
        let size = if self.age < BURST_TICKS / 2 { 2 } else { 1 };
        for particle in 1..=self.particles {
            // Spaced like a sunflower's seeds, so that no two fly the same way.
            let angle = 2.4 * particle as f32;
            let distance = (0.8 * age * particle as f32).sqrt();
            let height = distance * angle.sin() + 0.5 * age - 0.02 * age * age;
            screen.fill_rect(x + (distance * angle.cos()) as i32, y - height as i32, size, size, self.color);
        }
    }
}

struct Game {
    scene: Scene,
    scene_ticks: u32,
    next_scene: Option<Scene>,
    darkness: f32,
    hero: Hero,
    checkpoint: Hitbox,
    enemies: Vec<Enemy>,
    items: Layer,
    bursts: Vec<Burst>,
    talk_ticks: u32,
    score: u32,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        console.sound.play_song(THEME);
        let start = LEVEL.object("start").hitbox();
        Game {
            scene: Scene::Title,
            scene_ticks: 0,
            next_scene: None,
            darkness: 1.0,
            hero: Hero::new(start),
            checkpoint: start,
            enemies: LEVEL.objects("enemies").iter().map(Enemy::new).collect(),
            items: LEVEL.layer("items"),
            bursts: Vec::new(),
            talk_ticks: 0,
            score: 0,
        }
    }

    fn tick(&mut self, console: &mut Console) {
        self.update(console);
        let progress: Progress = console.load();
        self.draw(&mut console.screen, &progress);
    }
}

impl Game {
    fn update(&mut self, console: &mut Console) {
        self.scene_ticks += 1;
        self.bursts.iter_mut().for_each(|burst| burst.age += 1);
        self.bursts.retain(|burst| burst.age < BURST_TICKS);
        self.enemies.iter_mut().for_each(Enemy::update);

        let confirmed = console.buttons.just_pressed(Button::A) || console.buttons.just_pressed(Button::Start);
        match self.scene {
            Scene::Title if confirmed => self.next_scene = Some(Scene::Playing),
            Scene::Playing => self.play(console),
            Scene::Dead if self.scene_ticks > 20 => self.next_scene = Some(Scene::Playing),
            Scene::Won if confirmed && self.scene_ticks > 90 => self.next_scene = Some(Scene::Title),
            _ => {}
        }
        match self.next_scene {
            None => self.darkness = (self.darkness - FADE_SPEED).max(0.0),
            Some(_) if self.darkness < 1.0 => self.darkness += FADE_SPEED,
            Some(Scene::Title) => *self = Game::boot(console),
            Some(scene) => {
                self.hero = Hero::new(self.checkpoint);
                self.enter(scene);
            }
        }
    }

    fn enter(&mut self, scene: Scene) {
        self.scene = scene;
        self.scene_ticks = 0;
        self.next_scene = None;
    }

    fn play(&mut self, console: &mut Console) {
        self.hero.update(console, &mut self.bursts);
        self.collect_items(console);
        self.meet_dangers(console);

        let is_near_keeper = self.hero.body.overlaps(KEEPER.hitbox().grown(16.0));
        self.talk_ticks = if is_near_keeper { self.talk_ticks + 1 } else { 0 };
        if self.talk_ticks % 5 == 1 && self.talk_ticks < SPEECH.len() as u32 {
            console.sound.play(EFFECTS, BLIP);
        }
        if self.hero.ticks_in_air == 0 && self.hero.body.overlaps(LEVEL.object("door").hitbox()) {
            let mut progress: Progress = console.load();
            progress.best_score = progress.best_score.max(self.score);
            console.store(&progress);
            console.sound.play_song(JINGLE.once());
            self.bursts.push(Burst::new(LANTERN.hitbox(), 60, GOLD));
            self.hero = Hero::new(self.hero.body);
            self.enter(Scene::Won);
        }
    }

    fn collect_items(&mut self, console: &mut Console) {
        let touched: Vec<_> = self.items.tiles_in(self.hero.body).collect();
        for tile in touched {
            if tile.class == "spark" {
                self.items.set_tile_at(tile.x, tile.y, None);
                self.score += 10;
                self.bursts.push(Burst::new(tile.hitbox(), 8, GOLD));
                console.sound.play_tune(EFFECTS, PING);
            } else if tile.class == "lamp" {
                self.items.set_tile_at(tile.x, tile.y, Some(LIT_LAMP));
                self.checkpoint = Hitbox::new(tile.x, tile.y + 2, 8, 14);
                self.bursts.push(Burst::new(tile.hitbox(), 20, AMBER));
                console.sound.play_tune(EFFECTS, CHIME);
            }
        }
    }

    fn meet_dangers(&mut self, console: &mut Console) {
        let body = self.hero.body;
        if let Some(index) = self.enemies.iter().position(|enemy| enemy.body.overlaps(body)) {
            if self.hero.dy > 0.0 && body.bottom() < self.enemies[index].body.bottom() {
                let enemy = self.enemies.remove(index);
                self.hero.dy = -0.8 * JUMP_SPEED;
                self.score += 25;
                self.bursts.push(Burst::new(enemy.body, 14, CREAM));
                console.sound.play(EFFECTS, STOMP);
            } else {
                self.die(console, AMBER);
            }
        }
        for tile in GROUND.tiles_in(body) {
            // Brushing the tip of a spike or a wave is forgiven.
            let lower_part = Hitbox::new(tile.x + 1, tile.y + 4, 6, 4);
            if tile.class == "spikes" && body.overlaps(lower_part) {
                self.die(console, AMBER);
            } else if tile.class == "water" && body.overlaps(lower_part) {
                self.die(console, FOAM);
            }
        }
    }

    fn die(&mut self, console: &mut Console, color: Color) {
        self.bursts.push(Burst::new(self.hero.body, 30, color));
        console.sound.play(EFFECTS, HURT);
        self.enter(Scene::Dead);
    }

    fn draw(&self, screen: &mut Screen, progress: &Progress) {
        self.draw_world(screen);
        screen.reset_camera();
        if self.scene == Scene::Title {
            screen.text(MIDDLE, 24, "Lamplight", CAPTION.scaled(2), GOLD);
            screen.text(MIDDLE, 45, format!("Best score {}", progress.best_score), NOTE, CREAM);
            screen.text(MIDDLE, 115, "Press A", CAPTION, CREAM);
        } else if self.scene == Scene::Won {
            screen.fade_rect(0, 104, Screen::WIDTH, 24, NIGHT, 0.7);
            screen.text(MIDDLE, 107, "The boats can come home!", CAPTION, GOLD);
            screen.text(MIDDLE, 119, format!("Score {} • Press A", self.score), NOTE, CREAM);
        } else {
            screen.sprite(3, 2, SPARK);
            screen.text(13, 3, self.score, Font::REGULAR, CREAM);
            screen.text(157, 4, format!("Best {}", progress.best_score), Font::SMALL.right_aligned(), DIM);
        }
        if self.talk_ticks > 0 {
            screen.fade_rect(4, 14, 152, 68, NIGHT, 0.75);
            screen.rect(4, 14, 152, 68, DIM);
            screen.text(10, 19, SPEECH, Font::REGULAR.wrapped(140).spaced(2).revealed(self.talk_ticks), CREAM);
        }
        screen.fade(NIGHT, self.darkness);
    }

    fn draw_world(&self, screen: &mut Screen) {
        let ticks = self.scene_ticks;
        let (x, y) = self.hero.body.center();
        screen.follow(x, y, LEVEL);
        screen.map(0, 0, LEVEL.layer("backdrop"));
        screen.map(0, 0, GROUND);
        screen.map(0, 0, &self.items);
        let keeper = CREATURES.cell(16, 16, 4 + ticks / 40 % 2);
        screen.sprite(KEEPER.x, KEEPER.y, keeper.flip_x_if(x < KEEPER.x + 8));
        self.enemies.iter().for_each(|enemy| enemy.draw(screen, ticks));
        if self.scene != Scene::Dead {
            self.hero.draw(screen, ticks);
        }
        if self.scene == Scene::Won {
            draw_beam(screen, ticks);
        }
        self.bursts.iter().for_each(|burst| burst.draw(screen));
    }
}

fn draw_beam(screen: &mut Screen, ticks: u32) {
    screen.fade(DUSK, (ticks as f32 / 200.0).min(0.3));
    // Seen from the side, a turning beam grows short and wide as it comes round to face us.
    let reach = -170.0 * (ticks as f32 / 50.0).sin();
    for step in 0..reach.abs() as i32 {
        let along = step as f32 / reach.abs();
        let x = LANTERN.x + step * reach.signum() as i32;
        let spread = 2 + (along * 12.0) as i32;
        screen.fade_rect(x, LANTERN.y - 2 * spread, 1, 4 * spread, GOLD, 0.55 * (1.0 - along));
        screen.fade_rect(x, LANTERN.y - spread, 1, 2 * spread, CREAM, 0.8 * (1.0 - along));
    }
    screen.sprite(LANTERN.x, LANTERN.y, SPARK.scaled(2.0).centered());
}

cart!(Game, title = "Lamplight");
