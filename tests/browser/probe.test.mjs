// Plays probe/main.cpp, for what the demo does not do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, launch, serve } from "./player.mjs";

const small = { viewport: { width: 320, height: 180 } };

async function start(t, { options = {}, prepare } = {}) {
  const url = `${await serve(t, process.env.PROBE)}?--trace=-`;
  const browser = await launch(t, { ...small, ...options });
  const open = async (more = "") => {
    const tab = await browser.open(url.replace("?", `?${more}&`), prepare);
    await tab.page.locator("#cover").waitFor({ state: "hidden" });
    return tab;
  };
  return { browser, open, tab: await open() };
}

async function ask(tab, key, answer) {
  await tab.page.keyboard.press(key);
  return tab.saw(answer);
}

const isStored = (tab, file) => eventually(() => tab.stored(file), () => file);

test("a game has OpenGL under its Canvas, its assets, and what main has declared", async (t) => {
  const { tab } = await start(t);
  await tab.saw("asset Grüße aus den Dateien");
  assert.equal(await tab.colorAt(20, 20), "255,0,0");
  assert.equal(await tab.colorAt(300, 20), "0,0,255");
  await ask(tab, "a", "main has words that are too long to be kept inside a string");
  assert.ok(!tab.lines.includes("main has ended"));
  assert.equal(await tab.page.textContent("h1"), "Probe <&>");

  await t.test("the loading screen is drawn before each part of a load", async () => {
    await ask(tab, "l", "enter Level");
    const seen = tab.lines.filter((line) => /^(working|loading drawn)$/.test(line)).join();
    assert.match(seen, /^((loading drawn,)+working,?){3}/);
    assert.deepEqual(tab.warnings.filter((line) => /WebGL:|GL_INVALID/.test(line)), []);
  });
});

test("a text field takes keys, an input method, a phone's keyboard and the clipboard", async (t) => {
  const { tab, browser } = await start(t);
  const input = await browser.context.newCDPSession(tab.page);
  await ask(tab, "t", "enter Form");
  await tab.frames(3);
  await tab.page.keyboard.type("Abx");
  await tab.press("Backspace");
  await ask(tab, "Enter", "text Ab");

  await input.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  await tab.frames(2);
  const takenEnter = { type: "rawKeyDown", key: "Process", code: "Enter", windowsVirtualKeyCode: 229 };
  await input.send("Input.dispatchKeyEvent", takenEnter);
  await input.send("Input.insertText", { text: "日本" });
  assert.equal(await ask(tab, "Enter", "text .*"), "text Ab日本");

  // Android's keyboard sends no keys, only edits.
  await input.send("Input.insertText", { text: "é!" });
  await input.send("Input.dispatchKeyEvent", { ...takenEnter, code: "", commands: ["deleteBackward"] });
  assert.equal(await ask(tab, "Enter", "text .*"), "text Ab日本é");

  await browser.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.page.evaluate(() => navigator.clipboard.writeText(" Zoë"));
  await tab.page.mouse.click(2, 2);
  await tab.press("Control+v");
  assert.equal(await ask(tab, "Enter", "text .*"), "text Ab日本é Zoë");
  await tab.press("Control+a", "Control+c");
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), "Ab日本é Zoë");
});

test("states exit and their files are kept, however the page is left", async (t) => {
  const { tab, open, browser } = await start(t);
  await tab.saw("exits 0");
  await tab.reload();
  await tab.saw("exits 1");
  await tab.page.goto("about:blank");
  await tab.page.goBack();
  await tab.saw("exits 2");
  await tab.page.close({ runBeforeUnload: true });
  await eventually(() => tab.page.isClosed(), () => "the tab to close");
  await browser.restart();
  await (await open()).saw("exits 3");
});

test("two tabs keep each other's scores, and another game has its own", async (t) => {
  const { tab, open } = await start(t);
  const other = await open("--id=another-game");
  await ask(other, "s", "saved");
  const second = await open();
  await ask(tab, "h", "scores 1");
  await isStored(tab, "Probe/scores.toml");
  await ask(second, "h", "scores \\d");
  await second.reload();
  await second.saw("exits 1");
  await ask(second, "h", "scores 3");
  await ask(second, "r", "no save");
  await ask(other, "h", "scores 1");
});

test("a game that takes an id keeps its files", async (t) => {
  const { tab, open } = await start(t);
  await ask(tab, "s", "saved");
  await isStored(tab, "Probe/saves/slot.save");
  await ask(await open("--id=probe-by-ada"), "r", "restored 100");
});

test("a save is kept though other games fill or clear localStorage, or it is too large for that", async (t) => {
  const { tab } = await start(t);
  await ask(tab, "b", "saved");
  await isStored(tab, "Probe/saves/slot.save");
  await tab.page.evaluate(() => localStorage.clear());
  await tab.reload();
  await tab.saw("exits 1");
  await ask(tab, "r", `restored ${6 << 20}`);

  await tab.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await ask(tab, "s", "saved");
  await eventually(async () => (await tab.stored("Probe/saves/slot.save")).length < 1000, () => "it");
  await tab.reload();
  await tab.saw("exits \\d");
  await ask(tab, "r", "restored 100");
  assert.deepEqual(tab.lines.filter((line) => line.startsWith("problem")), []);
});

test("a full browser is told of like a full disk", async (t) => {
  const url = await serve(t, process.env.PROBE);
  const browser = await launch(t, small);
  const tab = await browser.open(url, async (page) => {
    const storage = await browser.context.newCDPSession(page);
    await storage.send("Storage.overrideQuotaForOrigin", { origin: url, quotaSize: 20_000 });
  });
  await tab.saw("exits 0");
  await ask(tab, "b", "problem saves/slot.save full");
});

test("fullscreen and a captured mouse follow the browser", async (t) => {
  const { tab } = await start(t);
  await ask(tab, "f", "fullscreen");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.saw("windowed");

  await tab.press("c");
  await tab.page.mouse.click(50, 50);
  await tab.page.waitForFunction(() => document.pointerLockElement);
  await tab.page.evaluate(() => document.exitPointerLock());
  await tab.saw("no focus");
  await tab.saw("focus");
});

test("the page says that the game has ended, or why it has stopped", async (t) => {
  const { tab } = await start(t);
  await tab.page.keyboard.press("q");
  assert.equal(await tab.message(), "The game has ended.");
  await tab.page.click("#again");
  await tab.saw("exits 1");

  await tab.frames(2);
  await tab.page.keyboard.press("x");
  assert.equal(await tab.message(), "The game has stopped. The probe was told to throw.");
  await tab.page.click("#again");
  await tab.saw("exits 2");

  await tab.frames(2);
  await tab.page.evaluate(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  assert.match(await tab.message(), /^The game has stopped.*graphics/s);
  await tab.page.click("#again");
  await tab.saw("exits 3");
});
