/** Runs routines from two Int64s to a third on every pair of some edge values: for real, and lifted. */
import { expect } from "vitest";
import { Compilation } from "../../../../passes/driver/compilation.ts";
import { canExecute } from "../../../../tools/host/execute.ts";
import { evaluate } from "../../../../tools/index.ts";
import { after } from "../../../testing/pascal.ts";
import { lifted } from "./lifted.ts";

/** As integers, Singles and Doubles. A fault skips the rest of the left operands, so those that overflow come last. */
const edges = [
  ...["0", "1", "-1", "33", "$80", "$FFFF", "$7FFFFFFF", "$100000000", "$7FFFFFFFFFFFFFFF"],
  ...["$400400003FC00000", "$C00C0000C0200000", "$7FF000007F800000", "$7FF800007FC00000", "$80000000"],
  "$8000000000000000",
];

/** Processors differ in which NaN they give, so a routine whose result is `real` has them all printed alike. */
const sourceFor = (cases) => `
  ${cases.map((_, index) => `function F${index}(a, b: Int64): Int64; begin F${index} := 0 end;`).join("\n")}
  type Operation = function(a, b: Int64): Int64;
  const Count = ${edges.length};
    edges: array[0..Count - 1] of Int64 = (${edges});
    routines: array[1..${cases.length}] of Operation = (${cases.map((_, index) => `@F${index}`)});
    realSizes: array[1..${cases.length}] of Byte = (${cases.map(({ real }) => ({ f32: 4, f64: 8 })[real] ?? 0)});
  var first, row, left, k: LongInt; r: Int64;
  begin
    Read(first);
    for row := first to ${cases.length} * Count - 1 do begin
      k := row div Count + 1;
      for left := 0 to Count - 1 do begin
        r := routines[k](edges[left], edges[row mod Count]);
        if (realSizes[k] = 8) and (r and High(Int64) > $7FF0000000000000) then r := -1;
        if (realSizes[k] = 4) and (r and High(LongInt) > $7F800000) then r := -1;
        Write(r, ' ')
      end;
      WriteLn
    end
  end.`;

function rowsOf(stage, cases) {
  const rows = [];
  while (rows.length < cases.length * edges.length) {
    const { stdout, ending } = evaluate(stage, { input: String(rows.length) });
    expect(ending.kind, JSON.stringify(ending)).toBe("exited");
    rows.push(...(ending.status === 0 ? stdout.trimEnd() : `${stdout}error ${ending.status}`).split(/ ?\n/));
  }
  return rows.map((row, at) => `${cases[Math.floor(at / edges.length)].name}, by ${edges[at % edges.length]}: ${row}`);
}

/** Each case has a `name`, and a `routine` that is given its symbol. Gives the rows of results. */
export function expectSameAtEdges(pass, target, cases, data = []) {
  const { plan, program, done } = after(pass, sourceFor(cases), { target });
  const own = program.definitions.map((each) => cases[/^F(\d+)$/.exec(each.name)?.[1]]?.routine(each.name) ?? each);
  const stage = new Compilation(plan, { ...program, definitions: [...data, ...own] }, done);
  const rows = rowsOf(canExecute(target) ? stage.advanceTo(plan.steps.length) : stage, cases);
  expect(rowsOf(lifted(stage), cases)).toEqual(rows);
  return rows;
}
