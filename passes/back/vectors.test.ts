import { expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";
import { brokenInvariants } from "../../properties/testing/pascal.ts";
import { canExecute } from "../../tools/host/execute.ts";
import { evaluate, openText, show } from "../../tools/index.ts";

test.each(targets.filter(canExecute))("on %s, a fault in a vector's load keeps its line", (target) => {
  const source = `procedure Step(P: PByte; N: LongInt); noinline; var I: LongInt;
    begin for I := 0 to N do P[I] :=
      P[I] + 1 end;
    begin Step(GetMem(1 shl 22), 900000000) end.`;
  const start = openText(source, { target });
  expect(show(start.after("leave-ssa"), "Step")).toMatch(/:= i8x16\[/);
  const { ending, stderr } = evaluate(start.advanceTo(start.plan.steps.length));
  expect(ending.status).toBe(216);
  expect(stderr).toMatch(/at Step \(\S+:3\)/);
});

test("a vector that is spilled in part, or to a scalar's slot, is found out", () => {
  const terms = Array.from({ length: 18 }, (_, n) => `K${n}`);
  const source = `var A: array[0..99] of LongInt;
    procedure P(N, ${terms}: LongInt); noinline; var I: LongInt;
    begin for I := 0 to N do A[I] := ${terms.reduce((value, term, n) => `(${value} ${n % 2 ? "+" : "xor"} ${term})`, "A[I]")} end;
    begin P(ParamCount, ${terms.map((_, n) => n)}) end.`;
  const broken = (change) => brokenInvariants("allocate-registers", source, change, { target: "x86_64-linux" });
  const halved = (node) =>
    node.kind === "Move" && node.type === "v128" && node.to.base?.kind === "SlotBase" ? { ...node, type: "f64" } : node;
  const narrowed = (node) => (node.kind === "VectorSpill" ? { ...node, kind: "Spill" } : node);
  expect(broken((node) => node)).toEqual([]);
  for (const change of [halved, narrowed]) expect(broken(change)).toEqual(["allocation-preserves-values"]);
});
