//! The real window. These need Xvfb, umockdev, D-Bus and ALSA; `--skip real_window::` leaves them out.

mod captures;
mod gamepad;
mod graphics;
mod keyboard;
mod recording;
mod saves;
mod screen_saver;
mod sound;
mod window;
