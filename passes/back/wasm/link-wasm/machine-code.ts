/** The exported functions, and the routines of `runtime/system/machine.inc`, which no Pascal can express. */
import { entrySymbol, failSymbol, placeSymbols } from "../../../../languages/facts/runtime.ts";
import * as wasm from "../../../../languages/generated/Rebased.ts";
import { Code } from "../../../../languages/generated/WasmEncoded.ts";
import { ByteWriter } from "../../../../languages/wasm/byte-writer.ts";
import { linkerSymbols, pointerBias, rescueStackSize, stackSize } from "../../../../languages/wasm/memory-map.ts";
import { opcodes } from "../../../../languages/wasm/opcodes.ts";
import { encode } from "../encode-wasm.ts";

/**
 * A host that sees a trap may call `nanopas_fail` with a run-time error, to have the program end as Pascal would.
 * `nanopas_fail_at` also takes the trap's place.
 */
export const exported = ["_start", "nanopas_fail", "nanopas_fail_at"] as const;

const get = (local: number): wasm.Expr => wasm.LocalGet(local);
const linear = (local: number): wasm.Expr => wasm.Binary("i32", "sub", get(local), wasm.Int("i32", pointerBias));
const call = (name: string, argument: wasm.Expr): wasm.Statement => wasm.Drop(wasm.Call(name, null, [argument]));

function fromTrees(
  name: string,
  parameters: wasm.ValueType[],
  result: wasm.ValueType | null,
  body: wasm.Statement[],
): Code {
  const locals = result ? [...parameters, result] : parameters;
  return encode(
    wasm.Func(
      name,
      parameters.length,
      result,
      locals,
      locals.map(() => ""),
      body,
    ),
    new ByteWriter(),
  );
}

/** With one thread, any operation is atomic. The local after the parameters holds the old value. */
function atomics(type: "i32" | "i64"): Code[] {
  const atomic = (name: string, operands: wasm.ValueType[], newValue: wasm.Expr): Code => {
    const old = operands.length + 1;
    return fromTrees(`machine.${name}${type.slice(1)}`, ["i32", ...operands], type, [
      wasm.LocalSet(old, wasm.LinearLoad(type, 0, linear(0))),
      wasm.LinearStore(type, 0, linear(0), newValue),
      wasm.Return(get(old)),
    ]);
  };
  return [
    atomic("atomicAdd", [type], wasm.Binary(type, "add", get(2), get(1))),
    atomic("atomicSwap", [type], get(1)),
    atomic("atomicCompareSwap", [type, type], wasm.Select(get(1), get(3), wasm.Binary(type, "eq", get(3), get(2)))),
  ];
}

type Operand = "pointer" | "number";

/** A routine that hands its parameters to one instruction that the back end's languages lack. */
function fromInstruction(name: string, operands: Operand[], result: string, instruction: number[]): Code {
  const out = new ByteWriter();
  out.unsigned(0);
  operands.forEach((operand, local) => {
    out.byte(opcodes.localGet);
    out.unsigned(local);
    if (operand === "number") return;
    out.byte(0x41); // i32.const
    out.signed(pointerBias);
    out.byte(0x6b); // i32.sub
  });
  for (const byte of [...instruction, opcodes.end]) out.byte(byte);
  const signature = `${operands.map(() => "i32").join(" ")} -> ${result}`.trim();
  return Code(`machine.${name}`, signature, [], out.take(), [], [], []);
}

export function machineRoutines(): Code[] {
  const rescueTop = wasm.Address(linkerSymbols.stack, stackSize + rescueStackSize - pointerBias);
  const failAt = (place: wasm.Expr): wasm.Statement[] => [
    wasm.LinearStore("i32", 0, wasm.Address(placeSymbols.callPlace, -pointerBias), place),
    wasm.SetStackPointer(rescueTop),
    call(failSymbol, get(0)),
  ];
  return [
    fromTrees(exported[0], [], null, [call(entrySymbol, wasm.Int("i32", 0))]),
    fromTrees(exported[1], ["i32"], null, failAt(wasm.Int("i32", 0))),
    fromTrees(exported[2], ["i32", "i32"], null, failAt(get(1))),
    ...atomics("i32"),
    ...atomics("i64"),
    fromInstruction("bulkCopy", ["pointer", "pointer", "number"], "", [opcodes.prefix, 0x0a, 0, 0]), // memory.copy
    fromInstruction("bulkFill", ["pointer", "number", "number"], "", [opcodes.prefix, 0x0b, 0]), // memory.fill
    fromInstruction("growMemory", ["number"], "i32", [opcodes.memoryGrow, 0]),
  ];
}
