// Whatever goes wrong, the page says what, and offers a way out.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { SITE, openPage } from "./harness/page.js";

async function explains(game, message) {
  await game.page.locator("#message", { hasText: message }).waitFor();
  await game.page.locator("#reload").waitFor();
}

async function reloads(game) {
  await game.page.click("#reload");
  await game.page.locator("canvas[data-status]:not([data-failure])").waitFor();
}

test("it shows that it is loading", async (t) => {
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  const prepare = (page) => page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  const game = await openPage(t, { prepare, trouble: true });
  await game.page.locator("#message", { hasText: "Loading" }).waitFor();
  arrive();
  await game.page.locator("#cover").waitFor({ state: "hidden" });
});

test("opened as a file", async (t) => {
  const url = pathToFileURL(join(SITE, "index.html")).href;
  await explains(await openPage(t, { url, trouble: true }), /web server/);
});

test("without WebGL, in German", async (t) => {
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const game = await openPage(t, { before, locale: "de-DE", trouble: true });
  await explains(game, /braucht WebGL/);
  assert.deepEqual(game.complaints, []);
});

test("a failed download", async (t) => {
  const prepare = (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404, body: "gone" }), { times: 1 });
  const game = await openPage(t, { prepare, trouble: true });
  await explains(game, /could not be loaded/);
  await reloads(game);
});

test("a lost WebGL context", async (t) => {
  const game = await openPage(t);
  await game.page.evaluate(() => document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
  await explains(game, /context lost/);
  await reloads(game);
});

test("a panic", async (t) => {
  const game = await openPage(t);
  // This is what a panic in the middle of a frame looks like from the page.
  await game.page.evaluate(() => {
    WebGLRenderingContext.prototype.bufferSubData = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await explains(game, /stopped with an error/);
  await game.press("ArrowUp");
  await game.frames(3);
  assert.deepEqual(game.complaints, ["unreachable"]);
  await reloads(game);
});
