/** Random changes to a program of any language, made from its grammar, so that most of them still fit its schema. */
import { grammars } from "../../languages/grammars.ts";
import { formsOf } from "../../languages/kit/define.ts";
import { Refusal } from "../../languages/kit/diagnostics.ts";
import { fieldsOf, type ParsedField } from "../../languages/kit/fields.ts";
import type { Node } from "../../languages/kit/node.ts";
import { languageBreach } from "../../passes/driver/checking.ts";
import { Compilation } from "../../passes/driver/compilation.ts";
import { schemaFault } from "../../passes/driver/schemas.ts";
import type { Dice } from "../generator/dice.ts";
import { guaranteeBreach } from "../invariants/index.ts";

interface Site {
  readonly node: Record<string, unknown>;
  readonly field: ParsedField;
  /** The program with another value in the field. */
  replacedBy(value: unknown): Node;
}

const oddNumbers = [0, 1, -1, 3, 31, 64, 256, 2 ** 30, 2 ** 31, -(2 ** 31) - 1, 2 ** 32, 2 ** 53];
const oddIntegers = [...oddNumbers, "0", "7", "4294967295", "18446744073709551615", "1".repeat(30)];

/** Every field of every node, grouped by form, so that rare forms are edited as often as common ones. */
function sitesIn(program: Node, language: string): Site[][] {
  const forms = [...formsOf(grammars.get(language))];
  const fields = new Map(forms.map(([kind, { form }]) => [kind, fieldsOf(form)]));
  const groups = new Map<ParsedField, Site[]>();
  function visit(node, programWith: (node) => Node) {
    for (const field of fields.get(node.kind)) {
      const value = node[field.name];
      const replacedBy = (other) => programWith({ ...node, [field.name]: other });
      // Most names are only for people to read.
      if (field.of !== "string" || field.name !== "name") {
        if (!groups.has(field)) groups.set(field, []);
        groups.get(field).push({ node, field, replacedBy });
      }
      if (field.holds !== "node" || value === null) continue;
      if (!field.many) visit(value, replacedBy);
      else for (const [at, child] of value.entries()) visit(child, (other) => replacedBy(value.with(at, other)));
    }
  }
  visit(program, (other) => other);
  return [...groups.values()];
}

/** A value for one element of a field: an odd one, or one that the program has elsewhere. */
function otherValue(dice: Dice, { of, holds, words }: ParsedField, old, groups: readonly Site[][]) {
  if (holds === "word") return dice.pick(words);
  if (of === "boolean") return !old;
  if (of === "integer") return dice.pick(oddIntegers);
  if (of === "int") return dice.percent(30) ? old + 1 : dice.pick(oddNumbers);
  if (of === "real") return dice.pick([0.1, 1e300, "NaN"]);
  if (of === "bytes" || of === "string") return dice.pick(["", `${old}x`, String(old).slice(1)]);
  if (of === "symbol" && dice.percent(20)) return "nowhere";
  if (typeof old === "number" && dice.percent(50)) return dice.between(0, old + 2);
  const alike = groups.filter(([{ field }]) => field.of === of);
  const { node, field } = dice.pick(dice.pick(alike));
  const found = [node[field.name] ?? []].flat();
  return found.length > 0 ? dice.pick(found) : old;
}

function otherList(dice: Dice, list: unknown[], other: (old) => unknown) {
  const at = dice.between(0, Math.max(list.length - 1, 0));
  const ways = [() => [], () => list.toSpliced(at, 1), () => list.toSpliced(at, 0, other(list[at]))];
  const changes = [
    () => list.with(at, other(list[at])),
    () => list.toSpliced(at, 0, list[at]),
    () => list.toReversed(),
  ];
  return dice.pick(list.length > 0 ? [...ways, ...changes] : ways)();
}

/** Tries some changes of one field each, and gives those that fit the schema, with their descriptions. */
export function* randomEdits(stage: Compilation, dice: Dice, attempts: number) {
  const language = stage.builtInLanguage.name;
  const groups = sitesIn(stage.program, language);
  for (let attempt = 0; attempt < attempts; attempt++) {
    const { node, field, replacedBy } = dice.pick(dice.pick(groups));
    const other = (old) => otherValue(dice, field, old, groups);
    const old = node[field.name];
    const value = field.many ? otherList(dice, old, other) : field.optional && dice.percent(30) ? null : other(old);
    const [from, to] = [old, value].map((each) => JSON.stringify(each));
    const program = replacedBy(value);
    if (from === to || schemaFault(language, program)) continue;
    const edit = `${language}: ${node.kind}.${field.name}: ${from.slice(0, 200)} => ${to.slice(0, 200)}`;
    yield { stage: new Compilation(stage.plan, program, stage.done), edit };
  }
}

/** What goes wrong in the passes after a stage, up to the last that is named. A clear refusal is not a fault. */
export function laterFault(start: Compilation, lastPass?: string): string | undefined {
  for (let before = start; !before.isFinished && before.pass?.name !== lastPass; ) {
    try {
      const after = before.next();
      const misfit = schemaFault(after.builtInLanguage.name, after.program);
      const fault = misfit ?? (languageBreach(after) ?? guaranteeBreach(before, after))?.message;
      if (fault) return `${after.pass?.name}: ${fault}`;
      before = after;
    } catch (error) {
      return error instanceof Refusal ? undefined : `after ${before.pass?.name}: ${error}`;
    }
  }
  return undefined;
}
