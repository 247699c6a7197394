/** Has the engine validate one function before it is linked, in a module that holds nothing else. */
import type { Code } from "../../generated/WasmEncoded.ts";
import { ByteWriter } from "../byte-writer.ts";
import { constOpcodes, opcodes, typeCodes } from "../opcodes.ts";
import { parseSignature } from "../types.ts";

const sections = { type: 1, import: 2, function: 3, table: 4, memory: 5, global: 6, code: 10 };
const [functionType, functionReference, importedFunction, unbounded, mutable] = [0x60, 0x70, 0, 0, 1];

/** The nth signature is the nth type, and the nth import stands for every callee that has it. */
function moduleAround({ signature, bytes, references }: Code): Uint8Array<ArrayBuffer> {
  const signatures = [
    ...new Set([signature, ...references.flatMap((each) => ("signature" in each ? each.signature : []))]),
  ];
  const out = new ByteWriter();
  const numbers = (...values: number[]): void => {
    for (const value of values) out.unsigned(value);
  };
  function section(id: number, write: () => void): void {
    out.byte(id);
    out.sized(write);
  }
  function writeType(text: string): void {
    const { parameters, result } = parseSignature(text);
    out.byte(functionType);
    for (const types of [parameters, result ? [result] : []]) out.vector(types, (type) => out.byte(typeCodes[type]));
  }
  function writeBody(): void {
    let written = 0;
    for (const reference of references) {
      if (reference.kind === "BranchHint") continue;
      out.raw(bytes, written, reference.offset);
      out.unsigned("signature" in reference ? signatures.indexOf(reference.signature) : 0);
      written = reference.offset;
    }
    out.raw(bytes, written);
  }

  out.raw("\0asm\x01\0\0\0");
  section(sections.type, () => out.vector(signatures, writeType));
  // An import's two names are empty, and each of the other sections has one entry.
  section(sections.import, () => out.vector(signatures, (_, type) => numbers(0, 0, importedFunction, type)));
  section(sections.function, () => numbers(1, 0));
  section(sections.table, () => numbers(1, functionReference, unbounded, 0));
  section(sections.memory, () => numbers(1, unbounded, 0));
  section(sections.global, () => numbers(1, typeCodes.i32, mutable, constOpcodes.i32, 0, opcodes.end));
  section(sections.code, () => out.vector([bytes], () => out.sized(writeBody)));
  return Uint8Array.from(out.take(), (byte) => byte.charCodeAt(0));
}

export function engineComplaint(code: Code): string | undefined {
  const module = moduleAround(code);
  // Validating is quicker than compiling, but gives no reason.
  if (WebAssembly.validate(module)) return undefined;
  try {
    new WebAssembly.Module(module);
  } catch (error) {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    return `the engine refuses the code: ${error.message.replace(/^.*failed: | @\+\d+$/g, "")}`;
  }
  return undefined;
}
