// A static host on loopback, which serves the built site from a folder deep inside it.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../../../..", import.meta.url));
export const NATIVE = process.env.TANCHI_PROGRAM ?? join(REPOSITORY, "target/debug/tanchi");
export const SITE = process.env.TANCHI_SITE ?? join(REPOSITORY, "target/web");

const FOLDER = "/some/folder/";
// No type for wasm, as many hosts know none.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export class Host {
  /**
   * What is sent for a file. A test may change it, hold it back, or throw to lose it.
   * @type {(path: string) => Promise<Buffer | string>}
   */
  read = (path) => readFile(join(SITE, path));

  /** The `Content-Encoding` that `read` gives a file, if any. @type {(path: string) => string | undefined} */
  encodingOf = () => undefined;

  #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, this.address);
    if (pathname === `${FOLDER}index.html`) return response.writeHead(308, { Location: FOLDER }).end();
    if (!pathname.startsWith(FOLDER)) return response.writeHead(404).end();
    const path = pathname.slice(FOLDER.length) || "index.html";
    try {
      const body = await this.read(path);
      if (this.encodingOf(path)) response.setHeader("Content-Encoding", this.encodingOf(path));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });

  /** @param {string} name What the browser calls this machine. */
  async start(name = "127.0.0.1") {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://${name}:${this.#server.address().port}${FOLDER}`;
    return this;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }
}
