/** Any number of threads gives what one gives. Here they take turns on one; tools/cli/cache.test.ts starts real ones. */
import { EventEmitter, on } from "node:events";
import { expect, test } from "vitest";
import { plan } from "../../../tools/api/open.ts";
import { builtPlainly, builtWith, cacheInMemory, openTexts, Project } from "../cache/testing/project.ts";
import { serveSegment } from "./threads.ts";

function ringOf(count) {
  const ring = {
    count,
    started: 0,
    start(others) {
      ring.started = others;
      const lines = Array.from({ length: others + 1 }, () => new EventEmitter());
      const [own, ...theirs] = lines.map((line, at) => {
        const messages = on(line, "message");
        return {
          send: (message) => lines[(at + 1) % lines.length].emit("message", structuredClone(message)),
          receive: async () => (await messages.next()).value[0],
        };
      });
      for (const port of theirs) serveSegment(port, plan);
      return { ...own, stop: async () => {} };
    },
  };
  return ring;
}

/** Only a large program gets threads. */
const padded = (texts) => ({ ...texts, "main.pas": `${texts["main.pas"]}\n${" ".repeat(3_000_000)}` });

test.each([
  [2, {}],
  [3, { target: "wasm32-wasi" }],
  [8, { debugInfo: true }],
])("%i threads, with %j", async (count, options) => {
  const open = () => openTexts(padded(new Project(count).texts), { unitPaths: ["lib"], ...options });
  const [threads, cache, { seen }] = [ringOf(count), cacheInMemory(), await builtPlainly(open())];
  expect(seen).toHaveProperty("image");
  expect((await builtWith(open(), undefined, { threads })).seen).toEqual(seen);
  expect(threads.started).toBe(count - 1);
  expect((await builtWith(open(), cache, { threads })).seen).toEqual(seen);
  // One thread agrees with them on what each definition read.
  expect(await builtWith(open(), cache)).toMatchObject({ seen, work: { compiled: 0 } });
});

test("a refusal by a late pass quotes the source", async () => {
  const names = Array.from({ length: 1001 }, (_, at) => `p${at}`);
  const texts = padded({ "main.pas": `procedure Many(${names}: LongInt); begin WriteLn(p0) end; begin end.` });
  const { seen } = await builtWith(openTexts(texts, { target: "wasm32-wasi" }), undefined, { threads: ringOf(3) });
  expect(seen.refusal).toMatch(/main.pas:1:\d+: error\[routine-too-large\].*\n.*procedure Many/);
});
