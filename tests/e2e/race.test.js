// A race of two players at one keyboard, in a real window.
import { test } from "node:test";
import { openWindow } from "./harness/window.js";

/** Its place among the title's buttons. */
const RACE_BUTTON = 3;

test("two players join, each half of the keyboard flies its own cab, and a pause holds both", async (t) => {
  const game = await openWindow(t);
  await game.until({ screen: "title" });
  game.press(...Array(RACE_BUTTON).fill("Tab"), "Return");
  await game.until({ screen: "race-join" });
  game.press("a", "Right", "Return");
  await game.until({ screen: "race-setup" });
  game.press("Return");
  await game.until({ screen: "race-countdown" });
  await game.until({ screen: "race", cabs: "landed,landed" });

  for (const [key, cabs] of [["w", "flying,landed"], ["Up", "landed,flying"]]) {
    game.hold(key);
    await game.until({ cabs });
    game.release(key);
    await game.until({ cabs: "landed,landed" });
  }

  game.hold("w");
  game.hold("Up");
  await game.until({ cabs: "flying,flying" });
  game.press("p");
  await game.until({ screen: "race-pause", cabs: "flying,flying" });
  game.release("w");
  game.press("p");
  await game.until({ screen: "race-countdown" });
  await game.until({ cabs: /,crashed$/ }); // at the top edge
  game.release("Up");
  await game.until({ screen: "race", cabs: /,landed$/ });
});
