//! The save in a browser's storage.

use crate::support::{browser::*, *};
use pocket565_sdk::Color;
use serde_json::json;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc;

/// Keeps the highest byte of buttons as its best score, shows it, and counts its ticks in the save too.
fn scorer(edition: u32) -> Vec<u8> {
    let tick = "(if (i32.gt_u (i32.load8_u (i32.const 8)) (i32.load8_u (i32.const 1024))) (then
            (i32.store8 (i32.const 1024) (i32.load8_u (i32.const 8)))))
        (i32.store (i32.const 1028) (global.get $ticks)) (i32.store16 (i32.const 4096) (i32.load8_u (i32.const 1024)))";
    cart(&format!("(global i32 (i32.const {edition}))"), tick)
}

fn best_after(browser: &Browser, key: &str) -> u16 {
    browser.run(&format!("dispatchEvent(new Event('focus')); probe.tap('{key}'); probe.play(2)"));
    let [red, green, blue] = browser.picture()[0];
    Color::rgb(red, green, blue).0
}

fn says_not_saving(browser: &Browser) -> bool {
    browser.run("probe.play(2)");
    browser.picture().contains(&Color::hex(0x901828).to_rgb())
}

pub fn a_save_outlives_a_reload_and_a_new_export_and_is_no_other_games(browser: &Browser) {
    browser.play(&scorer(1), STOPPED_CLOCK);
    assert_eq!((best_after(browser, "KeyZ"), says_not_saving(browser)), (16, false));
    browser.drop_script("save ff\nwait 9");
    assert_eq!(best_after(browser, "KeyQ"), 255);
    browser.run("probe.play(9)");
    assert!(says_not_saving(browser));
    browser.open();
    assert_eq!(best_after(browser, "KeyQ"), 16);
    browser.export(&scorer(1), "--title Other", STOPPED_CLOCK);
    browser.open();
    assert_eq!([best_after(browser, "KeyQ"), best_after(browser, "KeyX")], [0, 32]);
    browser.play(&scorer(2), STOPPED_CLOCK);
    assert_eq!(best_after(browser, "KeyQ"), 16);
}

pub fn two_tabs_cannot_lose_a_best_score(browser: &Browser) {
    browser.play(&scorer(1), STOPPED_CLOCK);
    assert_eq!(best_after(browser, "ArrowUp"), 1);
    browser.run("addEventListener('storage', () => probe.hasNews = true)");
    let first = browser.get("window");
    let second = browser.post("window/new", json!({ "type": "tab" }));
    browser.post("window", json!({ "handle": second["handle"] }));
    browser.open();
    assert_eq!(best_after(browser, "KeyX"), 32);
    browser.post("window", json!({ "handle": first }));
    browser.wait_until("probe.hasNews");
    assert_eq!(best_after(browser, "KeyZ"), 32);
    browser.open();
    assert_eq!(best_after(browser, "KeyQ"), 32);
}

pub fn full_or_foreign_storage_is_shown_and_left_alone(browser: &Browser) {
    browser.play(&scorer(1), STOPPED_CLOCK);
    browser.run(
        "for (let size = 1 << 22, key = 0; size > 0; key++) {
            try { localStorage.setItem(key, 'x'.repeat(size)) } catch { size >>= 1 }
        }",
    );
    assert_eq!((best_after(browser, "KeyZ"), says_not_saving(browser)), (16, true));
    browser.run("localStorage.clear(); probe.play(61)");
    assert!(!says_not_saving(browser));

    browser.run("localStorage.setItem('pocket565 save 1 Test', 'AAAA')");
    browser.open();
    assert_eq!((best_after(browser, "KeyX"), says_not_saving(browser)), (32, true));
    assert_eq!(browser.value("localStorage.getItem('pocket565 save 1 Test')"), "AAAA");
}

pub fn in_a_sandboxed_iframe_on_a_host_it_fetches_nothing_and_says_that_it_is_not_saving(browser: &Browser) {
    browser.export(&scorer(1), "--title Test", STOPPED_CLOCK);
    let page = browser.folder().text("page.html");
    let outer = r#"<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="game" width="640" height="480"></iframe>"#;
    let host = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = host.local_addr().unwrap();
    let (requests, received) = mpsc::channel();
    std::thread::spawn(move || {
        for mut stream in host.incoming().flatten() {
            let (page, requests) = (page.clone(), requests.clone());
            // A thread each, since a browser opens connections that it may never use.
            std::thread::spawn(move || {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return };
                let _ = requests.send(path.to_owned());
                let body = if path == "/game" { &page } else { outer };
                let _ = write!(stream, "HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{body}");
            });
        }
    });
    browser.post("url", json!({ "url": format!("http://{address}/") }));
    browser.post("frame", json!({ "id": 0 }));
    browser.wait_until("probe.waiting.length");
    browser.run("probe.play(1)");
    // WebKit's driver gives the frame focus, and the others do not.
    browser.wait_until("document.hasFocus() != (document.querySelector('footer').innerText.trim() == 'Click to play')");
    assert_eq!((best_after(browser, "KeyZ"), says_not_saving(browser)), (16, true));
    assert_eq!(received.try_iter().collect::<Vec<_>>(), ["/", "/game"]);
}
