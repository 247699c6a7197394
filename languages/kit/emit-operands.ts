/**
 * Writes the walkers of a family of three-address code, from the fields that its operations declare as `result`,
 * `operand` and `block`. Each is one switch with no allocation on the way, since every pass calls them for every node.
 */
import { type Form, isOperation, type Operation } from "./define.ts";
import { typeArguments } from "./emit-forms.ts";
import { fieldsOf, type ParsedField, sortsIn } from "./fields.ts";

type Operations = readonly (readonly [kind: string, form: Operation])[];

const fieldsHolding = (terminal: string, form: Form): ParsedField[] =>
  fieldsOf(form).filter(({ of }) => of === terminal);

const targetFields = (form: Operation): ParsedField[] =>
  form.may.includes("jump") ? fieldsHolding("block", form) : [];

/** A register that was neither read nor set would be invisible to every pass. */
function checkRegisters(kind: string, form: Operation): void {
  for (const { name, of, many } of fieldsOf(form)) {
    if (of === "register") throw new Error(`${kind} must say whether ${name} is its result or an operand`);
    if ((of === "result" && !many) !== (name === "to"))
      throw new Error(`${kind} must have one result or none, named to`);
  }
}

/** Forms whose code is the same share a case. Those with nothing to do come last, where they delay no other. */
function emitSwitch(operations: Operations, idle: string, code: (kind: string, form: Operation) => string): string {
  const kindsByCode = new Map<string, string[]>();
  for (const [kind, form] of operations) {
    const text = code(kind, form) || idle;
    kindsByCode.set(text, [...(kindsByCode.get(text) ?? []), kind]);
  }
  const cases = [...kindsByCode]
    .sort(([one], [other]) => Number(one === idle) - Number(other === idle))
    .map(([text, kinds]) => `${kinds.map((kind) => `case "${kind}":`).join(" ")} {\n      ${text}\n    }`);
  return `switch (node.kind) {\n    ${cases.join("\n    ")}\n  }`;
}

function emitVisits(form: Operation): string {
  const visits = fieldsHolding("operand", form).map(({ name, many, optional }) =>
    many
      ? `for (const operand of node.${name}) visit(operand);`
      : `${optional ? `if (node.${name} !== null) ` : ""}visit(node.${name});`,
  );
  return visits.length > 0 ? `${visits.join(" ")} return;` : "";
}

function emitTargets(form: Operation): string {
  const fields = targetFields(form);
  if (fields.length === 1 && fields[0].many) return `return node.${fields[0].name};`;
  return fields.length > 0 ? `return [${fields.map(({ name, many }) => `${many ? "..." : ""}node.${name}`)}];` : "";
}

/** The code that passes a field through the function `change`. */
function changed({ name, many, optional }: ParsedField): string {
  if (many) return `mapList(node.${name}, change)`;
  return `${optional ? `node.${name} === null ? null : ` : ""}change(node.${name})`;
}

/** The code that gives the node with new values in some fields, or the node itself if they are the old ones. */
function emitRebuild(kind: string, form: Form, values: ReadonlyMap<string, string>): string {
  const bindings = [...values].map(([name, value]) => `const ${name}$ = ${value};`);
  const same = [...values.keys()].map((name) => `${name}$ === node.${name}`);
  const names = [...Object.keys(form.fields), "span"].map((name) => (values.has(name) ? `${name}$` : `node.${name}`));
  return `${bindings.join(" ")}\n      return ${same.join(" && ")} ? node : forms.${kind}(${names.join(", ")});`;
}

function emitRemake(kind: string, form: Operation): string {
  const values = new Map(fieldsHolding("operand", form).map((field) => [field.name, changed(field)]));
  for (const { name, optional } of fieldsHolding("result", form))
    values.set(name, optional ? "to === none ? null : to" : "to");
  return emitRebuild(kind, form, values.set("span", "span ?? node.span"));
}

function emitRetarget(kind: string, form: Operation): string {
  const values = new Map(targetFields(form).map((field) => [field.name, changed(field)]));
  return values.size > 0 ? emitRebuild(kind, form, values) : "";
}

const emitUnion = (operations: Operations): string =>
  operations.map(([kind, form]) => `forms.${kind}${typeArguments(sortsIn(form).map(() => "unknown"))}`).join(" | ");

/** Undefined for a family in which no operation has a result or an operand. */
export function emitOperands(family: string, forms: ReadonlyMap<string, Form>): string | undefined {
  const operations: Operations = [...forms].flatMap(([kind, form]) => (isOperation(form) ? [[kind, form]] : []));
  if (!operations.some(([, form]) => fieldsOf(form).some(({ of }) => of === "result" || of === "operand"))) return;
  for (const [kind, form] of operations) checkRegisters(kind, form);
  return `import { type BlockId, none, type RegisterId } from "../kit/ids.ts";
import { mapList } from "../kit/node.ts";
import * as forms from "./${family}Forms.ts";

export type Operation = ${emitUnion(operations)};

/** The register that an operation sets, or \`none\`. */
export const resultOf = (node: { readonly kind: string; readonly to?: RegisterId | null }): RegisterId => node.to ?? none;

/** Visits the registers that an operation reads, in the order of its fields. */
export function forEachOperand(node: Operation, visit: (register: RegisterId) => void): void {
  ${emitSwitch(operations, "return;", (_, form) => emitVisits(form))}
}

/** The same operation on other operands, into \`to\` if it has a result. It is the same node if nothing differs. */
export function remake<O extends Operation>(node: O, change: (register: RegisterId) => RegisterId, to: RegisterId, span?: number): O;
export function remake(node: Operation, change: (register: RegisterId) => RegisterId, to: RegisterId, span?: number): Operation {
  ${emitSwitch(operations, "return node;", emitRemake)}
}

const nowhere: readonly BlockId[] = [];

/** The blocks that an operation may jump to, in the order of its fields, with any repeats. */
export function targetsOf(node: Operation): readonly BlockId[] {
  ${emitSwitch(operations, "return nowhere;", (_, form) => emitTargets(form))}
}

/** The same operation, jumping to other blocks. It is the same node if nothing differs. */
export function retarget<O extends Operation>(node: O, change: (block: BlockId) => BlockId): O;
export function retarget(node: Operation, change: (block: BlockId) => BlockId): Operation {
  ${emitSwitch(operations, "return node;", emitRetarget)}
}
`;
}
