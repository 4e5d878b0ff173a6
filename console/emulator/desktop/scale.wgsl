// Stretches the picture over the viewport, with no blending between its pixels.

@group(0) @binding(0) var picture: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) in_picture: vec2<f32>,
}

// One triangle, twice as wide and high as the viewport, so that it covers all of it.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> Corner {
    let share = 2.0 * vec2<f32>(f32(index & 1u), f32(index >> 1u));
    let position = vec4<f32>(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
    return Corner(position, share * vec2<f32>(160.0, 128.0));
}

@fragment
fn color(corner: Corner) -> @location(0) vec4<f32> {
    return vec4<f32>(textureLoad(picture, vec2<i32>(corner.in_picture), 0).rgb, 1.0);
}
