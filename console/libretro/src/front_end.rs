//! Calls into the front end. Each is as libretro.h describes it, and whatever it is given outlives the call.

use crate::{Output, Pad};
use libretro_sys::*;
use pocket565_core::player::Stick;
use pocket565_sdk::{BLANK_FRAME, Button, Frame, HEIGHT, WIDTH};
use std::ffi::{CStr, CString, c_char, c_uint};
use std::ptr::{from_mut, null};

const SEED_OPTION: &CStr = c"pocket565_seed";
const SEED_CHOICES: &CStr = c"Seed, from the next restart; fresh|0|1|2|3|4|5|6|7|8|9|565";
const MESSAGE_FRAMES: c_uint = 6 * 60;

struct Input {
    id: c_uint,
    button: Button,
    name: &'static CStr,
}

const INPUTS: [Input; 8] = [
    Input { id: DEVICE_ID_JOYPAD_UP, button: Button::Up, name: c"Up" },
    Input { id: DEVICE_ID_JOYPAD_DOWN, button: Button::Down, name: c"Down" },
    Input { id: DEVICE_ID_JOYPAD_LEFT, button: Button::Left, name: c"Left" },
    Input { id: DEVICE_ID_JOYPAD_RIGHT, button: Button::Right, name: c"Right" },
    Input { id: DEVICE_ID_JOYPAD_A, button: Button::A, name: c"A" },
    Input { id: DEVICE_ID_JOYPAD_B, button: Button::B, name: c"B" },
    Input { id: DEVICE_ID_JOYPAD_START, button: Button::Start, name: c"Start" },
    Input { id: DEVICE_ID_JOYPAD_SELECT, button: Button::Select, name: c"Select" },
];

/// The bindings leave out that it is variadic.
type Printf = unsafe extern "C" fn(LogLevel, *const c_char, ...);

#[derive(Clone, Copy)]
pub struct FrontEnd {
    pub environment: Option<EnvironmentFn>,
    pub video: Option<VideoRefreshFn>,
    pub audio: Option<AudioSampleBatchFn>,
    pub poll: Option<InputPollFn>,
    pub input: Option<InputStateFn>,
}

impl FrontEnd {
    pub const NONE: Self = Self { environment: None, video: None, audio: None, poll: None, input: None };

    /// `data` must be of the type that libretro.h gives for the command.
    unsafe fn ask<T: ?Sized>(&self, command: c_uint, data: &mut T) -> bool {
        // SAFETY: the caller's promise.
        self.environment.is_some_and(|environment| unsafe { environment(command, from_mut(data).cast()) })
    }

    pub fn introduce_core(&self) {
        let mut options = [
            Variable { key: SEED_OPTION.as_ptr(), value: SEED_CHOICES.as_ptr() },
            Variable { key: null(), value: null() },
        ];
        // SAFETY: a `bool`, and a list that ends in nulls.
        unsafe {
            self.ask(ENVIRONMENT_SET_SUPPORT_NO_GAME, &mut true);
            self.ask(ENVIRONMENT_SET_VARIABLES, &mut options);
        }
    }

    /// Whether it can show RGB565.
    pub fn introduce_game(&self) -> bool {
        let describe =
            |device, id, name: *const c_char| InputDescriptor { port: 0, device, index: 0, id, description: name };
        let mut inputs = Vec::from(INPUTS.map(|input| describe(DEVICE_JOYPAD, input.id, input.name.as_ptr())));
        inputs.push(describe(DEVICE_ANALOG, DEVICE_ID_ANALOG_X, c"Left and right".as_ptr()));
        inputs.push(describe(DEVICE_ANALOG, DEVICE_ID_ANALOG_Y, c"Up and down".as_ptr()));
        inputs.push(describe(0, 0, null()));
        // SAFETY: a list that ends in a null, and an `enum retro_pixel_format`.
        unsafe {
            self.ask(ENVIRONMENT_SET_INPUT_DESCRIPTORS, &mut inputs[..]);
            self.ask(ENVIRONMENT_SET_PIXEL_FORMAT, &mut (PixelFormat::RGB565 as c_uint))
        }
    }

    /// `None` unless the core option is a number.
    pub fn fixed_seed(&self) -> Option<u64> {
        let mut option = Variable { key: SEED_OPTION.as_ptr(), value: null() };
        // SAFETY: a `retro_variable`, whose value is then null or a string.
        if !unsafe { self.ask(ENVIRONMENT_GET_VARIABLE, &mut option) } || option.value.is_null() {
            return None;
        }
        // SAFETY: as above.
        unsafe { CStr::from_ptr(option.value) }.to_str().ok()?.parse().ok()
    }

    pub fn read_pad(&self) -> Pad {
        let (Some(poll), Some(input)) = (self.poll, self.input) else { return Pad::default() };
        // SAFETY: these take no pointers.
        unsafe { poll() };
        let read = |device, id| unsafe { input(0, device, DEVICE_INDEX_ANALOG_LEFT, id) };
        let held = INPUTS.iter().filter(|input| read(DEVICE_JOYPAD, input.id) != 0);
        let axis = |id| f32::from(read(DEVICE_ANALOG, id)) / f32::from(i16::MAX);
        Pad {
            buttons: held.fold(0, |buttons, input| buttons | input.button.bit()),
            stick: Stick { x: axis(DEVICE_ID_ANALOG_X), y: -axis(DEVICE_ID_ANALOG_Y) },
        }
    }

    pub fn present(&self, output: &Output) {
        output.log.lines().for_each(|line| self.log(LogLevel::Info, line));
        if let Some(video) = self.video {
            // RetroArch keeps the pointer, to draw the frame again for its menu, a pause or a screenshot.
            static mut SHOWN: Frame = BLANK_FRAME;
            // SAFETY: the front end reads it only between calls, and that is its size and pitch.
            unsafe {
                SHOWN = output.frame;
                video((&raw const SHOWN).cast(), WIDTH as c_uint, HEIGHT as c_uint, size_of_val(&output.frame[0]));
            }
        }
        let Some(audio) = self.audio else { return };
        let stereo = output.samples.map(|sample| [sample; 2]);
        let mut rest = &stereo[..];
        while !rest.is_empty() {
            // SAFETY: that is how many pairs there are.
            match unsafe { audio(rest.as_ptr().cast(), rest.len()) } {
                0 => break,
                taken => rest = rest.get(taken..).unwrap_or_default(),
            }
        }
    }

    /// On the screen and in the log.
    pub fn complain(&self, text: &str) {
        let text = pocket565_core::printable_line(text);
        self.log(LogLevel::Error, &text);
        let text = CString::new(format!("Pocket565: {text}")).unwrap_or_default();
        // SAFETY: a `retro_message`.
        unsafe { self.ask(ENVIRONMENT_SET_MESSAGE, &mut Message { msg: text.as_ptr(), frames: MESSAGE_FRAMES }) };
    }

    fn log(&self, level: LogLevel, line: &str) {
        let line = CString::new(line).unwrap_or_default();
        let mut printf: Option<Printf> = None;
        // SAFETY: a `retro_log_callback` is that one pointer. A cart's text is never the format.
        unsafe {
            if let (true, Some(printf)) = (self.ask(ENVIRONMENT_GET_LOG_INTERFACE, &mut printf), printf) {
                printf(level, c"[Pocket565] %s\n".as_ptr(), line.as_ptr());
            }
        }
    }
}
