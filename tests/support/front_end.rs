//! A libretro front end that loads the built core. Its numbers are libretro.h's, written apart from the core's bindings.

use super::{POCKET565, outcome};
use libloading::Library;
use pocket565_sdk::registers::Save;
use pocket565_sdk::{Color, Frame};
use std::cell::RefCell;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::{CStr, CString, c_char, c_uint, c_void};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// The RetroPad's numbers for up, down, left, right, A, B, start and select.
const JOYPAD_IDS: [c_uint; 8] = [4, 5, 6, 7, 8, 0, 3, 2];
const JOYPAD: c_uint = 1;
const ANALOG: c_uint = 5;

/// What the core is told, and what it has said.
#[derive(Default)]
pub struct Wires {
    pub buttons: u8,
    pub stick: [i16; 2],
    pub seed: Option<CString>,
    pub frame: Option<Box<Frame>>,
    pub sound: Vec<[i16; 2]>,
    pub messages: Vec<String>,
    pub input_names: Vec<(c_uint, c_uint, String)>,
    polled: u8,
    pixel_format: c_uint,
}

thread_local!(pub static WIRES: RefCell<Wires> = RefCell::default());

pub struct Core {
    library: Library,
    /// A core's state is global.
    _turn: MutexGuard<'static, ()>,
}

/// It was compiled for the tests, which depend on its crate, but only `cargo build` puts it in a known place.
pub fn core_path() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--locked", "--lib", "--profile", if cfg!(debug_assertions) { "dev" } else { "release" }]);
        outcome(cargo.current_dir(env!("CARGO_MANIFEST_DIR"))).expect(0, &[]);
        Path::new(POCKET565).with_file_name(format!("{DLL_PREFIX}pocket565_libretro{DLL_SUFFIX}"))
    });
    &PATH
}

macro_rules! call {
    ($core:expr, $name:ident($($argument:expr => $its_type:ty),*) $(-> $result:ty)?) => {
        unsafe { $core.library.get::<unsafe extern "C" fn($($its_type),*) $(-> $result)?>(stringify!($name).as_bytes()).unwrap()($($argument),*) }
    };
}

impl Core {
    pub fn open(seed: Option<u64>) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let seed = CString::new(seed.map_or("fresh".into(), |seed| seed.to_string())).ok();
        WIRES.set(Wires { seed, ..Wires::default() });
        let core = Self { library: unsafe { Library::new(core_path()) }.unwrap(), _turn };
        assert_eq!(call!(core, retro_api_version() -> c_uint), 1);
        call!(core, retro_set_environment(environment as _ => *const ()));
        call!(core, retro_init());
        call!(core, retro_set_video_refresh(video as _ => *const ()));
        call!(core, retro_set_audio_sample_batch(audio as _ => *const ()));
        call!(core, retro_set_input_poll(poll as _ => *const ()));
        call!(core, retro_set_input_state(input as _ => *const ()));
        core
    }

    pub fn playing(rom: Option<&[u8]>, seed: Option<u64>) -> Self {
        let core = Self::open(seed);
        assert!(core.load(rom), "{}", core.last_message());
        core
    }

    pub fn load(&self, rom: Option<&[u8]>) -> bool {
        let info = rom.map(|rom| [0, rom.as_ptr().expose_provenance(), rom.len(), 0]);
        call!(self, retro_load_game(info.as_ref() => Option<&[usize; 4]>) -> bool)
    }

    pub fn run(&self, buttons: u8) -> Box<Frame> {
        WIRES.with_borrow_mut(|wires| wires.buttons = buttons);
        call!(self, retro_run());
        WIRES.with_borrow_mut(|wires| wires.frame.take()).expect("each run gives a frame")
    }

    pub fn reset(&self) {
        call!(self, retro_reset());
    }

    pub fn state_size(&self) -> usize {
        call!(self, retro_serialize_size() -> usize)
    }

    pub fn save_state_into(&self, buffer: &mut [u8]) -> bool {
        call!(self, retro_serialize(buffer.as_mut_ptr() => *mut u8, buffer.len() => usize) -> bool)
    }

    pub fn state(&self) -> Vec<u8> {
        let mut state = vec![0xaa; self.state_size()];
        assert!(self.save_state_into(&mut state));
        state
    }

    pub fn load_state(&self, state: &[u8]) -> bool {
        call!(self, retro_unserialize(state.as_ptr() => *const u8, state.len() => usize) -> bool)
    }

    pub fn save_ram(&mut self) -> &mut Save {
        assert_eq!(call!(self, retro_get_memory_size(0 => c_uint) -> usize), size_of::<Save>());
        let address = call!(self, retro_get_memory_data(0 => c_uint) -> *mut Save);
        unsafe { &mut *address }
    }

    pub fn last_message(&self) -> String {
        WIRES.with_borrow_mut(|wires| wires.messages.pop()).unwrap_or_default()
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        call!(self, retro_unload_game());
        call!(self, retro_deinit());
    }
}

#[repr(C)]
struct InputDescriptor {
    port: c_uint,
    device: c_uint,
    index: c_uint,
    id: c_uint,
    name: *const c_char,
}

unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    let text = |text: *const c_char| unsafe { CStr::from_ptr(text) }.to_str().unwrap().to_owned();
    WIRES.with_borrow_mut(|wires| unsafe {
        match command {
            6 => wires.messages.push(text(*data.cast())),
            10 => wires.pixel_format = *data.cast(),
            11 => {
                let inputs = (0..).map(|index| &*data.cast::<InputDescriptor>().add(index));
                let named = inputs.take_while(|input| !input.name.is_null());
                wires.input_names = named.map(|input| (input.device, input.id, text(input.name))).collect();
            }
            15 => {
                let [key, value] = &mut *data.cast::<[*const c_char; 2]>();
                assert_eq!(text(*key), "pocket565_seed");
                *value = wires.seed.as_ref().unwrap().as_ptr();
            }
            _ => return false,
        }
        true
    })
}

unsafe extern "C" fn video(pixels: *const [[Color; 160]; 128], width: c_uint, height: c_uint, pitch: usize) {
    WIRES.with_borrow_mut(|wires| {
        assert_eq!((wires.pixel_format, width, height, pitch), (2, 160, 128, 320));
        wires.frame = Some(Box::new(unsafe { *pixels }));
    });
}

/// Takes only a part at a time, as a front end may.
unsafe extern "C" fn audio(pairs: *const [i16; 2], count: usize) -> usize {
    let taken = unsafe { std::slice::from_raw_parts(pairs, count.min(512)) };
    WIRES.with_borrow_mut(|wires| wires.sound.extend(taken));
    taken.len()
}

extern "C" fn poll() {
    WIRES.with_borrow_mut(|wires| wires.polled = wires.buttons);
}

extern "C" fn input(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16 {
    WIRES.with_borrow(|wires| match (port, device, index) {
        (0, JOYPAD, 0) => {
            JOYPAD_IDS.iter().position(|&known| known == id).map_or(0, |bit| (wires.polled >> bit & 1).into())
        }
        (0, ANALOG, 0) => wires.stick[id as usize],
        _ => 0,
    })
}
