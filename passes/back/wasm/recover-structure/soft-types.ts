/** `Softened` guarantees that no f80 is left, and `Structured` has none in its grammar. These tell tsc so. */
import type * as graph from "../../../../languages/generated/Softened.ts";
import type * as structured from "../../../../languages/generated/Structured.ts";

function notSoftened(): never {
  throw new Error("an f80 has not been softened");
}

const isSoft = (node: graph.Instruction): node is structured.Instruction =>
  ("type" in node ? node.type : "cell" in node ? node.cell : null) !== "f80";

export const softInstruction = (node: graph.Instruction): structured.Instruction =>
  isSoft(node) ? node : notSoftened();

export const softType = (type: graph.ValueType): structured.ValueType => (type === "f80" ? notSoftened() : type);

export const softRegisterType = (type: graph.RegisterType): structured.RegisterType =>
  type === "f80" ? notSoftened() : type;
