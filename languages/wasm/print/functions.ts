/** Routines in the folded style of WebAssembly's text format. Forms that WebAssembly lacks get names like its own. */
import type * as wasm from "../../generated/AnyWasm.ts";
import { cells } from "../../graph/values.ts";
import { bitsOfBytes, vectorBytes, vectors } from "../../graph/vectors.ts";
import { type Line, line, type Phrase, phrase, separated } from "../../kit/listing.ts";
import { pointerBias } from "../memory-map.ts";
import { simdOperationOf } from "../simd.ts";

const narrowLoads: Partial<Record<wasm.CellType, string>> = { i8: "8_s", u8: "8_u", i16: "16_s", u16: "16_u" };

function accessText({ kind, cell, offset }: wasm.Load | wasm.Store | wasm.LinearLoad | wasm.LinearStore): string {
  const { type, size } = cell === "v128" ? { type: cell, size: vectorBytes } : cells[cell];
  const narrow = narrowLoads[cell];
  const operation = kind.endsWith("Load") ? `load${narrow ?? ""}` : `store${narrow ? 8 * size : ""}`;
  return `${type}.${operation}${offset === 0 ? "" : ` offset=${offset}`}`;
}

/** What is added to something, with the bias by its name: `+8`, `-bias-32`. */
function addendText(addend: number): string {
  const biases = Math.abs(Math.abs(addend) - pointerBias) < pointerBias / 8 ? Math.sign(addend) : 0;
  const rest = addend - biases * pointerBias;
  return `${["-bias", "", "+bias"][biases + 1]}${rest > 0 ? "+" : ""}${rest === 0 ? "" : rest}`;
}

function identifiers(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name, number) => {
    const text = name === "" ? `$${number}` : taken.has(name) ? `$${name}.${number}` : `$${name}`;
    taken.add(name);
    return text;
  });
}

export function printFunction(routine: wasm.Routine | wasm.Func): Line[] {
  const locals = identifiers(routine.localTypes.map((_, local) => routine.localNames[local] ?? ""));
  const slots = routine.kind === "Routine" ? routine.slots : [];
  const slotNames = identifiers(slots.map(({ name }) => name));
  const lines: Line[] = [];

  const folded = ({ span }: wasm.Node, operator: string, ...operands: readonly wasm.Expr[]): Phrase =>
    phrase(span, "(", ...separated([operator, ...operands.map(expression)], " "), ")");

  function expression(node: wasm.Expr): Phrase {
    switch (node.kind) {
      case "Int": {
        const text = node.type === "i32" && routine.kind === "Func" ? addendText(Number(node.value)) : "";
        return folded(node, `${node.type}.const ${text.includes("bias") ? text.replace(/^\+/, "") : node.value}`);
      }
      case "Real":
        return folded(node, `${node.type}.const ${String(node.value).replace("Infinity", "inf").toLowerCase()}`);
      case "Address":
        return folded(node, `i32.const @${node.name}${addendText(node.addend)}`);
      case "SlotAddress":
        return folded(node, `slot.address ${slotNames[node.slot]}`);
      case "LocalGet":
        return folded(node, `local.get ${locals[node.local]}`);
      case "StackPointer":
        return folded(node, "global.get $stack_pointer");
      case "Unary":
        return folded(node, `${node.type}.${node.operator}`, node.value);
      case "Binary":
        return folded(node, `${node.type}.${node.operator}`, node.left, node.right);
      case "Select":
        return folded(node, "select", node.whenTrue, node.whenFalse, node.condition);
      case "Simd":
        return folded(node, simdOperationOf(node)?.name ?? `${node.shape}.${node.operator}`, ...node.operands);
      case "Lane": {
        const extension = vectors[node.shape].laneBytes < 4 ? "_u" : "";
        return folded(node, `${node.shape}.extract_lane${extension} ${node.lane}`, node.value);
      }
      case "VectorConstant": {
        const words = [0, 4, 8, 12].map((at) => `0x${bitsOfBytes(node.bytes.slice(at, at + 4)).toString(16)}`);
        return folded(node, `v128.const i32x4 ${words.join(" ")}`);
      }
      case "Load":
      case "LinearLoad":
        return folded(node, accessText(node), node.address);
      case "Call":
        return folded(node, `call $${node.name}`, ...node.args);
      case "CallIndirect":
        return folded(
          node,
          `call_indirect${node.result ? ` (result ${node.result})` : ""}`,
          ...node.args,
          node.address,
        );
    }
  }

  function simple(node: Exclude<wasm.Statement, { kind: "Block" | "Loop" | "If" }>): Phrase {
    switch (node.kind) {
      case "LocalSet":
        return folded(node, `local.set ${locals[node.local]}`, node.value);
      case "SetStackPointer":
        return folded(node, "global.set $stack_pointer", node.value);
      case "Store":
      case "LinearStore":
        return folded(node, accessText(node), node.address, node.value);
      case "Drop":
        return "result" in node.value && node.value.result === null
          ? expression(node.value)
          : folded(node, "drop", node.value);
      case "Br":
        return folded(node, `br $${node.label}`);
      case "BrIf":
        return folded(node, `br_if $${node.label}`, node.condition);
      case "BrTable":
        return folded(node, `br_table ${node.labels.map((label) => `$${label}`).join(" ")}`, node.index);
      case "Return":
        return folded(node, "return", ...(node.value ? [node.value] : []));
      case "Unreachable":
        return folded(node, "unreachable");
    }
  }

  /** A heading, lines within it, and a closing parenthesis on the last of them. */
  function group(
    { span }: wasm.Node,
    heading: readonly Phrase[],
    indent: number,
    fill: (indent: number) => void,
  ): void {
    lines.push(line(phrase(span, "(", ...heading), indent));
    fill(indent + 1);
    const last = lines[lines.length - 1];
    lines[lines.length - 1] = line(phrase(span, last.text, ")"), last.indent);
  }

  const list =
    (statements: readonly wasm.Statement[]) =>
    (indent: number): void => {
      for (const node of statements) {
        if (node.kind === "Block" || node.kind === "Loop")
          group(node, [`${node.kind.toLowerCase()} $${node.label}`], indent, list(node.body));
        else if (node.kind !== "If") lines.push(line(simple(node), indent));
        else {
          group(node, ["if ", expression(node.condition)], indent, (inner) => {
            group(node, ["then"], inner, list(node.whenTrue));
            if (node.whenFalse.length > 0) group(node, ["else"], inner, list(node.whenFalse));
          });
        }
      }
    };

  const { name, parameterCount, localTypes, result, span } = routine;
  const declared = localTypes.map(
    (type, local) => `(${local < parameterCount ? "param" : "local"} ${locals[local]} ${type})`,
  );
  const heading = [`func $${name}`, ...declared.slice(0, parameterCount), ...(result ? [`(result ${result})`] : [])];
  group(routine, [heading.join(" ")], 0, (indent) => {
    const perLine = 6;
    for (let first = parameterCount; first < declared.length; first += perLine)
      lines.push(line(phrase(span, declared.slice(first, first + perLine).join(" ")), indent));
    for (const [slot, { size, align, span }] of slots.entries())
      lines.push(line(phrase(span, `(slot ${slotNames[slot]} size=${size} align=${align})`), indent));
    list(routine.body)(indent);
  });
  return lines;
}
