// Serves a shipped game as a plain static server would, and plays it in headless Chromium.

import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export { sleep };

// The machine may be busy, and draws in software.
const patience = 120_000;

/**
 * It knows no type but HTML's and sends no other header. `extra` holds more files, by name; a null
 * there is missing, and a function answers by itself.
 */
export async function serve(t, folder, extra = {}) {
  const server = createServer(async (request, response) => {
    const name = path.basename(new URL(request.url, "http://localhost").pathname) || "index.html";
    const body = name in extra
      ? extra[name] : await readFile(path.join(folder, name)).catch(() => null);
    if (typeof body === "function") return body(response);
    response.writeHead(body ? 200 : 404, name.endsWith(".html") ? { "Content-Type": "text/html" } : {});
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** A browser with a profile on the disk, which `restart` keeps. */
export async function launch(t, options = {}) {
  const profile = await mkdtemp(path.join(tmpdir(), "entracte-browser-"));
  // As in Chrome. Debian's Chromium refuses storage to another site's frame.
  await mkdir(path.join(profile, "Default"));
  await writeFile(path.join(profile, "Default", "Preferences"),
    JSON.stringify({ profile: { block_third_party_cookies: false, cookie_controls_mode: 0 } }));
  const start = async () => {
    const context = await chromium.launchPersistentContext(profile, {
      executablePath: process.env.CHROMIUM,
      viewport: { width: 640, height: 360 },
      locale: "en-GB",
      timeout: patience,
      ...options,
      args: ["--enable-unsafe-swiftshader", "--disable-quic", ...(options.args ?? [])],
    });
    context.setDefaultTimeout(patience);
    return context;
  };
  const browser = {
    context: await start(),
    async restart() {
      await browser.context.close();
      browser.context = await start();
    },
    async open(url, prepare) {
      const tab = new Tab(await browser.context.newPage());
      await prepare?.(tab.page);
      await tab.page.goto(url, { waitUntil: "domcontentloaded" });
      return tab;
    },
  };
  t.after(async () => {
    await browser.context.close();
    await rm(profile, { recursive: true, force: true });
  });
  return browser;
}

export async function eventually(check, what) {
  for (const end = Date.now() + patience; !(await check()); await sleep(50)) {
    assert.ok(Date.now() < end, `gave up waiting for ${what()}`);
  }
}

/** A page, and the lines that its game has printed. */
class Tab {
  lines = [];
  warnings = [];
  #read = 0;
  #errors = [];

  constructor(page) {
    this.page = page;
    page.on("console", (message) =>
      (message.type() === "log" ? this.lines : this.warnings).push(message.text()));
    page.on("pageerror", (error) => this.#errors.push(error.stack));
  }

  /** Waits for a line after the last one that was waited for. A trace's tick may come before it. */
  async saw(pattern) {
    const expression = new RegExp(`^(\\d+ )?(${pattern})$`);
    let found;
    await eventually(() => {
      assert.deepEqual(this.#errors, []);
      found = this.lines.findIndex((line, index) => index >= this.#read && expression.test(line));
      return found >= 0;
    }, () => `"${pattern}" after:\n${[...this.lines.slice(-8), ...this.warnings].join("\n")}`);
    this.#read = found + 1;
    return this.lines[found];
  }

  /** Lets the game draw that many frames. */
  async frames(count) {
    await this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Long enough for a transition, during which a menu takes no input. */
  async settle() {
    await Promise.all([this.frames(12), sleep(800)]);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(2);
    }
  }

  async reload() {
    await this.page.reload({ waitUntil: "domcontentloaded" });
  }

  /** What the page says in place of the game. */
  async message() {
    await this.page.locator("#message").waitFor();
    return `${await this.page.innerText("#message")} ${await this.page.innerText("#details")}`.trim();
  }

  async screenshot(name) {
    return this.page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`) });
  }

  /** The colour on the screen at that point, as "r,g,b". */
  async colorAt(x, y) {
    const png = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 }, scale: "css" });
    return this.page.evaluate(async (bytes) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return canvas.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
    }, [...png]);
  }

  /** The text of a file in the browser's database, or null. */
  async stored(file) {
    return this.page.evaluate((key) => new Promise((resolve) => {
      const opening = indexedDB.open("entracte-files-1");
      opening.onsuccess = () => {
        const request = opening.result.transaction("files").objectStore("files").get(key);
        request.onsuccess = () => {
          opening.result.close();
          resolve(request.result?.bytes ? new TextDecoder().decode(request.result.bytes) : null);
        };
      };
    }), file);
  }
}
