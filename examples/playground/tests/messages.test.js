import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (/** @type {string} */ path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const list = (/** @type {string} */ path) => readdirSync(new URL(`../${path}`, import.meta.url));

/** Each message's ID, with the places in it for values. @param {string} file */
const outline = (file) =>
  Object.entries(JSON.parse(read(`page/messages/${file}`))).map(([id, text]) => {
    assert.ok(text, `${id} is empty in ${file}`);
    return [id, ...(text.match(/\{\d\}/g) ?? []).sort()];
  });

/** @param {string} text @param {RegExp} pattern */
function named(text, pattern, prefix = "") {
  const ids = [...text.matchAll(pattern)].map((match) => prefix + match[1]);
  assert.ok(ids.length > 0, `nothing matches ${pattern}`);
  return ids;
}

test("every language has the same messages, with the same values", () => {
  for (const file of list("page/messages")) assert.deepEqual(outline(file), outline("en.json"), file);
});

test("the messages are exactly those that the page and the crate ask for", () => {
  const html = read("page/index.html");
  const scripts = list("page").filter((name) => name.endsWith(".js")).map((name) => read(`page/${name}`)).join();
  const jobs = named(read("src/benchmark.rs"), /^fn (\w+)\(side: usize, seed/gm, "benchmark-");
  const asked = [
    ...named(html, /data-(?:text|label)="([\w-]+)"/g),
    ...named(html, /name="view" value="(\w+)"/g, "about-"),
    ...named(scripts, /(?:say\(|paragraph\("\w*", )"([\w-]+)"/g),
    ...named(read("src/views.rs"), /"(verdict-[\w-]+)"/g),
    ...named(scripts + read("src/level.rs"), /"(refused-\w+)"/g),
    ...jobs.flatMap((job) => [job, `${job}-agrees`]),
  ];
  assert.deepEqual(new Set(outline("en.json").map(([id]) => id)), new Set(asked));
});
