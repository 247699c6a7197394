/** A scenario on which two versions differ, in the terms of the source and of the listings. */
import { runErrors } from "../../../languages/facts/runtime.ts";
import { pointerSize } from "../../../languages/facts/target.ts";
import type { CellType } from "../../../languages/generated/AnyGraph.ts";
import { real, realOfBits } from "../../../languages/graph/meaning/values.ts";
import { cells, isReal } from "../../../languages/graph/values.ts";
import { asScalar } from "../../../languages/graph/vectors.ts";
import { positionOf, type SourceFile } from "../../../languages/kit/sources.ts";
import { isNan } from "../../../languages/reals/extended.ts";
import { toLiteral } from "../../../languages/reals/literals.ts";
import type { Bytes } from "../scenario.ts";
import type { Difference, Shown, Value } from "./comparison.ts";
import { contains, zones } from "./layout.ts";
import type { LiveSlot } from "./origins.ts";
import type { Sandbox } from "./sandbox.ts";
import { cellsOf, type Replayed } from "./shrink.ts";
import { bitsFrom } from "./sparse-memory.ts";

/** Values are text, since JSON's numbers hold neither 64 bits nor an infinity. */
export interface Binding {
  /** A parameter, or a cell such as `i32[@Table + 8]`. */
  readonly name: string;
  readonly type: CellType;
  readonly value: string;
}

export interface Counterexample {
  readonly arguments: readonly Binding[];
  /** At the start. Any other byte is zero. */
  readonly memory: readonly Binding[];
  /** The calls that both versions make before they part. */
  readonly calls: readonly { readonly callee: string; readonly result?: string; readonly writes: readonly Binding[] }[];
  /** What each version does next. */
  readonly before: string;
  readonly after: string;
  /** Where they part, if the program has sources. */
  readonly file?: string;
  readonly line?: number;
}

/** Those of each version. They are the same, unless each was read from a file of its own. */
export type Sources = Readonly<Record<"before" | "after", readonly SourceFile[]>>;

const hexadecimal = (bits: bigint | number): string => `0x${bits.toString(16)}`;

const plus = (name: string, offset: number): string =>
  offset === 0 ? name : `${name} ${offset < 0 ? "-" : "+"} ${Math.abs(offset)}`;

function realText(bits: bigint, cell: CellType): string {
  if (cell === "f80") return isNan(bits) ? `NaN (${hexadecimal(bits)})` : `${toLiteral(bits)}`;
  const value = real(realOfBits(BigInt.asIntN(8 * cells[cell].size, bits), cells[cell].type));
  if (Number.isNaN(value)) return `NaN (${hexadecimal(bits)})`;
  return Object.is(value, -0) ? "-0.0" : `${value}`.replace(/^-?\d+$/, "$&.0");
}

/** How far from a pointer argument a cell may be, and still be named after it. */
const reach = { before: 64, after: 2048 };

const faults: Readonly<Record<number, string>> = {
  [runErrors.divisionByZero]: "a division by zero, or one that overflows",
  [runErrors.accessViolation]: "an access violation",
};

export function counterexampleOf(
  { pair, addresses }: Sandbox,
  { scenario, trace }: Replayed,
  difference: Difference,
  sources: Sources,
): Counterexample {
  const { parameters, registerNames, registerTypes } = pair.before;
  const names = parameters.map((parameter) => registerNames[parameter] || `%${parameter}`);

  function pointerText(address: number): string | undefined {
    const found = addresses.staticAt(address);
    if (found) return plus(found.kind === "symbol" ? `@${found.name}` : found.name, address - found.start);
    if (contains(zones.stack, address)) return "an address in the frame";
    return contains(zones.heap, address) ? hexadecimal(address) : undefined;
  }

  function valueText({ bits, cell, slot }: Value): string {
    if (isReal(cell)) return realText(bits, cell);
    if (slot) return plus(`slot ${slot.name}`, Number(bits) - slot.start);
    const { size } = cells[cell];
    const pointer = size === pointerSize(pair.context.target) ? pointerText(Number(bits)) : undefined;
    return pointer ?? `${cell.startsWith("u") ? bits : BigInt.asIntN(8 * size, bits)}`;
  }

  function cellText(cell: CellType, address: number, slot?: Pick<LiveSlot, "name" | "start">): string {
    if (slot) return `${cell}[${plus(`slot ${slot.name}`, address - slot.start)}]`;
    const offsets = scenario.args.map((bits) => address - Number(bits));
    const near = offsets.filter((offset) => -reach.before <= offset && offset < reach.after);
    const offset = near.toSorted((a, b) => Math.abs(a) - Math.abs(b)).at(0);
    const byArgument =
      offset !== undefined && contains(zones.heap, address) && plus(names[offsets.indexOf(offset)], offset);
    return `${cell}[${byArgument || (pointerText(address) ?? hexadecimal(address))}]`;
  }

  const bindingsIn = (bytes: Bytes): Binding[] =>
    cellsOf(bytes, trace).flatMap(({ slot, addresses: given, ...touch }) => {
      const parts =
        given.length === cells[touch.cell].size ? [touch] : given.map((address) => ({ address, cell: "u8" as const }));
      return parts.map(({ address, cell }) => ({
        name: cellText(cell, address, slot && { name: slot.name, start: slot.listedAt }),
        type: cell,
        value: valueText({ cell, bits: bitsFrom(cells[cell].size, (offset) => bytes.get(address + offset) ?? 0) }),
      }));
    });

  const calleeText = (address: number): string =>
    pointerText(address)?.replace(/^@/, "") ?? `the routine at ${hexadecimal(BigInt.asUintN(64, BigInt(address)))}`;

  function actionText(action: Shown): string {
    const values = action.values.map(valueText).join(", ");
    switch (action.kind) {
      case "call":
        return `calls ${calleeText(action.callee)}(${values})`;
      case "return":
        return `returns ${values}`.trimEnd();
      case "fault":
        return `fails with error ${action.code} (${faults[action.code]})`;
      case "nonsense":
        return action.what.replace(/^\S+ (?=reaches|switches|jumps|goes)/, "");
      case "endless":
      case "undecided":
        return "never ends";
    }
  }

  function sideText(side: "before" | "after"): string {
    const { memory } = difference;
    if (!memory) return actionText(difference[side]);
    const name = cellText(memory.cell, memory.address, memory.slot);
    return `${actionText(difference.before)} with ${name} = ${valueText(memory[side])}`;
  }

  const { span, spanAfter } = difference;
  const position = spanAfter
    ? positionOf(sources.after, spanAfter)
    : positionOf(sources.before, span || pair.before.span);
  return {
    arguments: parameters.map((parameter, index) => {
      const type = asScalar(registerTypes[parameter]);
      return { name: names[index], type, value: valueText({ cell: type, bits: scenario.args[index] ?? 0n }) };
    }),
    memory: bindingsIn(scenario.memory),
    calls: trace.calls.map(({ callee, result: cell }, index) => {
      const { result: bits = 0n, writes = new Map() } = scenario.calls.at(index) ?? {};
      return {
        callee: calleeText(callee),
        ...(cell && { result: valueText({ cell, bits }) }),
        writes: bindingsIn(writes),
      };
    }),
    before: sideText("before"),
    after: sideText("after"),
    ...(position && { file: position.file.path, line: position.line }),
  };
}
