// Every shipped flight goes through the same states, bit for bit, on the desktop and as WebAssembly.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./harness/common.js";

const NATIVE = join(ROOT, "target/debug/examples/final_state");
const WASM = join(ROOT, "target/wasm/wasm32-unknown-unknown/small/examples/final_state.wasm");
const module = new WebAssembly.Module(readFileSync(WASM));

function runWasm(...paths) {
  const file = (place) => readFileSync(paths[place - 1]);
  const memory = (address, length) => Buffer.from(instance.exports.memory.buffer, address, length);
  let printed;
  const imports = {
    test: {
      file_length: (place) => file(place).length,
      read_file: (place, address) => file(place).copy(memory(address)),
      print_line: (address, length) => (printed = memory(address, length).toString()),
    },
    // The window's functions are linked in, but a flight must not need them.
    env: new Proxy({}, { get: (_, name) => () => assert.fail(`the rules called ${name}`) }),
  };
  const instance = new WebAssembly.Instance(module, imports);
  instance.exports.main();
  return printed;
}

// A level may come without a flight, as the earlier releases' versions do.
const hasFlight = (name) => name.endsWith(".txt") && existsSync(join(ROOT, "levels", name.replace(/txt$/, "replay")));
const levels = readdirSync(join(ROOT, "levels"), { recursive: true }).filter(hasFlight);
test("there are levels to fly", () => assert.notEqual(levels.length, 0));

for (const name of levels.sort()) {
  test(`${name} ends alike`, () => {
    const level = join(ROOT, "levels", name);
    const flight = level.replace(/txt$/, "replay");
    const native = execFileSync(NATIVE, [level, flight]).toString().trim();
    assert.match(native, /Delivered/);
    assert.equal(runWasm(level, flight), native);
  });
}
