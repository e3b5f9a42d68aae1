import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { open, serve, SITE } from "./browser.js";
import { DESKTOP, play } from "./player.js";

test("the game's files are under 3 MB with gzip", (t) => {
  const files = readdirSync(SITE, { recursive: true }).filter((name) => name.includes(".") && !name.startsWith("playground"));
  assert.ok(files.some((name) => name.endsWith(".wasm")));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 3_000_000, `${bytes} bytes`);
});

test("after one visit, the game needs no server", async (t) => {
  const { address, stop } = await serve();
  t.after(stop);
  const player = await play(t, "", { ...DESKTOP, address });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await stop();
  await player.page.goto("about:blank");
  await player.page.goto(`${address}#id=J-OWL-2x3-1`);
  await player.sees("Drag a piece");
});

test("progress shows while the module arrives", async (t) => {
  const before = () => {
    const compile = WebAssembly.compileStreaming;
    const released = new Promise((resolve) => (window.release = resolve));
    WebAssembly.compileStreaming = async (response) => (await Promise.all([compile(response), released]))[0];
  };
  const { page } = await open(t, "", { before });
  await page.getByText("Loading…").waitFor();
  await page.waitForFunction(() => document.querySelector("progress").position === 1);
  await page.evaluate(() => window.release());
  await page.locator("#porch").waitFor({ state: "hidden" });
});

test("with WebGL 1, no texture has mipmaps, which it would draw black", async (t) => {
  const before = () => {
    const [canvas, gl] = [HTMLCanvasElement.prototype, WebGLRenderingContext.prototype];
    const [getContext, upload] = [canvas.getContext, gl.texImage2D];
    canvas.getContext = function (kind, ...rest) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
    gl.texImage2D = function (...details) {
      window.hasPlate ||= details[3] > 100 && details[3] % 3 === 0;
      upload.apply(this, details);
    };
    gl.generateMipmap = () => console.error("a mipmap");
  };
  const player = await play(t, "#id=OWL-3x3-1", { ...DESKTOP, before });
  await player.sees("Row 1, column 1: empty");
  await player.page.waitForFunction(() => window.hasPlate);
});

test("a browser without WebGL is told so", async (t) => {
  const { page, requests } = await open(t, "", { before: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await page.getByText("The game draws with WebGL").waitFor();
  assert.ok(!requests.some((request) => request.url().endsWith(".wasm")));
});
