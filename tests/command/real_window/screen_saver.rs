use crate::support::{desktop::*, pads::*, *};
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;
use x11rb::protocol::xproto::{Blanking, ConnectionExt, Exposures, ScreenSaver};

struct MockScreenSaver {
    requests: mpsc::Sender<String>,
}

#[zbus::interface(name = "org.freedesktop.ScreenSaver")]
impl MockScreenSaver {
    fn inhibit(&self, application: &str, _reason: &str) -> u32 {
        self.requests.send(application.into()).unwrap();
        1
    }
}

#[test]
fn a_press_on_a_pad_holds_off_the_desktops_screen_saver_and_the_x_servers() {
    let desktop = Desktop::new();
    let address = format!("unix:path={}", desktop.folder.path("bus").display());
    let mut bus = desktop.command("dbus-daemon");
    bus.args(["--session", "--print-address", "--address", &address]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut bus = Process(bus.spawn().expect("dbus-daemon is missing; `make test` installs it"));
    BufReader::new(bus.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (requests, received) = mpsc::channel();
    let service = zbus::connection::Builder::address(address.as_str());
    let service = service.serve_at("/org/freedesktop/ScreenSaver", MockScreenSaver { requests });
    let _service = zbus::block_on(service.name("org.freedesktop.ScreenSaver").build()).unwrap();

    let mut pads = Pads::new(&desktop);
    pads.plug(1, XBOX);
    let mut emulator = pads.play(&desktop, &gradient().0);
    let is_blank = || desktop.screenshot(2, 1)[1] != gradient().1[1];
    eventually(|| "a picture".into(), || (!is_blank()).then_some(()));
    let (server, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    // Xvfb has no monitor to switch off, so it must cover the screen.
    server.set_screen_saver(600, 600, Blanking::NOT_PREFERRED, Exposures::ALLOWED).unwrap();
    server.force_screen_saver(ScreenSaver::ACTIVE).unwrap().check().unwrap();
    eventually(|| "the screen saver".into(), || is_blank().then_some(()));
    assert!(received.try_recv().is_err());

    pads.send(1, SOUTH, 1);
    assert_eq!(received.recv_timeout(Duration::from_secs(20)).unwrap(), "pocket565");
    eventually(|| "the picture to return".into(), || (!is_blank()).then_some(()));
    assert_eq!(emulator.quit(), 0);
}
