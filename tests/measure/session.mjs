#!/usr/bin/env node
// What web-measure.mjs does not cover: memory over a long session, and the cost of a paused game.
//
//   node tests/measure/session.mjs [--minutes 100] [--window-minutes 10]
//
// It needs web/build.sh and `cargo build --release`, Linux, and the programs of the end-to-end
// tests. The page's session runs on a faked clock with the drawing left out; the window's is real.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { ROOT } from "../../tests/e2e/harness/common.js";
import { FLOAT, GIFT } from "../../tests/e2e/harness/levels.js";
import { openLevel, openPage } from "../../tests/e2e/harness/page.js";
import { openWindow } from "../../tests/e2e/harness/window.js";

const { values: options } = parseArgs({
  options: { minutes: { type: "string", default: "100" }, "window-minutes": { type: "string", default: "10" } },
});
const SAMPLES = 10;
const WATCH_SECONDS = 10;
const binary = join(ROOT, "target/release/moontaxi");
const LEVELS = [GIFT, ...readdirSync(join(ROOT, "levels"), { recursive: true })
  .filter((name) => name.endsWith(".txt"))
  .map((name) => readFileSync(join(ROOT, "levels", name), "utf8"))];
/** A player who starts, steers about, crashes, retries, pauses and looks at the hit boxes. */
const KEYS = ["Enter", "w", "d", "w", "a", "F1", "s", "w", "p", "p", "F1", "d", "w", "r"];

/** The percent of one core that `seconds`, a running total of processor time, grows by. */
async function load(seconds) {
  const before = await seconds();
  await sleep(WATCH_SECONDS * 1000);
  return ((100 * ((await seconds()) - before)) / WATCH_SECONDS).toFixed(1);
}

async function compareLoads(name, game, seconds, enter) {
  await game.press(enter);
  await game.until({ state: "flying" });
  await sleep(3000); // the music is being synthesised
  const flying = await load(seconds);
  await game.press("p");
  await game.until({ screen: "pause" });
  console.log(`${name}: ${flying}% of a core flying, ${await load(seconds)}% paused`);
}

test("the page, paused", async (t) => {
  const game = await openLevel(t, FLOAT);
  const session = await game.page.context().newCDPSession(game.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await compareLoads("page's main thread", game, seconds, "Enter");
});

test("the window, paused", async (t) => {
  const game = await openWindow(t, { level: FLOAT, binary });
  const seconds = () => {
    const [user, system] = readFileSync(`/proc/${game.pid}/stat`, "utf8").split(" ").slice(13, 15);
    return (Number(user) + Number(system)) / 100;
  };
  await compareLoads("window, with its software renderer", game, seconds, "Return");
});

/** Runs in the page: a minute of play, in much less. */
function playMinute(keys) {
  const { gl, wasm_exports } = window;
  gl.clear = gl.bufferSubData = gl.drawElementsInstanced = () => {};
  window.skipped ??= 0;
  performance.now = () => Performance.prototype.now.call(performance) + window.skipped;
  for (let turn = 0; turn < 120; turn += 1) {
    const key = keys[turn % keys.length];
    dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
    for (let frame = 0; frame < 30; frame += 1) {
      window.skipped += 1000 / 60;
      wasm_exports.frame();
    }
    dispatchEvent(new KeyboardEvent("keyup", { key, code: key }));
  }
}

test("the page's memory", async (t) => {
  const game = await openPage(t);
  const session = await game.page.context().newCDPSession(game.page);
  for (let minute = 1; minute <= options.minutes; minute += 1) {
    await game.paste(LEVELS[minute % LEVELS.length]);
    await game.frames(2);
    await game.page.evaluate(playMinute, KEYS);
    if (minute % Math.ceil(options.minutes / SAMPLES) > 0) continue;
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const wasm = await game.page.evaluate(() => window.wasm_memory.buffer.byteLength);
    console.log(`page after ${minute} min: ${wasm >> 10} KiB of WebAssembly, ${usedSize >> 10} KiB of JavaScript`);
  }
});

test("the window's memory", async (t) => {
  const game = await openWindow(t, { binary });
  const sampleMs = (options["window-minutes"] * 60_000) / SAMPLES;
  for (let sample = 1, turn = 0; sample <= SAMPLES; sample += 1) {
    for (const end = Date.now() + sampleMs; Date.now() < end; turn += 1) {
      await game.offer(LEVELS[turn % LEVELS.length]);
      game.press("--delay", 200, "ctrl+v", ...KEYS.map((key) => key.replace("Enter", "Return")));
    }
    const resident = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${game.pid}/status`, "utf8"))[1];
    console.log(`window after ${((sample * sampleMs) / 60_000).toFixed(1)} min and ${turn} levels: ${resident} KiB resident`);
  }
});
