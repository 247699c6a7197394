/** A random program of several units that can be edited at random, and what it takes to build it in memory. */
import { createHash } from "node:crypto";
import { Refusal } from "../../../../languages/kit/diagnostics.ts";
import { openSource, warningsOf } from "../../../../tools/index.ts";
import { buildProgram } from "../../build/build.ts";

const units = ["Red", "Green", "Blue"];

/** Each has what a body needs declared, and a statement. `call` is a call of some routine of some unit. */
const pieces = {
  sum: ({ n }) => ["", `Result := Result + ${n} * x + Limit;`],
  call: ({ call }) => ["", `if x > 0 then Inc(Result, ${call});`],
  loop: ({ id, call }) => [`var i${id}: Integer;`, `for i${id} := 1 to x do Table[i${id} and 7] := ${call};`],
  literal: ({ n }) => ["", `WriteLn('text ${n}');`],
  real: ({ n }) => ["", `Result := Round(Double(x) * ${n}.25);`],
  strings: ({ id, n }) => [`var s${id}: string;`, `s${id} := 'text ${n}' + Note; Result := Length(s${id});`],
  raises: () => ["", "if x = 9 then raise TShape.Create;"],
  protected: ({ call }) => ["", `try Result := ${call} finally Inc(Depth) end;`],
  halts: () => ["", "Halt(1);"],
  fields: () => ["", "with TShape.Create do begin Result := Area + side; Free end;"],
  unset: ({ id, call }) => [`var u${id}: Integer;`, `if x > 3 then u${id} := 1 else ${call}; Result := u${id};`],
  asserts: () => ["", "Assert(x >= 0);"],
  line: () => ["", "Inc(Result, {$I %LINENUM%}); WriteLn({$I %DATE%});"],
  defined: () => ["", "{$ifdef FAST} Result := 1; {$else} Dec(Result); {$endif}"],
  included: () => ["", "{$I step.inc}"],
  nested: ({ id, call }) => [`function In${id}: Integer; begin Result := x + ${call} end;`, `Result := In${id};`],
  stops: ({ id }) => [
    `var w${id}: Integer; procedure Stop${id}; noreturn; begin if x > 0 then Halt end;`,
    `if x > 1 then w${id} := 1 else Stop${id}; Result := w${id};`,
  ],
  constant: ({ id, n }) => [`const c${id}: array[0..1] of string = ('a', '${n}');`, `Note := c${id}[x and 1];`],
  record: ({ id, n }) => [`var r${id}: array of record s: string[${n + 1}]; t: string end;`, `SetLength(r${id}, x);`],
  table: () => ["", "Note := Names[Sizes[0] and 1];"],
  sets: ({ n }) => ["", `if x in [${n}, 40..200] then Exit;`],
  generic: ({ n }) => ["", `Result := specialize TBox<${["Byte", "Word"][n % 2]}>.Create.${n < 2 ? "Get" : "Size"};`],
  declaredGeneric: ({ n }) => ["", `Result := TLongBox.Create.${n < 2 ? "Get" : "Size"};`],
  typeInfo: ({ n }) => ["", `Result := PByte(TypeInfo(${["TShape", "TColour"][n % 2]}))^;`],
  resource: () => ["", "Note := PAnsiString(@Greeting)^;"],
  interfaced: ({ id }) => [`var h${id}: IUnknown;`, `h${id} := TInterfacedObject.Create;`],
  codePage: () => ["", "SetCodePage(RawByteString(Note), 1252);"],
  variant: ({ id }) => [`var v${id}: Variant;`, `v${id} := x;`],
  faulty: () => ["", "Result := missing;"],
};

export const validKinds = Object.keys(pieces).filter((kind) => kind !== "faulty");

/** These make the cache do more for the rest of the program's life, so they are drawn less often. */
const rare = ["codePage", "variant", "faulty"];

export class Project {
  shared = {
    limit: 1,
    fields: 0,
    threadvars: 0,
    generic: 0,
    step: 0,
    table: 0,
    day: 0,
    isFast: false,
    isShadowed: false,
  };
  routines = [];
  main = [];
  pieceCount = 0;

  constructor(seed) {
    this.state = seed;
    for (let count = 0; count < 9; count++) this.addRoutine();
    for (const routine of this.routines) routine.pieces = [this.newPiece(false), this.newPiece(false)];
  }

