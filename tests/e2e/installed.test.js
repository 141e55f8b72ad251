// The binary needs nothing beside it. `.ci/run` points this at installed copies, too.
import { test } from "node:test";
import { GIFT } from "./harness/levels.js";
import { openWindow } from "./harness/window.js";

test("in an empty folder, it plays its own first level and a pasted one", async (t) => {
  const game = await openWindow(t);
  await game.until({ screen: "title" });
  game.press("Return");
  await game.until({ screen: "play", state: "ready" });
  game.press("Return");
  await game.until({ screen: "play", state: /flying|landed/ });
  await game.offer(GIFT);
  game.press("ctrl+v");
  await game.until({ state: "ready" });
  game.press("Return");
  await game.until({ screen: "results", state: "delivered" });
});
