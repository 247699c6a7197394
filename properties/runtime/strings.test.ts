/** The runtime's string operations, in each encoding, against arrays of numbers. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answers, fewRuns, linesOf, runnableTargets } from "./testing/driver.ts";

const longest = 200;

// Few elements, so that searches succeed. The wide ones differ in one byte only, and order differently by bytes.
const kinds = [
  { subject: "AnsiText", width: 1, elements: [0, 97, 98, 127, 128, 255] },
  { subject: "Utf8Text", width: 1, elements: [0, 97, 98, 127, 0xc3, 0xa9] },
  { subject: "UnicodeText", width: 2, elements: [0, 97, 1, 0xff, 0x100, 0x6100, 0xd83d] },
  { subject: "UText", width: 4, elements: [0, 97, 1, 0xff, 0x100, 0x10000, 0x10ffff] },
];

function compared(a, b) {
  const at = a.findIndex((element, index) => element !== b[index]);
  return at < 0 || at === b.length ? a.length - b.length : a[at] - b[at];
}

function found(part, whole, from) {
  const isAt = (_, at) => at + 1 >= from && part.every((element, index) => whole[at + index] === element);
  return part.length === 0 || from < 1 ? 0 : whole.findIndex(isAt) + 1;
}

/** What each command makes of its target `t`, given its source `s`; or, as text, its answer. */
const model = {
  Spell: ({ text }) => text,
  Share: ({ s }) => s,
  Join: ({ t, s }) => [...s, ...t],
  Add: ({ t, s }) => [...t, ...s],
  AddElement: ({ t, y }) => [...t, y],
  Put: ({ t, s, x }) => t.toSpliced(Math.max(x, 1) - 1, 0, ...s),
  Remove: ({ t, x, y }) => (x < 1 ? t : t.toSpliced(x - 1, y)),
  Part: ({ s, x, y }) => s.slice(Math.max(x, 1) - 1).slice(0, Math.max(y, 0)),
  Resize: ({ t, x, y }) => Array.from({ length: x }, (_, at) => t[at] ?? y),
  Poke: ({ t, x, y }) => (t.length > 0 ? t.with(x % t.length, y) : t),
  Order: ({ t, s }) => [-1, 0, 1].map((sign) => Number(Math.sign(compared(t, s)) === sign)).join(""),
  Search: ({ t, s, x }) => `${found(s, t, x)}`,
};

function scripts({ elements }) {
  const [variable, element] = [fc.nat(2), fc.constantFrom(...elements)];
  const extreme = fc.constantFrom(-(2 ** 62), 2 ** 31, 2 ** 32 + 1, 2 ** 62);
  const position = fc.oneof({ arbitrary: fc.integer({ min: -1, max: 12 }), weight: 6 }, fc.nat(longest), extreme);
  const command = (names, fields) =>
    fc.record({ name: fc.constantFrom(...names), target: variable, source: variable, ...fields });
  const commands = fc.oneof(
    command(["Spell"], { text: fc.array(element, { maxLength: 6 }) }),
    command(["Share", "Share", "Join", "Add", "Order"], {}),
    command(["Put", "Remove", "Part"], { x: position, y: position }),
    command(["Search"], { x: fc.integer({ min: -1, max: 12 }) }),
    command(["AddElement", "Resize", "Poke"], { x: fc.integer({ min: 0, max: 70 }), y: element }),
  );
  return fc.array(commands, { maxLength: 1000, size: "max" });
}

const spelled = ({ name, target, source, text = [], x = text.length, y = 0 }) =>
  [name, target, source, BigInt(x), BigInt(y), ...text].join(" ");

function expected(script, width) {
  const strings = [[], [], []];
  const shown = (text) => {
    const stored = text.length > 0 ? `${text.join(" ")} 0 width ${width}` : "width 1";
    return ` [${stored} ascii ${Number(text.every((element) => element < 128))} uncounted 0]`;
  };
  return script.map((command) => {
    const result = model[command.name]({ ...command, t: strings[command.target], s: strings[command.source] });
    if (typeof result !== "string") strings[command.target] = result.slice(0, longest);
    return (typeof result === "string" ? result : "") + strings.map(shown).join("");
  });
}

const agreesWithModel = (target, kind, mutant?: string) =>
  fc.property(scripts(kind), (script) => {
    expect(linesOf(answers(target, kind.subject, script.map(spelled), mutant))).toEqual(expected(script, kind.width));
  });

describe.each(runnableTargets)("on %s", (target) => {
  test.each(kinds)("operations on $subject agree with the model", (kind) => {
    fc.assert(agreesWithModel(target, kind), fewRuns);
  });

  test.each(["ascii-by-byte-or", "copy-index-ignores-width"])("the model catches %s", (mutant) => {
    const { errorInstance } = fc.check(agreesWithModel(target, kinds[2], mutant), { ...fewRuns, endOnFailure: true });
    expect(errorInstance).toMatchObject({ name: "AssertionError" });
  });
});
