/** Takes a PhiFree program that needs no runtime through the back end. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultOptions } from "../../../driver/options.ts";
import { runPasses } from "../../../driver/run-passes.ts";
import { x86Route } from "../route.ts";

const setting = { options: defaultOptions, isRuntime: false, sources: [], library: { linkable: () => undefined } };

/** What each pass was given and what it made, by its name. */
export function stagesOf(graph) {
  const stages = {};
  let before = graph;
  for (const pass of x86Route(defaultOptions).passes) {
    const program = runPasses([pass], before, setting);
    stages[pass.name] = { before, program };
    before = program;
  }
  return stages;
}

export const canRunNatively = process.platform === "linux" && process.arch === "x64";

export function runImage({ image }) {
  const folder = mkdtempSync(join(tmpdir(), "nanopas-"));
  writeFileSync(join(folder, "program"), image, { encoding: "latin1", mode: 0o755 });
  const { status, stdout } = spawnSync(join(folder, "program"), { encoding: "latin1", timeout: 10_000 });
  rmSync(folder, { recursive: true });
  return { ending: { kind: "exited", status }, stdout };
}
