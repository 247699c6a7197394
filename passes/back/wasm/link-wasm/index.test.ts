import { expect, test } from "vitest";
import { after, withFaulty } from "../../../../properties/testing/pascal.ts";
import { wasm } from "../testing/programs.ts";

const source = `procedure Used(N: LongInt); noinline; begin WriteLn(N) end;
  procedure Unused; begin ThreadSwitch end;
  begin Used(ParamCount) end.`;

test("a module has only the routines and the imports that its entry reaches", () => {
  const names = after("link-wasm", source, wasm).program.definitions.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["Used", "wasi_snapshot_preview1.fd_write"]));
  expect(names).not.toContain("Unused");
  expect(names).not.toContain("wasi_snapshot_preview1.path_rename");
});

test.each([
  ["a symbol that nothing defines", { name: "Renamed" }, "error[undefined-symbol]"],
  ["a call with another signature than its callee's", { signature: "i64 ->" }, "error[signature-mismatch]"],
])("%s is refused", (_, change, error) => {
  const changed = (node) => (node.kind === "Code" && node.name === "Used" ? { ...node, ...change } : node);
  expect(() => withFaulty("encode-wasm", source, changed, wasm).image()).toThrow(error);
});
