// The built site in Chromium, played by emulated touch and by a simulated gamepad.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "./harness/common.js";
import { FALL, FLOAT, HOP } from "./harness/levels.js";
import { openLevel, openPage, phone } from "./harness/page.js";

const [GAMEPAD, TOUCH] = [1, 2];
/** Buttons of the standard gamepad. */
const [A, B, Y, START, DOWN] = [0, 1, 3, 9, 13];

/** Where the thumbs go on a screen of this size. */
function buttons(width, height) {
  return {
    left: [40, height - 40],
    ok: [80, height - 125],
    up: [width - 40, height - 125],
    pause: [25, 25],
    retry: [width - 25, 25],
  };
}

for (const [shape, width, height] of [["portrait", 390, 844], ["landscape", 844, 390]]) {
  const { left, ok, up, pause, retry } = buttons(width, height);

  test(`in ${shape}, a thumb gets from the title into the air and down again`, async (t) => {
    const game = await openPage(t, phone(width, height));
    const fingers = await game.fingers();
    await game.until({ screen: "title", device: TOUCH });
    await fingers.tap(ok);
    const { level } = await game.until({ screen: "play" });
    await game.paste(HOP);
    await game.until({ level: new RegExp(`^(?!${level})`), state: "ready" });
    await fingers.put(0, up);
    await game.until({ state: "flying" });
    await fingers.lift(0);
    await game.until({ state: "landed", crashes: 0 });
    await fingers.tap(retry);
    await game.until({ state: "ready" });
  });

  test(`in ${shape}, two thumbs steer at once, and nothing scrolls or zooms`, async (t) => {
    const game = await openLevel(t, FLOAT, phone(width, height));
    const fingers = await game.fingers();
    await fingers.put(0, left);
    await fingers.put(1, up);
    await game.until({ state: "flying" });
    await eventually(async () => {
      await fingers.tap(pause);
      const { x, y } = await game.until({ screen: "pause" });
      await fingers.tap(pause);
      await game.until({ screen: "play" });
      return x < 300 && y < 200;
    });
    await fingers.put(0, [width / 2 - 20, height / 2]);
    await fingers.put(1, [width / 2 + 20, height / 2]);
    assert.deepEqual(await game.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
  });
}

test("on a tablet without room for buttons, a menu is tapped directly", async (t) => {
  const game = await openLevel(t, FLOAT, { ...phone(640, 480), deviceScaleFactor: 1 });
  const fingers = await game.fingers();
  await fingers.tap([25, 25]);
  await game.until({ screen: "pause" });
  await fingers.tap([220, 165]); // "Resume"
  await game.until({ screen: "play" });
});

/** Runs in the page: `window.pad` is the gamepad, while it is `connected`. */
function simulateGamepad() {
  window.pulses = [];
  window.pad = {
    connected: false,
    mapping: "standard",
    axes: [0.1, -0.1, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    vibrationActuator: { playEffect: async (_, effect) => window.pulses.push(effect.strongMagnitude) },
  };
  navigator.getGamepads = () => [null, window.pad.connected ? window.pad : null];
}

async function plugIn(game) {
  const setButton = (button, pressed) => game.page.evaluate(([place, down]) => (window.pad.buttons[place].pressed = down), [button, pressed]);
  await game.page.evaluate(() => (window.pad.connected = true));
  return {
    tilt: (y) => game.page.evaluate((value) => (window.pad.axes[1] = value), y),
    unplug: () => game.page.evaluate(() => (window.pad.connected = false)),
    /** Holds a button until the game has reached the `wanted` status. */
    async press(button, wanted) {
      await setButton(button, true);
      await game.until(wanted);
      await setButton(button, false);
      await game.frames(3);
    },
  };
}

test("a gamepad plugged in later takes off, lands and works the menus", async (t) => {
  const game = await openLevel(t, HOP, { before: simulateGamepad });
  const pad = await plugIn(game);
  await pad.tilt(-0.5); // half thrust, which starts the level but cannot lift this taxi
  await game.until({ state: "landed", device: GAMEPAD });
  await game.frames(10);
  assert.equal(game.history.now.state, "landed");
  await pad.tilt(-1);
  await game.until({ state: "flying" });
  await pad.tilt(0.1);
  await game.until({ state: "landed", crashes: 0 });

  await pad.press(START, { screen: "pause", focus: 0 });
  await pad.press(DOWN, { screen: "pause", focus: /^[1-9]/ });
  await pad.press(B, { screen: "play" });
  await pad.press(Y, { state: "ready" });
  await pad.press(A, { state: "landed" });
  await pad.unplug();
  await game.until({ screen: "pause" });
});

test("a crash shakes the gamepad", async (t) => {
  const game = await openLevel(t, FALL, { before: simulateGamepad });
  await (await plugIn(game)).press(A, { state: "crashed" });
  assert.deepEqual(await game.page.evaluate(() => window.pulses), [1]);
});
