// A server whose files a test can change, hold back or take away while the game is open.
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT, atEnd } from "./common.js";

export const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** The files of a built site, by name. */
export function readSite(folder = join(ROOT, "target/web")) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/** Serves `files` under /game/ until test `t` ends. In place of a file, a function can answer. */
export async function serveFiles(t, files) {
  const site = { files, requests: [] };
  const server = createServer((request, response) => {
    const name = request.url.replace(/^\/game\//, "").replace(/\?.*/, "") || "index.html";
    const file = site.files[name];
    site.requests.push(name);
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    if (typeof file === "function") file(request, response);
    else response.end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.port = server.address().port;
  site.url = `http://127.0.0.1:${site.port}/game/`;
  site.stop = () => server.close().closeAllConnections();
  atEnd(t, site.stop);
  return site;
}
