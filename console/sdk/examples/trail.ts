// A cart in AssemblyScript, on the bare registers: steer a dot that leaves a trail. B crashes it, with a message.
//   asc trail.ts -O --enable simd --use abort=trail/crash -o trail.wasm

const REGISTERS = memory.data(45056, 8);
const BUTTONS = REGISTERS + 8;
const LOG_LENGTH = REGISTERS + 12;
const LOG = REGISTERS + 16;
const LOG_BYTES = 1008;
const SCREEN = REGISTERS + 4096;

class Dot {
  constructor(
    readonly x: i32,
    readonly y: i32,
  ) {}
}

const trail: Dot[] = [new Dot(80, 64)];

function log(line: string): void {
  const bytes = String.UTF8.encode(line + "\n");
  const start = load<i32>(LOG_LENGTH);
  const fits = min(bytes.byteLength, LOG_BYTES - start);
  memory.copy(LOG + start, changetype<usize>(bytes), fits);
  store<i32>(LOG_LENGTH, start + fits);
}

// Without this, any cart that allocates imports `env.abort`.
export function crash(message: string | null, file: string | null, line: u32, column: u32): void {
  log(`panicked at ${file ? file : "?"}:${line}:${column}: ${message ? message : "aborted"}`);
  unreachable();
}

function held(bit: i32): i32 {
  return (load<u8>(BUTTONS) >> <u8>bit) & 1;
}

export function console_v1(): usize {
  return REGISTERS;
}

export function tick(): void {
  const head = trail[trail.length - 1];
  trail.push(new Dot((head.x + held(3) - held(2) + 160) % 160, (head.y + held(1) - held(0) + 128) % 128));
  if (trail.length > 64) trail.shift();
  assert(!held(5), `B, with ${trail.length} dots`);

  memory.fill(SCREEN, 0, 160 * 128 * 2);
  for (let age = 0; age < trail.length; age++) {
    store<u16>(SCREEN + 2 * (160 * trail[age].y + trail[age].x), <u16>((age << 5) | 0x001f));
  }
}
