// An X server with a window manager, for the programs that no test library drives: they get real
// keys from xdotool, and report their status as the game always does.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { History, PATIENCE_MS, ROOT, atEnd, eventually, scratch } from "./common.js";
import { environment, startDisplay } from "./window.js";

const VERSION = /^version = "(.*)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))[1];
/** A key that has had no effect for this long is pressed again. */
const KEY_RETRY_MS = 2000;

/** Unpacks what tools/package.sh made for a `platform`, and returns the folder with its files. */
export function unpack(t, platform) {
  const [packages, folder] = [join(ROOT, "target/packages"), scratch(t)];
  const name = readdirSync(packages).find((file) => file.startsWith(`moontaxi-${VERSION}-${platform}`));
  if (name.endsWith(".zip")) execFileSync("unzip", ["-q", join(packages, name), "-d", folder]);
  else execFileSync("tar", ["-xzf", join(packages, name), "-C", folder, "--strip-components=1"]);
  return folder;
}

export async function openDesktop(t) {
  const folder = scratch(t);
  const runtime = join(folder, "runtime");
  mkdirSync(runtime, { mode: 0o700 });
  const env = environment(folder, {
    DISPLAY: await startDisplay(t),
    XDG_RUNTIME_DIR: runtime,
    DBUS_SESSION_BUS_ADDRESS: "disabled:", // or programs start a bus that outlives the test
    LANG: "C.UTF-8",
    MOONTAXI_STATUS: "1",
  });
  const run = (program, ...words) =>
    execFileSync(program, words.map(String), { env, cwd: folder, timeout: PATIENCE_MS, stdio: "pipe" }).toString().trim();

  /** Starts a program in a process group of its own, which ends with the test or on `stop`. */
  function start(program, args, more = {}) {
    const child = spawn(program, args, { env: { ...env, ...more }, cwd: folder, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    const ended = once(child, "exit");
    const [history, output] = [new History(), []];
    createInterface(child.stderr).on("line", (line) => (line.startsWith("screen=") ? history.add(line) : output.push(line)));
    async function stop() {
      try {
        process.kill(-child.pid, "SIGKILL");
      } catch {
        // All of them have ended already.
      }
      await ended;
      child.stdout.destroy();
      child.stderr.destroy();
    }
    atEnd(t, stop);
    return { child, history, output, stop };
  }

  const manager = start("openbox", ["--startup", "echo ready"]);
  await eventually(() => manager.child.stdout.read()?.includes("ready"));
  const xdotool = (...words) => run("xdotool", ...words);

  /** Runs a command of xdotool on the game's window. The search fails if any window closes meanwhile. */
  const onWindow = (...words) => eventually(() => {
    try {
      return xdotool("search", "--onlyvisible", "--name", "MoonTaxi", ...words) || "done";
    } catch {
      return undefined;
    }
  });

  /**
   * Holds `key` until the latest status in `history` passes the `check`. A window can miss a key
   * while it gets the focus, so the key is pressed again now and then, after a call of `focus`.
   */
  async function holdUntil(key, history, check, focus = () => {}) {
    let pressedAt = 0;
    await eventually(async () => {
      if (check(history.now)) return true;
      if (Date.now() - pressedAt < KEY_RETRY_MS) return false;
      xdotool("keyup", key);
      await focus();
      xdotool("keydown", key);
      pressedAt = Date.now();
    }, () => `${key} never led to ${check}, only:\n${history.lines.slice(-8).join("\n")}`);
    xdotool("keyup", key);
  }

  /** On the level HOP: takes off, lands, and turns the sound off, which is a setting to save. */
  async function hopAndMute(history, focus) {
    await history.until({ screen: "play", state: "ready" });
    await holdUntil("Up", history, ({ state }) => state === "flying", focus);
    await history.until({ state: "flying" });
    await history.until({ state: "landed", crashes: 0, mute: 0 });
    xdotool("key", "m");
    await history.until({ mute: 1 });
  }

  /** Waits until the desktop game has saved what `hopAndMute` changed. */
  const hasSaved = (data = env.MOONTAXI_DATA) => eventually(() => {
    try {
      return /^mute 1$/m.test(readFileSync(join(data, "options.txt"), "utf8"));
    } catch {
      return false;
    }
  });

  return { folder, env, run, start, xdotool, onWindow, holdUntil, hopAndMute, hasSaved };
}
