//! Loading and unloading the libretro core. It counts the whole process's threads and memory, so it is a program of its own.
#![cfg(target_os = "linux")]

mod support;

use support::{front_end::Core, *};

fn status(name: &str) -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    status.split_once(name).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

fn signal_handlers() -> Vec<usize> {
    let handler = |signal| unsafe {
        let mut action = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction
    };
    (1..32).map(handler).collect()
}

#[test]
fn a_hundred_loads_leave_no_thread_memory_or_signal_handler() {
    let grows_and_faults = cart(
        "",
        "(drop (memory.grow (i32.const 50))) (memory.fill (i32.const 0) (i32.const 1) (i32.const 3000000)) (drop (i32.load (i32.const -4)))",
    );
    let visit = |round: u32| {
        let core = Core::playing(if round.is_multiple_of(10) { None } else { Some(&grows_and_faults) }, None);
        let state = core.state();
        core.run(0);
        assert!(core.load_state(&state));
        core.reset();
        core.run(0);
    };
    let before = (status("Threads:"), signal_handlers());
    // The allocator keeps some of what the first rounds free.
    (0..20).for_each(visit);
    let kibibytes = ["VmRSS:", "VmSize:"].map(status);
    (0..100).for_each(visit);
    assert_eq!((status("Threads:"), signal_handlers()), before);
    for (earlier, later) in kibibytes.into_iter().zip(["VmRSS:", "VmSize:"].map(status)) {
        assert!(later < earlier + 2048, "{earlier} KiB became {later} KiB");
    }
}
