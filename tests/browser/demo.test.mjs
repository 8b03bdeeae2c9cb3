// Plays the shipped demo with real keys, clicks and touches.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { eventually, launch, serve, sleep } from "./player.mjs";

const demo = process.env.DEMO;
const flags = "?--trace=-&--seed=1&v=1700000000";

async function reachTitle(tab) {
  await tab.saw("enter Intro");
  await tab.saw("enter Title");
  await tab.settle();
}

async function start(t, options, prepare) {
  const url = await serve(t, demo);
  const browser = await launch(t, options);
  const tab = await browser.open(url + flags, prepare);
  await reachTitle(tab);
  return { url, browser, tab };
}

/** Presses the keys, and waits until that line of the trace is followed by a screen at rest. */
async function go(tab, keys, line) {
  await tab.press(...keys);
  await tab.saw(line);
  await tab.settle();
}

// The title's last items are Options and Credits, and the menu wraps around.
const toOptions = ["ArrowUp", "ArrowUp", "Enter"];

// In a page of 640 by 360.
const places = { play: [110, 150], fullscreen: [320, 104], languageTab: [334, 66], german: [320, 132] };

const canvasOf = (frame) => frame.evaluate(() => {
  const { width, height, clientWidth, clientHeight } = document.querySelector("canvas");
  return `${clientWidth}x${clientHeight} in ${width}x${height} pixels`;
});

test("the whole download is at most 1.6 MB gzipped", async (t) => {
  let total = 0;
  for (const name of await readdir(demo)) {
    if (name === "licences.txt") continue; // The page does not fetch it.
    total += execFileSync("gzip", ["-c", path.join(demo, name)], { maxBuffer: Infinity }).length;
  }
  t.diagnostic(`${total} bytes`);
  assert.ok(total <= 1_600_000, `it is ${total} bytes`);
});

test("a game by keyboard reaches the high scores, with sound, and keeps a typed name", async (t) => {
  const listen = (page) => page.addInitScript(() => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (output) {
      window.heard = connect.call(this, this.context.createAnalyser());
      return connect.call(this, output);
    };
  });
  const { tab, browser } = await start(t, {}, listen);
  await tab.screenshot("title");
  await go(tab, ["Enter"], "enter Play");
  await tab.page.waitForFunction(() => {
    const samples = new Float32Array(2048);
    window.heard.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.01);
  });
  await tab.press("Space");
  await tab.screenshot("play");
  await tab.page.keyboard.down("ArrowLeft");
  await tab.saw("enter GameOver");
  await tab.page.keyboard.up("ArrowLeft");
  await tab.settle();
  await go(tab, ["Enter"], "enter NameEntry");

  // No font that is shipped has the last two characters.
  await tab.page.keyboard.type("Zo");
  const input = await browser.context.newCDPSession(tab.page);
  await input.send("Input.insertText", { text: "ë" });
  await input.send("Input.imeSetComposition", { text: "さいとう", selectionStart: 4, selectionEnd: 4 });
  await tab.frames(3);
  await tab.screenshot("name-entry");
  await input.send("Input.insertText", { text: "齋藤" });
  await go(tab, ["Enter"], "enter HighScores");
  await tab.screenshot("high-scores");
  assert.match(await tab.stored("entracte-demo/scores.toml"), /"Zoë齋藤"/);
  assert.deepEqual(tab.warnings.filter((line) => line.includes("entracte")), []);
});

test("an option that is clicked and a game in mid-play survive a reload and a closed tab", async (t) => {
  const { tab, browser, url } = await start(t);
  await go(tab, toOptions, "enter Options");
  await tab.screenshot("options");
  await tab.page.mouse.click(...places.fullscreen);
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.press("Enter");
  await tab.page.waitForFunction(() => !document.fullscreenElement);
  await tab.page.mouse.click(...places.languageTab);
  await tab.settle();
  await tab.page.mouse.click(...places.german);
  await tab.settle();
  await tab.screenshot("language");
  await go(tab, ["Escape"], "(enter|resume) Title");

  // Each time, what is stored must be newer than the save that was made before.
  const save = "entracte-demo/saves/autosave.save";
  await tab.page.mouse.click(...places.play);
  await tab.saw("enter Play");
  await eventually(() => tab.stored(save), () => "the first save");
  let before = await tab.stored(save);
  await tab.press("Space");
  await sleep(1500);
  await tab.reload();
  await reachTitle(tab);
  await tab.screenshot("title-after-reload");
  assert.match(await tab.stored("entracte-demo/settings.toml"), /language = "de"/);
  assert.notEqual(await tab.stored(save), before);

  await go(tab, ["Enter"], "enter Pause");
  await tab.screenshot("continued");
  await go(tab, ["Escape"], "resume Play");
  before = await tab.stored(save);
  await tab.page.close({ runBeforeUnload: true });
  await eventually(() => tab.page.isClosed(), () => "the tab to close");
  const next = await browser.open(url + flags);
  await reachTitle(next);
  assert.notEqual(await next.stored(save), before);
  await go(next, ["Enter"], "enter Pause");
});

test("a hidden page pauses and saves, since a phone may drop it", async (t) => {
  const { tab } = await start(t);
  await go(tab, ["Enter"], "enter Play");
  // A headless browser hides no tab. No frame runs between the event and the look at the journal.
  const journal = await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return localStorage.getItem("entracte-files-1");
  });
  assert.match(journal, /autosave\.save/);
  await tab.saw("enter Pause");
});

test("a Japanese browser gets Japanese", async (t) => {
  const { tab } = await start(t, { locale: "ja-JP" });
  await tab.screenshot("japanese-title");
  await go(tab, toOptions, "enter Options");
  await tab.press("PageDown", "PageDown");
  await tab.settle();
  await tab.screenshot("japanese-options");
});

