// The book's site, as docs/build.sh leaves it in target/book.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ROOT, atEnd, eventually, scratch } from "./harness/common.js";
import { openPage, phone } from "./harness/page.js";
import { BINARY } from "./harness/window.js";

const BOOK = join(ROOT, "target/book");
const SUB_PATH = "/some/folder/";
const TYPES = {
  ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm",
};
const CHAPTERS = readdirSync(join(ROOT, "docs/book")).filter((name) => /^\d.*\.md$/.test(name));
const PHONE = { ...phone(360, 740), deviceScaleFactor: 1 }; // fewer pixels to draw in software
const GOLD = [255, 204, 0];

/** Serves `folder` under a sub-path, and opens `path` in it. The test fails on any error or outside request. */
async function open(t, path, { folder = BOOK, ...settings } = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://server");
    const file = join(folder, pathname.slice(SUB_PATH.length));
    if (pathname === "/favicon.ico") response.writeHead(204).end();
    else if (!pathname.startsWith(SUB_PATH) || !existsSync(file)) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  atEnd(t, () => server.close().closeAllConnections());
  const root = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  // `trouble`, because these pages do not report a status as the game does.
  const { page, complaints } = await openPage(t, { url: root + path, trouble: true, viewport: { width: 1280, height: 900 }, ...settings });
  // audio.js logs "fix" when it unlocks the sound.
  const assertQuiet = () => assert.deepEqual(complaints.filter((text) => text !== "fix"), []);
  return { page, root, assertQuiet };
}

/** Presses an example's Run button, and returns its frame. */
async function run(page, name) {
  const example = page.locator(`.example[data-name=${name}]`);
  await example.locator("button").click();
  const frame = await (await example.locator("iframe").elementHandle()).contentFrame();
  await frame.waitForSelector("body.running");
  return frame;
}

/** How many pixels have this colour in the area `[x, y, width, height]` of the next frame. */
function count(frame, color, area = [0, 0, 640, 480]) {
  return frame.evaluate(async ([wanted, [x, y, width, height]]) => {
    await new Promise(requestAnimationFrame);
    const context = new OffscreenCanvas(640, 480).getContext("2d");
    context.drawImage(document.querySelector("canvas"), 0, 0);
    const { data } = context.getImageData(x, y, width, height);
    let found = 0;
    for (let at = 0; at < data.length; at += 4) {
      if (wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 30)) found += 1;
    }
    return found;
  }, [color, area]);
}

test("every link, picture and script of every page is on the site", () => {
  const pages = readdirSync(BOOK, { recursive: true }).filter((name) => name.endsWith(".html") && name !== "404.html");
  assert.ok(pages.includes("docs/tutorial/README.html") && pages.includes("source/src/main.rs.html"));
  for (const name of pages) {
    const html = readFileSync(join(BOOK, name), "utf8");
    for (const [, tag, address] of html.matchAll(/<(\w+)[^<>]* (?:href|src)="([^"]+)"/g)) {
      const url = new URL(address, pathToFileURL(join(BOOK, name)));
      if (url.protocol === "file:") assert.ok(existsSync(fileURLToPath(url)), `${name}: dead link to ${address}`);
      else assert.ok(tag === "a" || url.protocol === "data:", `${name} loads ${address}`);
    }
  }
});

test("the front page opens, and search finds a chapter", async (t) => {
  const { page, assertQuiet } = await open(t, "index.html");
  await page.waitForURL(/docs\/book\/README.html/);
  await page.click("#mdbook-search-toggle");
  await page.waitForFunction(() => window.search?.index);
  await page.locator("#mdbook-searchbar").pressSequentially("accumulator");
  await page.locator("#mdbook-searchresults a[href*='03-gravity']").first().click();
  await page.waitForURL(/03-gravity/);
  assertQuiet();
});

test("on a phone, every chapter fits, and every example runs in its page", async (t) => {
  const { page, root, assertQuiet } = await open(t, "docs/book/README.html", PHONE);
  const seen = new Set();
  for (const chapter of CHAPTERS) {
    await page.goto(`${root}docs/book/${chapter.replace(".md", ".html")}`);
    for (const name of await page.locator(".example").evaluateAll((all) => all.map((example) => example.dataset.name))) {
      const frame = await run(page, name);
      // Step 4 has no text and no plain shapes, but it has the bright line on the rock.
      await eventually(async () => (await count(frame, name === "step4_level" ? [199, 199, 199] : GOLD)) > 50, () => `${name} draws nothing`);
      const box = await frame.locator("canvas").boundingBox();
      assert.ok(box.width > 300 && box.x + box.width <= 360, `${name} is ${box.width} wide`);
      await frame.goto("about:blank"); // the next one gets the processor
      seen.add(`${name}.rs`);
    }
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), `${chapter} is too wide`);
  }
  assert.deepEqual([...seen].sort(), readdirSync(join(ROOT, "examples")).filter((name) => name.endsWith(".rs")).sort());
  assertQuiet();
});

