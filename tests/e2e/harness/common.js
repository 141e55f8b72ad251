// What tests of the window and of the page share: waiting for a state, and scratch folders.
//
// No test waits for a time. The game reports its state as a line of `key=value` words
// (`Feedback::status`), and tests wait for that, however slow the machine.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const POLL_MS = 20;

/** Asks `probe` until it gives something truthy, and returns that. */
export async function eventually(probe, describe = () => `gave up waiting for ${probe}`) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await probe();
    if (result) return result;
    if (Date.now() > deadline) assert.fail(describe());
    await sleep(POLL_MS);
  }
}

const cleanups = new WeakMap();

/** Runs `cleanup` when test `t` ends, before those that were added earlier. */
export function atEnd(t, cleanup) {
  if (!cleanups.has(t)) {
    cleanups.set(t, []);
    t.after(async () => {
      for (const step of cleanups.get(t).reverse()) await step();
    });
  }
  cleanups.get(t).push(cleanup);
}

/** A folder that is removed when test `t` ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "moontaxi-test-"));
  atEnd(t, () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** Every status that a game has reported, so that a test cannot miss a brief one. */
export class History {
  lines = [];
  #place = 0;

  add(line) {
    this.lines.push(line);
  }

  /** The latest status, as an object. */
  get now() {
    return parse(this.lines.at(-1) ?? "");
  }

  /**
   * Waits for a status with the `wanted` fields (texts or regular expressions), and returns it.
   * Only the status that the last call found, and later ones, count.
   */
  async until(wanted) {
    const fits = (status) => Object.entries(wanted).every(([key, value]) =>
      value instanceof RegExp ? key in status && value.test(status[key]) : status[key] === String(value));
    const find = () => {
      const place = this.lines.findIndex((line, index) => index >= this.#place && fits(parse(line)));
      if (place < 0) return undefined;
      this.#place = place;
      return parse(this.lines[place]);
    };
    const want = Object.entries(wanted).map((field) => field.join("=")).join(" ");
    return eventually(find, () => `never saw ${want}, only:\n${this.lines.slice(-12).join("\n")}`);
  }
}

function parse(line) {
  return Object.fromEntries(line.split(" ").map((word) => word.split("=")));
}

/** The smallest rectangle around all that is not black, as `[x, y, width, height]`. */
export function litArea({ width, height, isLit }) {
  const [columns, rows] = [new Set(), new Set()];
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      if (!isLit(x, y)) continue;
      columns.add(x);
      rows.add(y);
    }
  }
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  return [left, top, Math.max(...columns) + 1 - left, Math.max(...rows) + 1 - top];
}

export const TAXI_YELLOW = 0xffcd32;

/** How many pixels of the box at `x`, `y` pass the `check`. */
export function count([x, y, width, height], check) {
  let passed = 0;
  for (let place = 0; place < width * height; place += 1) {
    if (check(x + (place % width), y + Math.floor(place / width))) passed += 1;
  }
  return passed;
}

/** A picture in the PPM format, as its size and a way to ask for a pixel. */
export function readPpm(ppm) {
  const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(ppm.toString("latin1", 0, 32));
  const color = (x, y) => ppm.readUIntBE(header.length + 3 * (y * width + x), 3);
  return { width: Number(width), height: Number(height), color, isLit: (x, y) => color(x, y) !== 0 };
}
