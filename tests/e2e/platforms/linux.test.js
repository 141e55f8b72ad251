// The Linux archive on Wayland, on a dense X11 screen, with a sound server and with the clipboard.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "../harness/common.js";
import { openDesktop, unpack } from "../harness/desktop.js";
import { FLOAT, GIFT, HOP } from "../harness/levels.js";
import { openWindow } from "../harness/window.js";

test("on Wayland it takes off and saves", async (t) => {
  const program = join(unpack(t, "linux"), "moontaxi");
  const desktop = await openDesktop(t);
  writeFileSync(join(desktop.folder, "level.txt"), HOP);
  desktop.start("weston", ["--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--socket=wayland-test", "--idle-time=0"]);
  await eventually(() => existsSync(join(desktop.env.XDG_RUNTIME_DIR, "wayland-test")));
  const wayland = { DISPLAY: undefined, WAYLAND_DISPLAY: "wayland-test" };

  const game = desktop.start(program, ["level.txt"], wayland);
  await desktop.hopAndMute(game.history);
  await desktop.hasSaved();
  await game.stop();
  await desktop.start(program, [], wayland).history.until({ screen: "title", mute: 1 });
});

test("on a screen of twice the density, the window has twice the pixels", async (t) => {
  const program = join(unpack(t, "linux"), "moontaxi");
  const desktop = await openDesktop(t);
  desktop.run("xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192");
  await desktop.start(program, []).history.until({ screen: "title" });
  await eventually(async () => (await desktop.onWindow("getwindowgeometry")).includes("1280x960"));
});

const SAMPLE_RATE_HZ = 44100;
/** The jets have an RMS of 0.037 at full volume. An effect is over in less than a second. */
const [JETS_RMS, SILENT_RMS] = [0.01, 0.0005];

/** Starts a sound server for the desktop, and returns the RMS of each tenth of a second that it plays. */
async function record(desktop) {
  delete desktop.env.ALSA_CONFIG_PATH;
  writeFileSync(join(desktop.folder, ".asoundrc"), "pcm.!default { type pulse }\n");
  const socket = join(desktop.env.XDG_RUNTIME_DIR, "sound");
  desktop.env.PULSE_SERVER = `unix:${socket}`;
  desktop.start("pulseaudio", ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", "module-null-sink sink_name=out",
    "-L", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`]);
  await eventually(() => existsSync(socket));

  const [levels, bytes] = [[], SAMPLE_RATE_HZ / 10 * 4];
  const { stdout } = desktop.start("parec", ["-d", "out.monitor", "--format=float32le", "--channels=1", `--rate=${SAMPLE_RATE_HZ}`, "--latency-msec=50"]).child;
  stdout.on("readable", () => {
    for (let block; (block = stdout.read(bytes))?.length === bytes; ) {
      let sum = 0;
      for (let place = 0; place < bytes; place += 4) sum += block.readFloatLE(place) ** 2;
      levels.push(Math.sqrt(sum / (bytes / 4)));
    }
  });
  await eventually(() => levels.length > 0);
  return levels;
}

test("the jets are heard while a key is held, and not before or after", async (t) => {
  const program = join(unpack(t, "linux"), "moontaxi");
  const desktop = await openDesktop(t);
  const levels = await record(desktop);
  /** Waits for two new seconds of sound, of which at least this many tenths pass the `check`. */
  function hear(tenths, check) {
    const start = levels.length;
    const isHeard = () => levels.length >= start + 20 && levels.slice(-20).filter(check).length >= tenths;
    return eventually(isHeard, () => `never heard ${check}, only: ${levels.slice(-40).map((level) => level.toFixed(4))}`);
  }
  // With no music, and a taxi that takes long to reach the ground, the jets are all that lasts.
  mkdirSync(desktop.env.MOONTAXI_DATA);
  writeFileSync(join(desktop.env.MOONTAXI_DATA, "options.txt"), "moontaxi options 1\nmusic 0\n");
  writeFileSync(join(desktop.folder, "level.txt"), FLOAT);
  const game = desktop.start(program, ["level.txt"]);
  game.child.stdout.resume();
  await game.history.until({ state: "ready" });
  await desktop.holdUntil("Down", game.history, ({ state }) => state !== "ready");
  await hear(20, (level) => level < SILENT_RMS);
  desktop.xdotool("keydown", "Down");
  await hear(15, (level) => level > JETS_RMS);
  desktop.xdotool("keyup", "Down");
  await hear(20, (level) => level < SILENT_RMS);
  assert.equal(game.history.now.crashes, "0");
});

test("a copied code names its type, without which Wayland's programs cannot paste from X11", async (t) => {
  const game = await openWindow(t, { level: GIFT, binary: join(unpack(t, "linux"), "moontaxi") });
  game.press("Return");
  await game.until({ screen: "results" });
  game.press("ctrl+c");
  const types = () => spawnSync("xclip", ["-out", "-selection", "clipboard", "-target", "TARGETS"], { env: game.env }).stdout;
  await eventually(() => types().includes("UTF8_STRING"));
});
