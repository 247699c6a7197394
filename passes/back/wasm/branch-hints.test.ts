import { expect, test } from "vitest";
import { opcodes } from "../../../languages/wasm/opcodes.ts";
import { after } from "../../../properties/testing/pascal.ts";
import { wasm } from "./testing/programs.ts";

const source = `{$mode objfpc} {$R+} var A: array[0..9] of LongInt;
  procedure Fail(N: LongInt); noinline; begin if N > 5 then raise TObject.Create end;
  procedure Checked(I: LongInt); noinline; begin A[I] := 1 end;
  procedure Calling(I: LongInt); noinline; begin Fail(I); A[0] := 1 end;
  procedure Looping(I: LongWord); noinline; begin repeat I := I shr 1 until not Odd(I); A[0] := 1 end;
  begin Checked(ParamCount); Calling(ParamCount); Looping(ParamCount) end.`;

const encoded = after("encode-wasm", source, wasm);
const hintsIn = (routine) =>
  encoded.program.definitions
    .find(({ name }) => name === routine)
    .references.filter(({ kind }) => kind === "BranchHint");

test("a failed check and a pending exception are unlikely, and nothing is said of a loop's test", () => {
  // Both ask whether all is well.
  expect(hintsIn("Checked")).toMatchObject([{ isLikely: true }]);
  expect(hintsIn("Calling")).toMatchObject([{ isLikely: true }]);
  expect(hintsIn("Looping")).toEqual([]);
});

test("in the module, every hint names the opcode of a branch", () => {
  const image = Buffer.from(encoded.image(), "latin1");
  const module = new WebAssembly.Module(image);
  const reader = (bytes, at = 0) => ({
    number() {
      let value = 0;
      for (let scale = 1, more = true; more; scale *= 128, more = bytes[at++] > 127) value += (bytes[at] & 127) * scale;
      return value;
    },
    sized(size = this.number()) {
      at += size;
      return bytes.subarray(at - size, at);
    },
    list(item) {
      return Array.from({ length: this.number() }, item);
    },
  });
  const sections = reader(image, 8);
  while (sections.number() !== 10) sections.sized();
  const code = reader(sections.sized());
  const bodies = [...WebAssembly.Module.imports(module), ...code.list(() => code.sized())];
  const hints = reader(Buffer.from(WebAssembly.Module.customSections(module, "metadata.code.branch_hint")[0]));
  const hinted = hints.list(() => {
    const body = bodies[hints.number()];
    return hints.list(() => [body[hints.number()], hints.sized()][0]);
  });
  expect(new Set(hinted.flat())).toEqual(new Set([opcodes.if, opcodes.brIf]));
});
