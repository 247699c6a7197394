/** Changes one instruction of a routine in any language, as a slip in a pass would. Most of the results are well typed. */
import { grammars } from "../../../languages/grammars.ts";
import { formsOf } from "../../../languages/kit/define.ts";
import { fieldsOf, type ParsedField } from "../../../languages/kit/fields.ts";
import type { Node } from "../../../languages/kit/node.ts";
import type { Dice } from "../../generator/dice.ts";

interface Site {
  readonly node: ReturnType<typeof JSON.parse>;
  readonly field: ParsedField;
  /** The routine with another node in place of this one. */
  replacedBy(node: object): Node;
}

const editable = ["operand", "register", "integer", "real", "int", "block", "label", "slot", "symbol", "boolean"];

const isCode = ({ of, many }: ParsedField) => many && (of === "Instruction" || of === "Statement");

/** By form and field, so that rare instructions are changed as often as common ones. */
function sitesIn(routine: Node, language: string): Site[][] {
  const fields = new Map([...formsOf(grammars.get(language))].map(([kind, { form }]) => [kind, fieldsOf(form)]));
  const groups = new Map<ParsedField, Site[]>();
  function visit(node, replacedBy: Site["replacedBy"]) {
    for (const field of fields.get(node.kind)) {
      const value = node[field.name];
      if (value === null || value.length === 0) continue;
      const isHeading = node === routine || node.kind === "Slot" || field.name === "depth";
      if (isCode(field) || (!isHeading && (field.holds === "word" || editable.includes(field.of))))
        groups.set(field, [...(groups.get(field) ?? []), { node, field, replacedBy }]);
      if (field.holds !== "node") continue;
      const holding = (other) => replacedBy({ ...node, [field.name]: other });
      if (!field.many) visit(value, holding);
      else for (const [at, child] of value.entries()) visit(child, (other) => holding(value.with(at, other)));
    }
  }
  visit(routine, (other) => other as Node);
  return [...groups.values()];
}

function otherValue(dice: Dice, { node, field }: Site, old, routine, sites: readonly Site[]) {
  if (field.holds === "word") return dice.pick(field.words);
  if (field.of === "boolean") return !old;
  if (field.of === "real") return dice.pick([0, "-0", 1, -old, 2 * old].filter((each) => !Number.isNaN(each)));
  if (field.of === "int") return old + dice.pick([-8, -4, -2, -1, 1, 2, 4, 8]);
  if (field.of === "integer") {
    const value = dice.pick([
      BigInt(old) + 1n,
      BigInt(old) - 1n,
      -BigInt(old),
      BigInt(old) ^ (1n << BigInt(dice.below(32))),
    ]);
    return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
  }
  // Something that is used nearby is likeliest to be set, and of the right type.
  const types = routine.registerTypes ?? routine.localTypes;
  const isRegister = field.of === "operand" || field.of === "register";
  const others = sites
    .filter((site) => site.field.of === field.of && (!isRegister || types || site.node.type === node.type))
    .toSorted((a, b) => Math.abs(a.node.span - node.span) - Math.abs(b.node.span - node.span))
    .flatMap((site) => site.node[site.field.name])
    .filter((other) => other !== old && (!isRegister || types?.[other] === types?.[old]));
  return dice.pick([...new Set(others)].slice(0, 6)) ?? old;
}

function otherCode(dice: Dice, code: readonly Node[]) {
  const [from, to] = [dice.below(code.length), dice.below(code.length)];
  const near = Math.max(0, from + dice.pick([-2, -1, -1, 1, 1, 2]));
  return dice.either(
    () => code.toSpliced(from, 1),
    () => code.toSpliced(from, 1).toSpliced(near, 0, code[from]),
    () => code.toSpliced(from, 1).toSpliced(to, 0, code[from]),
    () => code.toSpliced(to, 0, code[from]),
  );
}

const exchangeable = [
  ["left", "right"],
  ["whenTrue", "whenFalse"],
];

export function withSlip(routine: Node, language: string, dice: Dice) {
  const groups = sitesIn(routine, language);
  if (groups.length === 0) return undefined;
  // Lists of code are one field, but stand for deleting, moving and duplicating.
  const code = groups.filter(([{ field }]) => isCode(field));
  const site = dice.pick(dice.pick(code.length > 0 && dice.percent(25) ? code : groups));
  const { node, field, replacedBy } = site;
  const old = node[field.name];
  const [first, second] = exchangeable.find((pair) => pair.every((name) => name in node)) ?? [];
  if (first && dice.percent(15))
    return {
      slip: `${node.kind}: exchanged`,
      routine: replacedBy({ ...node, [first]: node[second], [second]: node[first] }),
    };
  const other = (each) => otherValue(dice, site, each, routine, groups.flat());
  const at = field.many ? dice.below(old.length) : 0;
  const value = isCode(field) ? otherCode(dice, old) : field.many ? old.with(at, other(old[at])) : other(old);
  return { slip: `${node.kind}.${field.name}`, routine: replacedBy({ ...node, [field.name]: value }) };
}
