use super::*;
use std::f32::consts::{FRAC_PI_2, TAU};

const NO_EFFECTS: Effects = Effects { scale: [1.0; 2], opacity: 1.0, ..bytemuck::zeroed() };

/// A region of `numbered.png`, with two flips before it is cut and two after.
#[derive(Clone, Copy, Debug)]
struct Cut {
    region: [i32; 4],
    flips: [bool; 4],
}

impl Cut {
    fn call(self, view: View, kind: Kind, x: i32, y: i32) -> Call {
        Call::new(view, kind, &[&[x, y][..], &self.region, &self.flips.map(i32::from)].concat())
    }

    fn span(self, axis: usize) -> std::ops::Range<i128> {
        let start = i128::from(self.region[axis]);
        start.max(0)..(start + i128::from(self.region[axis + 2])).min([180, 140][axis])
    }

    fn size(self) -> [i128; 2] {
        [0, 1].map(|axis| (self.span(axis).end - self.span(axis).start).max(0))
    }

    /// The sheet is 180×140. Every third pixel is a hole, and each other has its index as its colour.
    fn pixel(self, place: [i128; 2]) -> Option<Color> {
        let in_sheet = |axis: usize| {
            let span = self.span(axis);
            let at = if self.flips[axis + 2] { span.end - 1 - place[axis] } else { span.start + place[axis] };
            span.contains(&at).then_some(if self.flips[axis] { [179, 139][axis] - at } else { at })
        };
        let (x, y) = (in_sheet(0)?, in_sheet(1)?);
        ((x + 2 * y) % 3 != 0).then_some(Color((y * 180 + x) as u16))
    }

    fn scaled_size(self, effects: Effects) -> [i128; 2] {
        let scaled = |axis: usize| (self.size()[axis] as f64 * f64::from(effects.scale[axis])).round() as i32;
        [0, 1].map(|axis| scaled(axis).max(0).into())
    }

    fn corner(self, x: i32, y: i32, effects: Effects) -> [i128; 2] {
        [0, 1].map(|axis| {
            i128::from([x, y][axis]) - self.scaled_size(effects)[axis] / 2 * i128::from(effects.is_centered)
        })
    }
}

fn cut() -> impl Strategy<Value = Cut> {
    let region = prop_oneof![numbers(), [0..170, 0..130, 1..40, 1..40], [0..170, 0..130, 1..6, 1..6]];
    (region, any::<[bool; 4]>()).prop_map(|(region, flips)| Cut { region, flips })
}

fn place() -> impl Strategy<Value = [i32; 2]> {
    prop_oneof![[number(), number()], [-10..160, -10..128]]
}

fn effects() -> impl Strategy<Value = Effects> {
    let scale = || prop_oneof![2 => Just(1.0), 2 => float(0.0..1.0), 4 => float(1.0..5.0), 1 => float(5.0..3000.0)];
    let opacity = prop_oneof![Just(1.0), float(0.0..1.0)];
    let parts = ([scale(), scale()], opacity, any::<u16>(), prop_oneof![Just(0), 0..3u8], 0..2u8);
    parts.prop_map(|(scale, opacity, tint, tint_kind, is_centered)| Effects {
        scale,
        opacity,
        tint: Color(tint),
        tint_kind,
        is_centered,
        ..NO_EFFECTS
    })
}

