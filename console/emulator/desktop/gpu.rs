//! Draws through pixels. The scaling is our own, since pixels' loses a row or a column in a window of odd size.

use super::placement::{Placement, SCREEN_SIZE, Size};
use super::software::to_xrgb;
use anyhow::{Result, ensure};
use pixels::wgpu::{self, SurfaceError, TextureFormat};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use pocket565_sdk::Frame;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use winit::window::Window;

/// Without sRGB conversion, colours stay exact and a software adapter does less work.
const FORMAT: TextureFormat = TextureFormat::Bgra8Unorm;
/// A surface that is out of date this often in a row, with no resize to blame, is broken.
const MAX_OUTDATED: u32 = 30;

pub struct Gpu {
    pixels: Pixels<'static>,
    pipeline: wgpu::RenderPipeline,
    picture: wgpu::BindGroup,
    size: Size,
    times_outdated: u32,
    is_lost: Arc<AtomicBool>,
}

#[derive(PartialEq, Eq)]
pub enum Drawing {
    Done,
    /// The window was changing or hidden.
    TryAgain,
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        let pixels = PixelsBuilder::new(SCREEN_SIZE.width, SCREEN_SIZE.height, surface)
            .texture_format(FORMAT)
            .surface_texture_format(FORMAT)
            .present_mode(wgpu::PresentMode::Mailbox)
            .build()?;
        let device = pixels.device();
        let is_lost = Arc::new(AtomicBool::new(false));
        let shared = Arc::clone(&is_lost);
        device.set_device_lost_callback(move |_, _| shared.store(true, Relaxed));

        let pipeline = scaling_pipeline(device);
        let view = pixels.texture().create_view(&Default::default());
        let picture = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) }],
        });
        Ok(Self { pixels, pipeline, picture, size, times_outdated: 0, is_lost })
    }

    pub fn draw(&mut self, window: &Window, size: Size, frame: &Frame) -> Result<Drawing> {
        if self.size != size {
            self.pixels.resize_surface(size.width, size.height)?;
            self.size = size;
            self.times_outdated = 0;
        }
        let (texels, _) = self.pixels.frame_mut().as_chunks_mut();
        for (texel, &color) in texels.iter_mut().zip(frame.as_flattened()) {
            *texel = to_xrgb(color).to_le_bytes();
        }
        let rendered = self.pixels.render_with(|encoder, target, _| {
            self.scale(encoder, target);
            // Only now is a frame sure to follow. Without one, Wayland would never ask for another.
            window.pre_present_notify();
            Ok(())
        });
        ensure!(!self.is_lost.load(Relaxed), "the graphics device was lost");
        match rendered {
            Ok(()) => {
                self.times_outdated = 0;
                Ok(Drawing::Done)
            }
            Err(pixels::Error::Surface(SurfaceError::Timeout)) => Ok(Drawing::TryAgain),
            Err(pixels::Error::Surface(SurfaceError::Outdated)) if self.times_outdated < MAX_OUTDATED => {
                self.times_outdated += 1;
                Ok(Drawing::TryAgain)
            }
            Err(error) => Err(error.into()),
        }
    }

    fn scale(&self, encoder: &mut wgpu::CommandEncoder, target: &wgpu::TextureView) {
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
        let attachment = wgpu::RenderPassColorAttachment { view: target, depth_slice: None, resolve_target: None, ops };
        let descriptor = wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() };
        let mut pass = encoder.begin_render_pass(&descriptor);
        let Placement { left, top, width, height } = Placement::within(self.size);
        pass.set_viewport(left as f32, top as f32, width as f32, height as f32, 0.0, 1.0);
        pass.set_scissor_rect(left, top, width, height);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.picture, &[]);
        pass.draw(0..3, 0..1);
    }
}

fn scaling_pipeline(device: &wgpu::Device) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("scale.wgsl"));
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState { module, entry_point: None, compilation_options: Default::default(), buffers: &[] },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(FORMAT.into())],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview: None,
        cache: None,
    })
}