test("on a phone, part two and the manual fit, the figures run, and patches stay as they are", async (t) => {
  const { page, root, assertQuiet } = await open(t, "docs/tutorial/README.html", PHONE);
  const pagesIn = (folder) => readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".md")).map((name) => `${folder}/${name}`);
  const figures = [];
  for (const path of [...pagesIn("docs/tutorial"), ...pagesIn("docs")]) {
    await page.goto(root + path.replace(".md", ".html"));
    await page.locator("details").evaluateAll((all) => all.forEach((solution) => solution.toggleAttribute("open", true)));
    const patches = [...readFileSync(join(ROOT, path), "utf8").matchAll(/```diff\n([^]+?)\n```/g)].map(([, patch]) => `${patch}\n`);
    assert.deepEqual(await page.locator("code.language-diff").allTextContents(), patches, path);
    for (const name of await page.locator(".example").evaluateAll((all) => all.map((example) => example.dataset.name))) {
      const frame = await run(page, name);
      await eventually(async () => (await count(frame, GOLD)) > 50, () => `${name} draws nothing`);
      await frame.goto("about:blank");
      figures.push(name);
    }
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), `${path} is too wide`);
  }
  assert.deepEqual(figures, ["figure_ticks", "figure_seam", "circles"]);
  assertQuiet();
});

test("keys go to the example, and a copied change has no signs", async (t) => {
  const { page, assertQuiet } = await open(t, "docs/book/02-keys.html");
  const change = await page.locator("code.language-diff", { hasText: "game.update" }).innerText();
  assert.match(change, /^async fn main\(\) \{\n {4}let mut game = Game::new\(\);\n {4}loop \{\n {8}game.update/);
  const frame = await run(page, "step2_keys");
  await page.keyboard.down("ArrowLeft");
  await eventually(async () => (await count(frame, GOLD, [0, 0, 280, 480])) > 0);
  assert.match(page.url(), /02-keys/, "the arrow must not turn the page");
  assertQuiet();
});

test("a finger flies the taxi and drags the figures", async (t) => {
  const { page, root, assertQuiet } = await open(t, "docs/book/02-keys.html", PHONE);
  const session = await page.context().newCDPSession(page);
  /** Holds a finger on an element, at these shares of its width and height, until `probe` is true. */
  async function hold(element, [x, y], probe) {
    await element.scrollIntoViewIfNeeded();
    const box = await element.boundingBox();
    const touchPoints = [{ x: box.x + box.width * x, y: box.y + box.height * y }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await eventually(probe);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  const keys = await run(page, "step2_keys");
  await hold(keys.getByLabel("Left"), [0.5, 0.5], async () => (await count(keys, GOLD, [0, 0, 280, 480])) > 0);

  await page.goto(`${root}docs/book/03-gravity.html`);
  const ticks = await run(page, "figure_ticks");
  const hasThirdTick = async () => (await count(ticks, GOLD, [40, 145, 560, 10])) > 0;
  assert.equal(await hasThirdTick(), false);
  await hold(ticks.locator("canvas"), [0.06, 0.9], hasThirdTick);

  await page.goto(`${root}docs/book/06-landing.html`);
  const seam = await run(page, "figure_seam");
  const saysWall = async (y) => (await count(seam, [230, 41, 56], [330, y, 300, 30])) > 0;
  await eventually(() => saysWall(385));
  assert.equal(await saysWall(425), false, "all blocks at once see no wall at a seam");
  await hold(seam.locator("canvas"), [0.1, 0.6], () => saysWall(425));
  assertQuiet();
});

test("with the page of the web chapter, both levels can be won, with sound", async (t) => {
  const folder = scratch(t);
  const chapter = readFileSync(join(ROOT, "docs/book/09-web.md"), "utf8");
  writeFileSync(join(folder, "index.html"), /```html web\/index.html\n([^`]+)/.exec(chapter)[1]);
  for (const script of ["gl.js", "audio.js"]) copyFileSync(join(BOOK, "run", script), join(folder, script));
  copyFileSync(join(BOOK, "run/minimal.wasm"), join(folder, "taxi.wasm"));

  // The clock moves only when the test says so, however slow the machine is.
  const before = () => {
    Object.assign(window, { now: 0, played: [] });
    Date.now = () => window.now;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.buffer.length > 1) window.played.push(this.buffer.duration < 0.4 ? "chime" : "crash");
      start.call(this, when);
    };
  };
  const { page, assertQuiet } = await open(t, "index.html", { folder, before, viewport: { width: 320, height: 240 } });
  await eventually(async () => (await count(page, GOLD)) > 50);
  const runTicks = (ticks) => page.evaluate((all) => {
    for (let left = all; left > 0; left -= 5) {
      window.now += Math.min(left, 5) * 16.667;
      window.wasm_exports.frame();
    }
    window.wasm_exports.frame(); // a frame learns how long the one before it took
  }, ticks);
  async function fly(letters, ticks) {
    const keys = [...letters].map((letter) => ({ U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" })[letter]).filter(Boolean);
    for (const key of keys) await page.keyboard.down(key);
    await runTicks(ticks);
    for (const key of keys) await page.keyboard.up(key);
  }

  for (const level of ["level1.txt", "level2.txt"]) {
    const flight = execFileSync(BINARY, ["solve", "--careful", join(ROOT, "examples/assets", level)], { stdio: "pipe" });
    await fly("L", 0); // starts the flight, even if its first ticks have no keys
    for (const [, ticks, letters] of flight.toString().matchAll(/^(\d+) ([-UDLR]+)$/gm)) await fly(letters, Number(ticks));
    assert.deepEqual(await page.evaluate(() => window.played.splice(0)), ["chime", "chime"], level);
    await page.keyboard.press("Enter");
    await runTicks(0);
  }
  await fly("D", 120);
  assert.deepEqual(await page.evaluate(() => window.played), ["crash"]);
  assertQuiet();
});
