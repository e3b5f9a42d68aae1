// Serves the built pages on loopback, and opens them in headless Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = join(TARGET, "web");

/** Serves until `stop` is called. */
export async function serve() {
  const server = spawn(join(TARGET, "tools/bin/serve"), [SITE, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  const [printed] = await once(server.stdout, "data");
  return { address: String(printed).match(/http:\S+/)[0], stop: () => (server.kill(), ended) };
}

function findChromium() {
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("install Chromium, or name it in CHROMIUM");
}

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--enable-unsafe-swiftshader"] });
const server = await serve();
after(() => Promise.all([browser.close(), server.stop()]));

/**
 * Opens a page in a fresh profile. The test fails if any page of it logs an error, or asks another
 * host for anything. `before` runs in each page ahead of its own scripts.
 */
export async function open(t, path, { before, address = server.address, ...options } = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  const [errors, requests] = [[], []];
  context.setDefaultTimeout(60_000);
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  context.on("request", (request) => requests.push(request));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
    const sent = requests.filter((request) => request.method() !== "GET" || !request.url().replace(/^blob:/, "").startsWith(address));
    assert.deepEqual(sent.map((request) => request.url()), []);
  });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(address + path);
  return { page, requests };
}
