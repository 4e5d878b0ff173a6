//! Keeps the screen on during play with a pad, which desktops do not count as activity.

use super::panics::catch_panic;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{thread, time::Duration};

/// After this long without a press, the player has left.
const IDLE: Duration = Duration::from_secs(5 * 60);
const REST: Duration = Duration::from_millis(250);

pub struct ScreenSaver {
    presses: SyncSender<()>,
}

impl ScreenSaver {
    pub fn new() -> Self {
        let (presses, receiver) = mpsc::sync_channel(1);
        // A thread, because the desktop may be slow to answer, and Windows ties the request to the thread that made it.
        thread::spawn(move || {
            while receiver.recv().is_ok() {
                let _ = catch_panic(|| {
                    stay_awake_while_in_use(&receiver);
                    Ok(())
                });
            }
        });
        Self { presses }
    }

    pub fn put_off(&self) {
        let _ = self.presses.try_send(());
    }
}

fn stay_awake_while_in_use(presses: &Receiver<()>) {
    reset_x11_timer();
    let mut request = keepawake::Builder::default();
    request.display(true).app_name("Pocket565").app_reverse_domain("pocket565").reason("Playing with a gamepad");
    let _granted = request.create();
    while presses.recv_timeout(IDLE).is_ok() {
        reset_x11_timer();
        thread::sleep(REST);
    }
}

/// With a bare window manager there is nobody to ask, and the X server blanks the screen by itself.
fn reset_x11_timer() {
    #[cfg(target_os = "linux")]
    if let Ok((server, _)) = x11rb::connect(None) {
        use x11rb::protocol::xproto::{ScreenSaver, force_screen_saver};
        let _ = force_screen_saver(&server, ScreenSaver::RESET).map(|request| request.check());
    }
}
