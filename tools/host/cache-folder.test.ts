import { mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { cacheFiles, cacheIn, cacheLimit, clearCache, defaultCacheFolder } from "./cache-folder.ts";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "nanopas-cache-"));
});
afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.unstubAllEnvs();
});

const age = (path, minutes) => utimesSync(path, new Date(), new Date(Date.now() - 60_000 * minutes));

test("an entry comes back for its key and its compiler only", () => {
  cacheIn(folder, "one").save("key", ["first", "café"]);
  expect([0, 1].map(cacheIn(folder, "one").load("key"))).toEqual(["first", "café"]);
  expect([cacheIn(folder, "one").load("other"), cacheIn(folder, "two").load("key")]).toEqual([undefined, undefined]);
});

test("an entry that is cut short or changed at any byte is not used", () => {
  const cache = cacheIn(folder, "one");
  cache.save("key", ["first", "second"]);
  const [{ path }] = cacheFiles(folder);
  const whole = readFileSync(path);
  for (let at = 0; at < whole.length; at++) {
    for (const damaged of [whole.subarray(0, at), whole.map((byte, index) => (index === at ? byte ^ 1 : byte))]) {
      writeFileSync(path, damaged);
      expect(cache.load("key")).toBeUndefined();
    }
  }
});

test("past the limit, the entries that were used longest ago go", () => {
  const cache = cacheIn(folder, "one", 2500);
  for (const key of ["a", "b"]) cache.save(key, ["x".repeat(1000)]);
  for (const { path } of cacheFiles(folder)) age(path, 1);
  cache.load("a");
  cache.save("c", ["x".repeat(1000)]);
  cache.save("too large", ["x".repeat(3000)]);
  expect(["a", "b", "c", "too large"].filter((key) => cache.load(key))).toEqual(["a", "c"]);
});

test("an interrupted build's draft is removed, but never a running one's, or a user's file", () => {
  const [abandoned, running] = ["0", "1"].map((digit) => `${digit.repeat(40)}.entry.${digit.repeat(16)}.tmp`);
  for (const name of [abandoned, running, "notes.entry"]) writeFileSync(join(folder, name), "x");
  for (const name of [abandoned, "notes.entry"]) age(join(folder, name), 60);
  cacheIn(folder, "one").save("key", []);
  expect(readdirSync(folder).filter((name) => name.endsWith(".tmp"))).toEqual([running]);
  clearCache(folder);
  expect(readdirSync(folder)).toEqual(["notes.entry"]);
});

test("a folder that cannot be made is as good as an empty one", () => {
  writeFileSync(join(folder, "file"), "");
  const cache = cacheIn(join(folder, "file", "cache"), "one");
  cache.save("key", ["first"]);
  expect(cache.load("key")).toBeUndefined();
});

test.each([
  ["", "", join(homedir(), ".cache/nanopas")],
  ["", "relative", join(homedir(), ".cache/nanopas")],
  ["", "/caches", "/caches/nanopas"],
  ["/own", "/caches", "/own"],
  ["off", "/caches", null],
])("NANOPAS_CACHE=%s XDG_CACHE_HOME=%s", (own, caches, expected) => {
  vi.stubEnv("NANOPAS_CACHE", own).stubEnv("XDG_CACHE_HOME", caches);
  expect(defaultCacheFolder()).toBe(expected);
});

test("the limit is in megabytes", () => {
  vi.stubEnv("NANOPAS_CACHE_SIZE", "0.5");
  expect(cacheLimit()).toBe(2 ** 19);
  vi.stubEnv("NANOPAS_CACHE_SIZE", "1G");
  expect(cacheLimit).toThrow("NANOPAS_CACHE_SIZE must be a number of megabytes");
});
