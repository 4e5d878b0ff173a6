//! A real browser, through plain WebDriver, with an exported page in it.

use super::desktop::{Desktop, Process, eventually, signal};
use super::{Folder, decode_png};
use base64::prelude::*;
use serde_json::{Value, json};
use std::net::TcpListener;
use std::os::unix::fs::MetadataExt;
use std::process::Stdio;

const PROBE: &str = include_str!("../../console/web/test/probe.js");
/// For [`Browser::export`].
pub const STOPPED_CLOCK: &str = "probe.stopClock()";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Chromium,
    Firefox,
    WebKit,
}

pub struct Browser {
    pub kind: Kind,
    /// The address of the session.
    session: String,
    driver: Process,
    desktop: Desktop,
}

impl Browser {
    pub fn new(kind: Kind) -> Self {
        let desktop = Desktop::new();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (program, capabilities) = match kind {
            Kind::Chromium => ("chromedriver", json!({ "goog:chromeOptions": chromium_options(&desktop.folder) })),
            Kind::Firefox => ("geckodriver", json!({ "moz:firefoxOptions": { "args": ["-headless"] } })),
            Kind::WebKit => ("WebKitWebDriver", json!({})),
        };
        let mut command = desktop.command(program);
        command.arg(format!("--port={port}")).stdout(Stdio::null()).stderr(Stdio::null());
        let driver = Process(command.spawn().expect("a browser's driver is missing; `make browsers` installs it"));
        let address = format!("http://127.0.0.1:{port}");
        eventually(|| program.into(), || request(&format!("{address}/status"), None).ok());
        let new = json!({ "capabilities": { "alwaysMatch": capabilities } });
        let session = request(&format!("{address}/session"), Some(new)).unwrap();
        let session = format!("{address}/session/{}", session["sessionId"].as_str().unwrap());
        let browser = Self { kind, session, driver, desktop };
        browser.post("timeouts", json!({ "script": 300_000 }));
        browser
    }

    pub fn folder(&self) -> &Folder {
        &self.desktop.folder
    }

    #[track_caller]
    pub fn get(&self, command: &str) -> Value {
        request(&format!("{}/{command}", self.session), None).unwrap()
    }

    #[track_caller]
    pub fn post(&self, command: &str, body: Value) -> Value {
        request(&format!("{}/{command}", self.session), Some(body)).unwrap()
    }

    /// Chromium's own protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    /// Runs statements in the page, and returns what they return.
    #[track_caller]
    pub fn run(&self, script: &str) -> Value {
        self.post("execute/sync", json!({ "script": script, "args": [] }))
    }

    #[track_caller]
    pub fn value(&self, expression: &str) -> Value {
        self.run(&format!("return {expression}"))
    }

    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        let what = || format!("{condition}, with {} and {}", self.message(), self.value("probe.logs.slice(-5)"));
        eventually(what, || (self.value(&format!("Boolean({condition})")) == true).then_some(()));
    }

    /// Writes `cart.wasm`, and exports it as `page.html` with the probe and then `setup` ahead of its script.
    pub fn export(&self, rom: &[u8], args: &str, setup: &str) {
        let folder = self.folder();
        folder.write("cart.wasm", rom);
        folder.pocket565(&format!("export cart.wasm page.html {args}")).expect(0, &[]);
        self.add_probe(setup);
    }

    pub fn add_probe(&self, setup: &str) {
        let probe = format!("<script>{{{PROBE}\n{setup}}}</script></head>");
        self.folder().write("page.html", self.folder().text("page.html").replacen("</head>", &probe, 1));
    }

    pub fn visit(&self, name: &str) {
        self.post("url", json!({ "url": format!("file://{}", self.folder().path(name).display()) }));
    }

    /// Opens `page.html`, and waits for the game to start.
    #[track_caller]
    pub fn open(&self) {
        self.visit("page.html");
        self.wait_until("probe.picture || probe.waiting?.length");
    }

    #[track_caller]
    pub fn play(&self, rom: &[u8], setup: &str) {
        self.export(rom, "--title Test", setup);
        self.open();
    }

    pub fn drop_script(&self, script: impl AsRef<[u8]>) {
        let before = self.value("probe.scriptsRead");
        self.run(&format!("probe.drop('{}')", BASE64_STANDARD.encode(script)));
        self.wait_until(&format!("probe.scriptsRead > {before}"));
    }

    /// Presses real keys, each for this long.
    pub fn keys(&self, keys: &str, milliseconds: u32) {
        let pause = json!({ "type": "pause", "duration": milliseconds });
        let press = |key: char| {
            [
                json!({ "type": "keyDown", "value": key }),
                pause.clone(),
                json!({ "type": "keyUp", "value": key }),
                pause.clone(),
            ]
        };
        let actions: Vec<_> = keys.chars().flat_map(press).collect();
        self.post("actions", json!({ "actions": [{ "type": "key", "id": "keyboard", "actions": actions }] }));
    }

    pub fn click(&self, label: &str) {
        let found = self.post("element", json!({ "using": "xpath", "value": format!("//button[.='{label}']") }));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("element/{id}/click"), json!({}));
    }

    pub fn message(&self) -> String {
        self.value("document.getElementById('message').textContent").as_str().unwrap().into()
    }

    /// The last that the page has drawn.
    pub fn picture(&self) -> Vec<[u8; 3]> {
        let bytes = BASE64_STANDARD.decode(self.value("probe.pictureInBase64()").as_str().unwrap()).unwrap();
        bytes.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect()
    }

    /// As a PNG file.
    pub fn screenshot(&self) -> Vec<u8> {
        BASE64_STANDARD.decode(self.get("screenshot").as_str().unwrap()).unwrap()
    }

    /// The last frame of `pocket565 run` on `cart.wasm`.
    pub fn picture_on_desktop(&self, script: &str) -> Vec<[u8; 3]> {
        self.folder().write("desk.play", script);
        self.folder().pocket565("run cart.wasm desk.play --png desk.png").expect(0, &[]);
        decode_png(&self.folder().read("desk.png")).1
    }

    /// Makes Chromium a device of this size in CSS pixels.
    pub fn emulate(&self, width: u32, height: u32, ratio: f64, has_touch: bool) {
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": ratio, "mobile": has_touch });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
        self.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": has_touch, "maxTouchPoints": 5 }));
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = agent().delete(&self.session).call();
        signal(&self.driver, "TERM");
    }
}

fn chromium_options(folder: &Folder) -> Value {
    let mut args = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ];
    let is_root = folder.path("").metadata().unwrap().uid() == 0;
    if is_root {
        args.push("--no-sandbox");
    }
    json!({ "args": args, "prefs": { "download.default_directory": folder.path("downloads") } })
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
}

fn request(url: &str, body: Option<Value>) -> anyhow::Result<Value> {
    let mut response = match body {
        Some(body) => agent().post(url).content_type("application/json").send(body.to_string())?,
        None => agent().get(url).call()?,
    };
    let mut answer: Value = serde_json::from_reader(response.body_mut().as_reader())?;
    anyhow::ensure!(response.status().is_success(), "{url}: {}", answer["value"]["message"]);
    Ok(answer["value"].take())
}
