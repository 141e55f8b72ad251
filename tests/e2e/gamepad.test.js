// The built site in Chromium, played with a simulated gamepad.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FALL, HOP } from "./harness/levels.js";
import { openLevel } from "./harness/page.js";

const GAMEPAD = 1;
/** Buttons of the standard gamepad. */
const [A, B, Y, START, DOWN] = [0, 1, 3, 9, 13];

/** Runs in the page: `window.pad` is the gamepad, while it is `connected`. */
function simulateGamepad() {
  window.pulses = [];
  window.pad = {
    index: 1,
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
