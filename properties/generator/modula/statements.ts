/** Statements of Modula-2. Every loop counts its rounds in a variable that its body cannot change. */
import { indented, type Lines } from "../text.ts";
import { colours, constant, element, type Sight, table, type ValueType, value, valueTypes, varying } from "./values.ts";

export interface Setting extends Sight {
  /** False in a function, which may neither print nor change a global. */
  readonly hasEffects: boolean;
  /** The loop counters that are still free, which also bound the nesting. */
  readonly counters: readonly string[];
}

type Rule = (setting: Setting) => Lines | undefined;

export const show = (type: ValueType, text: string): string => `Show${type}(${text});`;

function assign(setting: Setting): Lines {
  const { dice, writable, hasEffects } = setting;
  const { name, type } = dice.pick(writable);
  const target = hasEffects && dice.percent(25) ? element(setting, type, 1) : name;
  return [`${target} := ${value(setting, type, 3)};`, ...(hasEffects && target === name ? [show(type, name)] : [])];
}

function step(setting: Setting): Lines | undefined {
  const { dice, writable } = setting;
  const { name, type } = dice.pick(writable);
  if (type === "BITSET") return [`${dice.pick(["INCL", "EXCL"])}(${name}, ${varying(setting, "CARDINAL", 1)} MOD 32);`];
  if (type === "Colour") return [`IF ${name} < MAX(Colour) THEN INC(${name}) ELSE DEC(${name}, 2) END;`];
  return type === "INTEGER" ? [`${dice.pick(["INC", "DEC"])}(${name}${dice.pick(["", ", 3"])});`] : undefined;
}

const inner = (setting: Setting): Lines => indented(block({ ...setting, counters: setting.counters.slice(1) }, 2));

function choose(setting: Setting): Lines {
  const { dice } = setting;
  const arm = (word: string): Lines => [`${word} ${varying(setting, "BOOLEAN", 2)} THEN`, ...inner(setting)];
  const otherwise = dice.percent(50) ? ["ELSE", ...inner(setting)] : [];
  return [...arm("IF"), ...(dice.percent(30) ? arm("ELSIF") : []), ...otherwise, "END;"];
}

function select(setting: Setting): Lines {
  const [type, labels] = setting.dice.pick<[ValueType, string[]]>([
    ["Colour", [colours[0], `${colours[1]}, ${colours[3]}`]],
    ["CARDINAL", ["0, 2..99", "100..500"]],
    ["CHAR", ["'a'..'z'", "'0'..'9', 'Q'"]],
  ]);
  const arms = labels.flatMap((label, index) => [`${index > 0 ? "| " : ""}${label}:`, ...inner(setting)]);
  return [`CASE ${varying(setting, type, 1)} OF`, ...arms, "ELSE", ...inner(setting), "END;"];
}

function repeat(setting: Setting): Lines {
  const { dice, counters, readable } = setting;
  const [counter] = counters;
  const body = inner({ ...setting, readable: [...readable, { name: counter, type: "INTEGER" }] });
  const [first, by] = [dice.between(-3, 3), dice.pick([1, 2, -1, -3])];
  const done = `(${counter} >= 3) OR ${varying(setting, "BOOLEAN", 1)}`;
  return dice.pick([
    [`FOR ${counter} := ${first} TO ${first + dice.between(0, 5) * Math.sign(by)} BY ${by} DO`, ...body, "END;"],
    [`${counter} := 0; WHILE NOT (${done}) DO INC(${counter});`, ...body, "END;"],
    [`${counter} := 0; REPEAT INC(${counter});`, ...body, `UNTIL ${done};`],
    [`${counter} := 0; LOOP INC(${counter});`, ...body, `IF ${done} THEN EXIT END END;`],
  ]);
}

function perform(setting: Setting): Lines | undefined {
  const { dice, writable } = setting;
  const callable = setting.procedures.filter(({ result }) => !result);
  if (callable.length === 0) return undefined;
  const { name, parameters } = dice.pick(callable);
  const args = parameters.map(({ type, isVar }) =>
    isVar ? dice.pick(writable.filter((each) => each.type === type)).name : value(setting, type, 2),
  );
  return [`${name}(${args.join(", ")});`];
}

function editText(setting: Setting): Lines {
  const { dice, dialect } = setting;
  const start = dice.pick(["abcdef", "Modula-2"]);
  const [assign, append, length] =
    dialect === "pim"
      ? [`Assign(text, "${start}")`, `ConCat(text, "end", text)`, "Length"]
      : [`Assign("${start}", text)`, `Append("the" + "end", text)`, "LENGTH"];
  const edit = dice.pick([`Delete(text, ${varying(setting, "CARDINAL", 1)} MOD 4 + 1, 2)`, append]);
  return [`${assign}; ${edit}; WriteString(text); ShowCARDINAL(${length}(text));`];
}

/** gm2 12 takes only constants as an array's components, and also plain variables as a record's. */
function construct(setting: Setting): Lines | undefined {
  if (setting.dialect !== "iso") return undefined;
  const component = (): string => constant(setting.dice, "INTEGER");
  return setting.dice.pick([
    [`row := Row{${setting.dice.several(5, 5, component).join(", ")}};`, show("INTEGER", "Weighted(row)")],
    [`NEW(node); node^ := Node{${varying(setting, "INTEGER", 0)}, list}; list := node;`],
  ]);
}

/** What the module's own declarations offer: a list of records, an open array, strings and a function with an effect. */
function structured(setting: Setting): Lines {
  const { dice } = setting;
  const number = value(setting, "INTEGER", 2);
  return dice.pick([
    [`NEW(node); WITH node^ DO key := ${number}; next := list END; list := node;`],
    ["IF list # NIL THEN node := list; list := node^.next; ShowINTEGER(node^.key); DISPOSE(node) END;"],
    [show("INTEGER", `Weighted(${table.of("INTEGER")})`)],
    editText(setting),
    [
      dice.pick(["INC(total, Bump(3));", "total := total + Bump(2);", "total := Bump(1) - total;"]),
      show("INTEGER", "total"),
    ],
  ]);
}

function write(setting: Setting): Lines {
  const type = setting.dice.pick(valueTypes);
  return [show(type, varying(setting, type, 3))];
}

export function block(setting: Setting, most: number): Lines {
  const { dice, hasEffects, counters } = setting;
  const rules: Rule[] = [
    ...[assign, assign, step],
    ...(counters.length > 0 ? [choose, select, repeat, repeat] : []),
    ...(hasEffects ? [write, perform, perform, structured, construct] : []),
  ];
  return dice.several(Math.ceil(most / 2), most, () => dice.firstOf(rules, (rule) => rule(setting)) ?? []).flat();
}
