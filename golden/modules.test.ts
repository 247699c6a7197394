/** The golden modules, judged by a validator and a WASI host that share nothing with Node's. */
import { basename } from "node:path";
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { describe, expect, test } from "vitest";
import makeWabt from "wabt";
import { shareOf } from "../properties/testing/effort.ts";
import { runCommand } from "../runtime/host/command.js";
import { casesOf, groups, open } from "./suites.ts";

const target = "wasm32-wasi";
const wabt = await makeWabt();

/** These test corners of the file system, where the shim's folder in memory answers otherwise than a real one. */
const needRealFolders = [
  "sysutils_files.pas",
  "folder_search.pas",
  "file_sharing.pas",
  "posix_files.pas",
  "posix_calls.pas",
  "dos_unit.pas",
  "stream_classes.pas",
];

function underShim(bytes, input = "") {
  // Not a console, which Crt would take for a terminal.
  const output = new File([]);
  const streams = [new OpenFile(new File(Buffer.from(input))), new OpenFile(output), new ConsoleStdout(() => {})];
  const wasi = new WASI(["program"], [], [...streams, new PreopenDirectory(".", new Map())], { debug: false });
  const { status } = runCommand(bytes, wasi.wasiImport, (instance) => wasi.start(instance));
  return { status, stdout: Buffer.from(output.data).toString("latin1") };
}

const modulesIn = (group) =>
  shareOf(
    casesOf(group, target).filter((each) => !each.refusal),
    3,
  );

describe.each(groups.filter((group) => modulesIn(group).length > 0))("%s", (group) => {
  for (const program of modulesIn(group)) {
    const { file, input, status, stdout } = program;
    const runs = group !== "bench" && !needRealFolders.includes(basename(file));
    test(`${basename(file)} is valid${runs ? ", and runs under browser_wasi_shim" : ""}`, () => {
      const bytes = Buffer.from(open(program, target).image(), "latin1");
      const module = wabt.readWasm(bytes, { readDebugNames: true });
      module.validate();
      module.applyNames();
      expect(module.toText({})).toContain("(func $System.Start");
      module.destroy();
      if (runs) expect(underShim(bytes, input)).toEqual({ status, stdout });
    });
  }
});
