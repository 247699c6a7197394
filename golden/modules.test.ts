/** The golden modules, judged by a validator and a WASI host that share nothing with Node's. */
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { describe, expect, test } from "vitest";
import makeWabt from "wabt";
import { shareOf } from "../properties/testing/effort.ts";
import { runCommand } from "../runtime/host/command.js";
import { flagsFromWords, settingsFrom } from "../tools/cli/flags.ts";
import { casesIn } from "../tools/host/cases.ts";
import { openSource } from "../tools/index.ts";

const target = "wasm32-wasi";
const wabt = await makeWabt();
const groups = readdirSync(import.meta.dirname, { withFileTypes: true }).filter(
  (entry) => entry.isDirectory() && entry.name !== "dumps",
);

/** These test corners of the file system, where the shim's folder in memory answers otherwise than a real one. */
const needRealFolders = ["sysutils_files.pas", "folder_search.pas"];

function underShim(bytes, input = "") {
  const written = [];
  const streams = [
    new OpenFile(new File(Buffer.from(input))),
    new ConsoleStdout((chunk) => written.push(Buffer.from(chunk))),
    new ConsoleStdout(() => {}),
  ];
  const wasi = new WASI(["program"], [], [...streams, new PreopenDirectory(".", new Map())], { debug: false });
  const { status } = runCommand(bytes, wasi.wasiImport, (instance) => wasi.start(instance));
  return { status, stdout: Buffer.concat(written).toString("latin1") };
}

const modulesIn = (group) =>
  shareOf(
    casesIn(join(import.meta.dirname, group)).filter((each) => !each.refusal && (each.target ?? target) === target),
    3,
  );

describe.each(groups.map(({ name }) => name).filter((group) => modulesIn(group).length > 0))("%s", (group) => {
  for (const { file, flags, input, status, stdout } of modulesIn(group)) {
    const runs = group !== "bench" && !needRealFolders.includes(basename(file));
    test(`${basename(file)} is valid${runs ? ", and runs under browser_wasi_shim" : ""}`, () => {
      const bytes = Buffer.from(
        openSource(file, settingsFrom(flagsFromWords([...flags, "--target", target]))).image(),
        "latin1",
      );
      const module = wabt.readWasm(bytes, { readDebugNames: true });
      module.validate();
      module.applyNames();
      expect(module.toText({})).toContain("(func $System.Start");
      module.destroy();
      if (runs) expect(underShim(bytes, input)).toEqual({ status, stdout });
    });
  }
});
