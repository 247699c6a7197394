/** A large source is built on two threads, with the same outcome as on one. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";

const root = resolve(import.meta.dirname, "../..");
const cwd = mkdtempSync(join(tmpdir(), "nanopas-threads-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function build(source, ...flags) {
  writeFileSync(join(cwd, "large.pas"), `${source}\n{${" ".repeat(700_000)}}`);
  const { status, stderr } = spawnSync(
    process.execPath,
    [join(root, "dist/nanopas.js"), "large.pas", "-o", "out", ...flags],
    {
      cwd,
      encoding: "utf8",
      env: { ...process.env, NODE_DEBUG: "worker" },
    },
  );
  return {
    status,
    stderr,
    usedWorker: stderr.includes("create new worker"),
    image: status === 0 && readFileSync(join(cwd, "out"), "latin1"),
  };
}

describe.skipIf(availableParallelism() < 2)("on two threads", () => {
  const cases = targets.flatMap((target) => ["exprtree", "nbody", "wordcount"].map((name) => [target, name]));
  test.each(cases)("%s gives the same bytes for %s", (target, name) => {
    const source = readFileSync(join(root, `golden/bench/${name}.pas`), "utf8");
    const alone = build(source, "--target", target, "--time-passes");
    const together = build(source, "--target", target);
    expect([alone, together]).toMatchObject([
      { status: 0, usedWorker: false },
      { status: 0, usedWorker: true },
    ]);
    expect(together.image === alone.image).toBe(true);
  });

  test("a refusal by a late pass quotes the source", () => {
    const names = Array.from({ length: 1001 }, (_, at) => `p${at}`);
    const source = [
      `procedure Many(${names.join(",\n")}: LongInt); begin WriteLn(p0); if p1 > 0 then Many(${names.reverse()}) end;`,
      `begin Many(${names.map(() => 0)}) end.`,
    ];
    const { status, stderr, usedWorker } = build(source.join("\n"), "--target", "wasm32-wasi");
    expect([status, usedWorker]).toEqual([1, true]);
    expect(stderr).toMatch(/large.pas:1:\d+: error\[routine-too-large\].*\n.*procedure Many/);
  });
});
