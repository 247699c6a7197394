/**
 * Random Modula-2 programs that end, print what they compute, and mean the same to gm2. They avoid what gm2 12 gets
 * wrong: ORD of a condition, `Insert`, and `Delete` at 0.
 */
import { Dice } from "../dice.ts";
import { indented, type Lines } from "../text.ts";
import { headings } from "./dialects.ts";
import { block, type Setting, show } from "./statements.ts";
import { colours, constant, type Dialect, type Procedure, table, type Variable, value, valueTypes } from "./values.ts";

const distinctTypes = [...new Set(valueTypes)];

const preamble: Lines = [
  `TYPE Colour = (${colours.join(", ")}); List = POINTER TO Node; Node = RECORD key: INTEGER; next: List END;`,
  "VAR list, node: List; text: ARRAY [0..19] OF CHAR; total: INTEGER;",
  ...distinctTypes.map((type) => `  ${table.of(type)}: ARRAY [${table.low}..${table.high}] OF ${type};`),
  "PROCEDURE ShowINTEGER(x: INTEGER); BEGIN WriteInt(x, 1); WriteLn END ShowINTEGER;",
  "PROCEDURE ShowCARDINAL(x: CARDINAL); BEGIN WriteCard(x, 3); WriteLn END ShowCARDINAL;",
  "PROCEDURE ShowBOOLEAN(x: BOOLEAN); BEGIN IF x THEN Write('T') ELSE Write('F') END END ShowBOOLEAN;",
  "PROCEDURE ShowCHAR(x: CHAR); BEGIN Write(x) END ShowCHAR;",
  "PROCEDURE ShowColour(x: Colour); BEGIN ShowCARDINAL(ORD(x)) END ShowColour;",
  "PROCEDURE ShowBITSET(x: BITSET); BEGIN ShowCARDINAL(CARDINAL(x)) END ShowBITSET;",
  "PROCEDURE ShowREAL(x: REAL); BEGIN ShowINTEGER(TRUNC(x * 1024.0)) END ShowREAL;",
  "PROCEDURE Bump(by: INTEGER): INTEGER; BEGIN INC(total, by); RETURN by END Bump;",
  "PROCEDURE Weighted(all: ARRAY OF INTEGER): INTEGER; VAR at: CARDINAL;",
  "BEGIN FOR at := 1 TO HIGH(all) DO all[0] := all[0] * 2 + all[at] END; RETURN all[0] END Weighted;",
];

const declared = (variables: readonly Variable[], counters: readonly string[]): string =>
  `VAR ${variables.map(({ name, type }) => `${name}: ${type}; `).join("")}${counters.join(", ")}: INTEGER;`;

const initial = (dice: Dice, variables: readonly Variable[]): string =>
  variables.map(({ name, type }) => `${name} := ${constant(dice, type)};`).join(" ");

/** A procedure, perhaps with another inside it that sees its variables. */
function procedure(outer: Setting, name: string, mayNest: boolean): [Procedure, Lines] {
  const { dice } = outer;
  const result = !outer.hasEffects || dice.percent(50) ? dice.pick(valueTypes) : undefined;
  const variable = (stem: string, index: number): Variable => ({
    name: `${stem}${index}${name}`,
    type: dice.pick(valueTypes),
  });
  const parameters = dice.several(1, 3, (index) => ({ ...variable("p", index), isVar: !result && dice.percent(40) }));
  const locals = dice.several(1, 2, (index) => variable("v", index));
  const own: Setting = {
    ...outer,
    readable: [...outer.readable, ...parameters, ...parameters, ...locals],
    writable: [...(result ? [] : outer.writable), ...parameters, ...locals],
    hasEffects: !result,
    counters: [`i${name}`],
  };
  const [nested, nestedLines] = mayNest && dice.percent(30) ? procedure(own, `${name}Inner`, false) : [undefined, []];
  // It calls few others, so that no run is long.
  const inside = { ...own, procedures: nested ? [nested] : own.procedures.slice(0, 1) };
  const list = parameters.map((each) => `${each.isVar ? "VAR " : ""}${each.name}: ${each.type}`).join("; ");
  const body = [initial(dice, locals), ...block(inside, 3), ...(result ? [`RETURN ${value(inside, result, 2)}`] : [])];
  const lines = [
    `PROCEDURE ${name}(${list})${result ? `: ${result}` : ""};`,
    declared(locals, own.counters),
    ...indented(nestedLines),
    "BEGIN",
    ...indented(body),
    `END ${name};`,
  ];
  return [{ name, parameters, result }, lines];
}

export function generateModula(seed: number, dialect: Dialect = "pim"): string {
  const dice = new Dice(seed);
  const globals = [...distinctTypes, ...valueTypes].map((type, index) => ({ name: `g${index}`, type }));
  const procedures: Procedure[] = [];
  const main: Setting = {
    dice,
    dialect,
    readable: globals,
    writable: globals,
    procedures,
    hasEffects: true,
    counters: ["i", "j"],
  };
  const declarations = dice.several(1, 4, (index) => {
    const [made, lines] = procedure(main, `Proc${index}`, true);
    procedures.push(made);
    return lines;
  });
  const tables = distinctTypes.map((type) => `${table.of(type)}[i] := ${constant(dice, type)}`);
  const body = [
    `list := NIL; total := 0; ${initial(dice, globals)}`,
    `FOR i := ${table.low} TO ${table.high} DO ${tables.join("; ")} END;`,
    ...block(main, 10),
  ];
  return [
    ...headings[dialect](dice),
    ...preamble,
    declared(globals, main.counters),
    ...declarations.flat(),
    "BEGIN",
    ...indented(body),
    ...(dialect === "iso" ? ["FINALLY"] : []),
    ...indented([globals.map(({ name, type }) => show(type, name)).join(" ")]),
    "END generated.",
    "",
  ].join("\n");
}