test("a phone's screen is filled, and the game is played by touch", async (t) => {
  const phone = { viewport: { width: 667, height: 375 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
  const noteFirstFrame = (page) => page.addInitScript(() => {
    const clear = WebGLRenderingContext.prototype.clear;
    WebGLRenderingContext.prototype.clear = function (mask) {
      window.firstFrame ??= `${this.drawingBufferWidth}x${this.drawingBufferHeight}`;
      clear.call(this, mask);
    };
  });
  const { tab, browser } = await start(t, phone, noteFirstFrame);
  assert.equal(await tab.page.evaluate(() => window.firstFrame), "1334x750");
  await tab.page.touchscreen.tap(...places.play.map((at) => at * 667 / 640));
  await tab.saw("enter Play");
  await tab.settle();

  const input = await browser.context.newCDPSession(tab.page);
  const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 333, y: 300 });
  await touch("touchMove", { x: 500, y: 300 });
  await touch("touchEnd");
  await tab.settle();
  await tab.screenshot("phone-play");
  await tab.page.touchscreen.tap(650, 16);
  await tab.saw("enter Pause");
  await tab.settle();
  await tab.screenshot("phone-pause");

  await tab.page.setViewportSize({ width: 375, height: 667 });
  await tab.frames(3);
  assert.equal(await canvasOf(tab.page), "375x667 in 750x1334 pixels");
  await tab.screenshot("phone-upright");
});

test("in another site's frame it fills the frame, takes keys after a click, and saves", async (t) => {
  const game = await serve(t, demo);
  const site = (await serve(t, demo, {
    "index.html": `<body style="margin:20px;height:2000px"><input autofocus><br>
      <iframe src="${game + flags}" style="width:484px;height:272px;border:0"></iframe>`,
  })).replace("127.0.0.1", "localhost");
  // An emulated density does not reach another site's frame.
  const dense = { deviceScaleFactor: 1.25, args: ["--force-device-scale-factor=1.25"] };
  const tab = await (await launch(t, dense)).open(site);
  await reachTitle(tab);
  assert.equal(await canvasOf(tab.page.frames()[1]), "484x272 in 605x340 pixels");
  await tab.page.click("input");
  await tab.settle();
  await tab.page.mouse.click(330, 90);
  await tab.settle();
  await go(tab, toOptions, "enter Options");
  await tab.screenshot("framed-options");
  await go(tab, ["Escape"], "(enter|resume) Title");
  await go(tab, ["ArrowDown", "ArrowDown", "Enter"], "enter Play");
  await tab.press("Space", "ArrowDown");
  assert.equal(await tab.page.evaluate(() => scrollY), 0);
  await tab.reload();
  await reachTitle(tab);
  await tab.page.mouse.click(330, 90);
  await go(tab, ["Enter"], "enter Pause");
});

test("a browser that refuses storage is told of, and the game goes on", async (t) => {
  const refuse = (page) => page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  const { tab } = await start(t, {}, refuse);
  await go(tab, ["Enter"], "enter Play");
  await tab.screenshot("storage-refused");
  assert.match(tab.warnings.join("\n"), /cannot write .*autosave\.save in the browser's storage/);
  await tab.press("Escape");
  await tab.saw("enter Pause");
});

test("the page shows the download's progress, and why a game cannot start", async (t) => {
  const browser = await launch(t);
  const code = await readFile(path.join(demo, "game.wasm"));
  const stall = (response) => response.write(code.subarray(0, code.length * 0.6));
  const waiting = await browser.open(await serve(t, demo, { "game.wasm": stall }));
  await waiting.page.waitForFunction(() => document.querySelector("progress").position > 0.59);
  await waiting.screenshot("downloading");
  assert.ok(await waiting.page.evaluate(() => document.images[0].naturalWidth > 0));

  const missing = await browser.open(await serve(t, demo, { "game.wasm": null }));
  assert.equal(await missing.message(), "The game could not start. The server answered 404 for game.wasm.");

  const fromDisk = await browser.open(pathToFileURL(path.join(demo, "index.html")).href);
  assert.match(await fromDisk.message(), /only from a web server/);

  const url = await serve(t, demo);
  const blind = await browser.open(url, (page) => page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  }));
  assert.match(await blind.message(), /^The game could not start.*no WebGL/s);
  await blind.screenshot("no-webgl");

  assert.match(await (await browser.open(`${url}?--nonsense`)).message(), /--nonsense/);
});

async function replay(t, browser, recording) {
  const url = await serve(t, demo, { "run.rec": recording });
  const tab = await browser.open(`${url}?--headless&--replay=run.rec&--trace=-`);
  assert.equal(await tab.message(), "The game has ended.");
  return tab.lines;
}

test("a recording that the page offers replays", async (t) => {
  const browser = await launch(t);
  const tab = await browser.open(`${await serve(t, demo)}${flags}&--record=bug.rec`);
  await reachTitle(tab);
  await go(tab, ["Enter"], "enter Play");
  await go(tab, ["Space", "Escape"], "enter Pause");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.page.click("#recording")]);
  const played = [...tab.lines];
  const recording = await readFile(await download.path());
  await tab.page.close();
  assert.deepEqual((await replay(t, browser, recording)).slice(0, played.length), played);
});

// ./dev web compares the trace.
test("the recording that all platforms share replays", async (t) => {
  const lines = await replay(t, await launch(t), await readFile(process.env.RECORDING));
  await writeFile(process.env.TRACE, `${lines.join("\n")}\n`);
});
