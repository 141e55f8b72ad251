// The Windows ZIP in Wine, and the shipped flights as a Windows program flies them.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PATIENCE_MS, ROOT, atEnd, eventually } from "../harness/common.js";
import { openDesktop, unpack } from "../harness/desktop.js";
import { HOP } from "../harness/levels.js";

/** A window that is changing its frame can miss a key, so F11 is pressed again after this long. */
const TOGGLE_RETRY_MS = 15_000;
const FINAL_STATE = {
  linux: join(ROOT, "target/debug/examples/final_state"),
  windows: join(ROOT, "target/wasm/x86_64-pc-windows-gnu/debug/examples/final_state.exe"),
};

/** Makes a Windows of its own for the desktop, whose programs end with test `t`. */
function setUpWine(t, desktop) {
  const prefix = join(desktop.folder, "wine");
  Object.assign(desktop.env, { WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" });
  delete desktop.env.MOONTAXI_DATA;
  // Wine's services outlive these commands, and would hold a pipe open.
  const run = (program, ...args) => spawnSync(program, args, { env: desktop.env, stdio: "ignore", timeout: PATIENCE_MS }).status;
  atEnd(t, () => [run("wineserver", "-k"), run("wineserver", "-w")]);
  desktop.run("mkdir", prefix);
  run("wineserver", "-p");
  assert.ok([1, 2, 3].some(() => run("wineboot", "--init") === 0), "Wine does not start");
  const library = join(prefix, "drive_c/windows/system32/bcryptprimitives.dll");
  if (!existsSync(library)) {
    desktop.run("x86_64-w64-mingw32-gcc", "-shared", "-o", library, join(ROOT, "tests/e2e/platforms/bcryptprimitives.c"), "-ladvapi32");
  }
  return prefix;
}

test("Windows, in Wine", async (t) => {
  const program = join(unpack(t, "windows"), "moontaxi.exe");
  const desktop = await openDesktop(t);
  const prefix = setUpWine(t, desktop);

  await t.test("the program has the icon", () => {
    const icon = readFileSync(join(ROOT, "build-script/icon.ico"));
    const [length, start] = [icon.readUInt32LE(14), icon.readUInt32LE(18)]; // of its first picture
    assert.ok(readFileSync(program).includes(icon.subarray(start, start + length)));
  });

  await t.test("every shipped flight goes through the same states as on Linux", () => {
    const flights = readdirSync(join(ROOT, "levels"), { recursive: true }).filter((name) => name.endsWith(".replay"));
    assert.ok(flights.length >= 24);
    for (const name of flights) {
      const files = [name.replace(/(\.\w+)+$/, ".txt"), name].map((file) => join(ROOT, "levels", file));
      const onLinux = execFileSync(FINAL_STATE.linux, files).toString().trim();
      assert.match(onLinux, /Delivered/, name);
      assert.equal(desktop.run("wine", FINAL_STATE.windows, ...files), onLinux, name);
    }
  });

  await t.test("it takes off, saves, and gets its size back after the full screen", async () => {
    writeFileSync(join(desktop.folder, "level.txt"), HOP);
    const game = desktop.start("wine", [program, "level.txt"]);
    await desktop.hopAndMute(game.history, () => desktop.onWindow("windowactivate"));
    const user = readdirSync(join(prefix, "drive_c/users")).find((name) => name !== "Public");
    await desktop.hasSaved(join(prefix, "drive_c/users", user, "AppData/Roaming/moontaxi"));

    for (const size of ["1400x1000", "640x480"]) {
      let pressedAt = 0;
      await eventually(async () => {
        if ((await desktop.onWindow("getwindowgeometry")).includes(size)) return true;
        if (Date.now() - pressedAt < TOGGLE_RETRY_MS) return false;
        desktop.xdotool("key", "F11");
        pressedAt = Date.now();
      }, () => `the window never became ${size}`);
    }
    await game.stop();
    await desktop.start("wine", [program]).history.until({ screen: "title", mute: 1 });
  });
});