fn painted(old: Color, pixel: Option<Color>, effects: Effects) -> Color {
    let Some(pixel) = pixel else { return old };
    let swap = effects.swaps[..effects.swap_count as usize].iter().rfind(|[from, _]| *from == pixel);
    let swapped = swap.map_or(pixel, |[_, to]| *to);
    let light = effects.tint.to_rgb().map(|level| (f64::from(level) * 256.0 / 255.0).round() / 256.0);
    let lit = from_channels([0, 1, 2].map(|channel| channels(swapped)[channel] * light[channel]));
    mixed(old, [swapped, lit, effects.tint][usize::from(effects.tint_kind)], effects.opacity)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn plain(view in view(), [x, y] in place(), cut in cut()) {
        compare(cut.call(view, Kind::Sprite, x, y), |px, py| cut.pixel([px - i128::from(x), py - i128::from(y)]));
    }

    #[test]
    fn scaled_and_recoloured(view in view(), [x, y] in place(), cut in cut(), mut effects in effects(), swap_count in 0..3u32) {
        // The two swap with each other, and the first may be the colour that marks holes.
        let [first, second] = [[0, 0], [1, 0]].map(|place| cut.pixel(place).unwrap_or(Color(0)));
        effects.swaps = [[first, second], [second, first]];
        effects.swap_count = swap_count;
        let size = cut.scaled_size(effects);
        let corner = cut.corner(x, y, effects);
        check(cut.call(view, Kind::SpriteWithEffects, x, y).with_effects(effects), |px, py, old, new| {
            let under_centre = |axis: usize| {
                let at = [px, py][axis] - corner[axis];
                (0..size[axis]).contains(&at).then(|| (2 * at + 1) * cut.size()[axis] / (2 * size[axis]))
            };
            new == painted(old, under_centre(0).zip(under_centre(1)).and_then(|place| cut.pixel(place.into())), effects)
        });
    }

    /// A centre that is within a hair of the line between two of the sprite's pixels may take either.
    #[test]
    fn turned(view in view(), [x, y] in place(), cut in cut(), mut effects in effects(), radians in float(-10.0..10.0)) {
        effects.radians = radians;
        let (sine, cosine) = if radians.is_finite() { f64::from(radians).sin_cos() } else { (0.0, 1.0) };
        let size = cut.scaled_size(effects).map(|length| length as f64);
        let corner = cut.corner(x, y, effects);
        check(cut.call(view, Kind::SpriteWithEffects, x, y).with_effects(effects), |px, py, old, new| {
            if size.contains(&0.0) {
                return new == old;
            }
            let [dx, dy] = [0, 1].map(|axis| ([px, py][axis] - corner[axis]) as f64 + 0.5 - size[axis] / 2.0);
            let [mut columns, rows] = [0, 1].map(|axis| {
                let length = cut.size()[axis] as f64;
                let along = [dx * cosine + dy * sine, dy * cosine - dx * sine][axis];
                let hair = 0.01 * length / size[axis] + (dx.abs() + dy.abs()) * (2e-5 * length / size[axis] + 1e-9 * length);
                let at = along * length / size[axis] + length / 2.0;
                (at - hair).floor().clamp(-1.0, length) as i128..=(at + hair).floor().clamp(-1.0, length) as i128
            });
            columns.any(|column| rows.clone().any(|row| new == painted(old, cut.pixel([column, row]), effects)))
        });
    }

    #[test]
    fn a_turned_sprite_is_the_same_through_any_camera_and_clip(view in view(), cut in cut(), mut effects in effects(), radians in 0.0..TAU) {
        effects.radians = radians;
        effects.opacity = 1.0;
        let whole = render(&cut.call(WHOLE, Kind::SpriteWithEffects, 70, 50).with_effects(effects));
        check(cut.call(view, Kind::SpriteWithEffects, 70, 50).with_effects(effects), |x, y, old, new| {
            let (x, y) = (x as usize, y as usize);
            let Some(&seen) = whole.get(y).and_then(|row| row.get(x)) else { return true };
            new == seen || (seen == paper(x, y) && new == old)
        });
    }

    #[test]
    fn quarter_turns_lose_no_pixel(width in 1..30, height in 1..30, scale in 1..4, quarters in -8..9) {
        let cut = Cut { region: [7, 9, width, height], flips: [false; 4] };
        let effects = Effects { scale: [scale as f32; 2], radians: quarters as f32 * FRAC_PI_2, is_centered: 1, ..NO_EFFECTS };
        let frame = render(&cut.call(WHOLE, Kind::SpriteWithEffects, 80, 64).with_effects(effects));
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).step_by(7) {
            // The paper's colours are odd.
            if let Some(color) = cut.pixel([x.into(), y.into()]).filter(|color| color.0 % 2 == 0) {
                assert_eq!(frame.as_flattened().iter().filter(|&&pixel| pixel == color).count() as i32, scale * scale);
            }
        }
    }

    #[test]
    fn pictures(view in view(), [x, y] in place(), width in -2..=160, height in -2..=128, effects in effects()) {
        compare(Call::new(view, Kind::Picture, &[x, y, width, height]).with_effects(effects), |px, py| {
            let (column, row) = (px - i128::from(x), py - i128::from(y));
            let is_drawn = inside([x, y, width, height], px, py) && (column - 20).pow(2) + (row - 20).pow(2) <= 930;
            is_drawn.then(|| if row < 25 { mixed(INK, effects.tint, effects.opacity) } else { INK })
        });
    }

    #[test]
    fn fades(view in view(), rect in numbers(), effects in effects()) {
        let faded = |old| mixed(old, effects.tint, effects.opacity);
        check(Call::new(view, Kind::Fade, &[]).with_effects(effects), |_, _, old, new| new == faded(old));
        let call = Call::new(view, Kind::FadeRect, &rect).with_effects(effects);
        check(call, |x, y, old, new| new == if inside(rect, x, y) { faded(old) } else { old });
        assert_eq!(paper(3, 4).mix(effects.tint, effects.opacity), faded(paper(3, 4)));
    }
}
