//! Exported pages in Chromium, Firefox and WebKit. `make browsers` runs these.

#[cfg(target_os = "linux")]
mod agreement;
#[cfg(target_os = "linux")]
mod devices;
#[cfg(target_os = "linux")]
mod page;
#[cfg(target_os = "linux")]
mod saves;
#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
fn main() {
    use libtest_mimic::{Arguments, Trial};
    use support::browser::{Browser, Kind};

    let mut trials = Vec::new();
    macro_rules! in_each {
        ($kinds:expr; $($test:path),* $(,)?) => {$(
            for kind in $kinds {
                trials.push(Trial::test(format!("{kind:?}::{}", stringify!($test)), move || {
                    $test(&Browser::new(kind));
                    Ok(())
                }));
            }
        )*};
    }
    in_each![
        [Kind::Chromium, Kind::Firefox, Kind::WebKit];
        agreement::snakes_scripts_give_their_goldens,
        agreement::a_play_by_real_keys_downloads_and_replays_on_the_desktop,
        agreement::nans_hidden_globals_and_grown_memory_agree_with_the_desktop_through_a_rewind,
        agreement::every_crash_has_the_desktops_tick_and_words,
        devices::the_picture_is_exact_in_a_window,
        page::an_endless_loop_leaves_buttons_to_rewind_and_to_download,
        page::titles_logs_and_bad_scripts_stay_text,
        page::the_buttons_work_from_the_keyboard_and_give_it_back,
        saves::a_save_outlives_a_reload_and_a_new_export_and_is_no_other_games,
        saves::in_a_sandboxed_iframe_on_a_host_it_fetches_nothing_and_says_that_it_is_not_saving,
    ];
    in_each![
        [Kind::Chromium];
        agreement::a_rom_too_large_to_set_up_at_once_plays_and_resets,
        page::there_are_sixty_ticks_a_second_on_any_screen,
        page::only_the_games_keys_are_kept_from_the_browser,
        page::a_hidden_tab_stands_still_and_returns_with_no_key_down,
        page::a_browser_that_lacks_something_gets_a_sentence,
        saves::two_tabs_cannot_lose_a_best_score,
        saves::full_or_foreign_storage_is_shown_and_left_alone,
        devices::the_picture_is_exact_at_any_size_and_pixel_ratio,
        devices::fingers_slide_and_combine_in_portrait_and_landscape,
        devices::gamepads_come_and_go_with_and_without_the_standard_mapping,
        devices::sound_starts_at_the_first_key_at_any_rate_with_or_without_a_worklet,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

#[cfg(not(target_os = "linux"))]
fn main() {
    panic!("the browser tests need Linux");
}