  below(limit) {
    this.state = createHash("md5").update(`${this.state}`).digest().readUInt32LE();
    return this.state % limit;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  addRoutine() {
    const number = this.routines.length;
    const unit = units[number % units.length];
    this.routines.push({ name: `F${number}`, unit, isInline: this.below(2) === 0, gap: 0, pieces: [] });
  }

  newPiece(mayBeRare = this.below(4) === 0) {
    const kinds = Object.keys(pieces).filter((kind) => mayBeRare || !rare.includes(kind));
    return this.pieceOf(this.below(3) === 0 ? "call" : this.pick(kinds));
  }

  pieceOf(kind) {
    const call = `${this.pick(this.routines).name}(x - 1)`;
    return { kind, text: pieces[kind]({ id: this.pieceCount++, n: this.below(4), call }) };
  }

  /** Makes one to three edits, and says what they were. */
  edit() {
    for (const routine of this.routines) routine.pieces = routine.pieces.filter(({ kind }) => kind !== "faulty");
    return Array.from({ length: 1 + (this.below(4) === 0 ? 2 : 0) }, () => this.editOnce()).join(", ");
  }

  editOnce() {
    const routine = this.pick(this.routines);
    const at = this.below(routine.pieces.length + 1);
    const ofBodies = {
      insert: () => routine.pieces.splice(at, 0, this.newPiece()),
      remove: () => routine.pieces.splice(at, 1),
      replace: () => routine.pieces.splice(at, 1, this.newPiece()),
      lines: () => (routine.gap = this.below(4)),
      main: () => this.main.splice(0, 1, this.pick(["WriteLn('text 1');", "\nDepth := 2;", "TLongBox.Create.Get;"])),
    };
    const others = {
      routine: () => this.addRoutine(),
      inlining: () => (routine.isInline = !routine.isInline),
      ...Object.fromEntries(
        Object.entries(this.shared).map(([name, value]) => [
          name,
          () => (this.shared[name] = typeof value === "boolean" ? !value : value + 1),
        ]),
      ),
    };
    const [name, apply] = this.pick(Object.entries(this.below(4) > 0 ? ofBodies : others));
    apply();
    return `${name} at ${routine.name}`;
  }

  baseText(limit) {
    const { fields, threadvars, generic, table } = this.shared;
    const extra = (count, prefix) => Array.from({ length: count }, (_, at) => `${prefix}${at}: Int64;`).join("\n");
    return `unit Base; {$I options.inc}
      interface
      const Limit = ${limit};
      resourcestring Greeting = 'hello';
      type TColour = (Dark, Light);
        TShape = class ${extra(fields, "field")}
          side: Integer; function Area: Integer; virtual; end;
        generic TBox<T> = class item: T; function Get: T; function Size: Integer; end;
        TLongBox = specialize TBox<LongInt>;
      const Names: array[0..1] of string = ('text 1', 'text ${table % 3}'); Sizes: array of Byte = (${table});
      var Table: array[0..7] of Integer; Note: string;
      threadvar ${extra(threadvars, "slot")}
        Depth: Integer;
      implementation
      function TShape.Area: Integer; begin Result := side * side end;
      function TBox.Get: T;
      begin Result := item + ${generic} end;
      function TBox.Size: Integer; begin WriteLn('text 2'); Result := SizeOf(T) end;
      end.`;
  }

  unitText(unit) {
    const own = this.routines.filter((routine) => routine.unit === unit);
    const heading = ({ name, isInline }) => `function ${name}(x: Integer): Integer;${isInline ? " inline;" : ""}`;
    const definition = (routine) => {
      const part = (index) => routine.pieces.map(({ text }) => text[index]).filter(Boolean);
      return ["\n".repeat(routine.gap), heading(routine), ...part(0), "begin", "Result := x;", ...part(1), "end;"];
    };
    const uses = `uses Base, ${units.filter((other) => other !== unit)};`;
    const lines = [`unit ${unit}; {$I options.inc}`, "interface", ...own.map(heading), "implementation", uses];
    return [...lines, ...own.flatMap(definition), "end."].join("\n");
  }

  get texts() {
    const { limit, step, isFast, isShadowed } = this.shared;
    const calls = this.routines.map(({ name }) => `WriteLn(${name}(ParamCount));`);
    return {
      "main.pas": ["{$I options.inc}", `uses Base, ${units};`, "begin", ...this.main, ...calls, "end."].join("\n"),
      "options.inc": `{$mode objfpc}{$H+}{$C+}\n${isFast ? "{$define FAST}" : ""}`,
      "step.inc": `${"\n".repeat(step % 2)}Inc(Result, ${step});`,
      "lib/Base.pas": this.baseText(limit),
      ...(isShadowed ? { "Base.pas": this.baseText(-limit) } : {}),
      ...Object.fromEntries(units.map((unit) => [`${unit}.pas`, this.unitText(unit)])),
    };
  }

  open(settings) {
    return openTexts(this.texts, { unitPaths: ["lib"], ...settings }, `${86_400 * this.shared.day}`);
  }
}

export function openTexts(texts, settings = {}, epoch = "0") {
  const files = { read: (path) => texts[path], list: () => [], variable: () => epoch };
  return openSource(Object.keys(texts)[0], { files, ...settings });
}

export function cacheInMemory() {
  const entries = new Map();
  return {
    digest: (text) => createHash("md5").update(text).digest("base64"),
    load: (key) => entries.get(key) && ((line) => entries.get(key)[line]),
    save: (key, lines) => void entries.set(key, [...lines]),
  };
}

/** All that a user sees of a build, and apart from that how much work it was. */
async function resultOf(build) {
  try {
    const { image, warnings, work } = await build();
    return { seen: { image: createHash("md5").update(image).digest("hex"), warnings }, work };
  } catch (error) {
    if (error instanceof Refusal) return { seen: { refusal: error.message } };
    throw error;
  }
}

/** With the passes alone, as `show` and `verify` run them. */
export const builtPlainly = (start) =>
  resultOf(() => {
    const typed = start.after("elaborate");
    return { warnings: warningsOf(typed), image: typed.image() };
  });

export const builtWith = (start, cache, means = {}) =>
  resultOf(() => buildProgram(start, { openCache: async () => cache, findsWarnings: true, ...means }));
