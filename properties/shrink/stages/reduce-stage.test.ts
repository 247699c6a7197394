import { expect, test } from "vitest";
import { Compilation } from "../../../passes/driver/compilation.ts";
import { openIr, openSnapshot, shrink, verify } from "../../../tools/index.ts";
import { shareOf } from "../../testing/effort.ts";
import { withFaulty } from "../../testing/pascal.ts";

const source = `var i, total: LongInt; s: AnsiString;
function Toggled(flags, mask: LongInt): LongInt; noinline;
begin if mask = 0 then Exit(0); Toggled := flags xor mask end;
procedure Unrelated(n: LongInt); noinline; begin while n > 0 do begin s := s + 'noise'; Dec(n) end end;
begin
  for i := 1 to 4 do begin Unrelated(i); total := total * 3 + Toggled(i, 3) end;
  WriteLn(s); WriteLn(total)
end.`;

const xorAsOr = (node) => (node.operator === "xor" ? { ...node, operator: "or" } : undefined);

const cases = [
  ["convert-to-ssa", "number-values", "text"],
  ["elaborate", "lower-for", "text"],
  ["build-cfg", "convert-to-ssa", "snapshot"],
  ["select-instructions", "allocate-registers", "snapshot"],
];

test.each(shareOf(cases, 4))("a program after %s keeps the fault of %s, as %s", (stored, faulty, format) => {
  const start = withFaulty(faulty, source, xorAsOr).after(stored);
  const text = shrink(start, {}, { format })?.program ?? "";
  const reopened = (format === "text" ? openIr : openSnapshot)(text, { target: "x86_64-linux" });
  expect(reopened.pass?.name).toBe(stored);
  expect(verify(new Compilation(start.plan, reopened.program, start.done)).blamed).toBe(faulty);
  expect(JSON.stringify(reopened.program)).not.toMatch(/Unrelated|noise/);
  const sizeOf = ({ program }) => JSON.stringify(program.definitions).length;
  expect(sizeOf(reopened)).toBeLessThan(sizeOf(start) / 2);
});
