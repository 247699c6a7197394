import { expect, test } from "vitest";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { Dice } from "../../../properties/generator/dice.ts";
import {
  analyse,
  Copy,
  constructSsa,
  Editor,
  inputFrom,
  mapRoutines,
  phisOf,
  successorsOf,
} from "../../../tools/graph.ts";
import { evaluate, generate, openText, show } from "../../../tools/index.ts";
import { languageBreach } from "../../driver/checking.ts";
import { Compilation } from "../../driver/compilation.ts";
import { stageFromText } from "../testing/text.ts";

/** The stage with each routine changed, which must leave it well formed. */
function changed(stage: Compilation, change) {
  const after = new Compilation(stage.plan, mapRoutines(stage.program, change), stage.done);
  expect(languageBreach(after)).toBeUndefined();
  return after;
}

const edited = (text: string, edit, finish = (routine) => routine) =>
  show(
    changed(stageFromText(text), (routine) => {
      const editor = new Editor(routine);
      edit(editor, routine);
      return finish(editor.finish());
    }),
  );

const diamond = `routine F(x: i32, y: i32): i32
b0:
  if x < y goto b1 else b2
b1:
  z: i32 := x + y
  goto b2
b2:
  r: i32 := phi(b0: x, b1: z)
  return r
`;

test("a routine that is not edited is the same object", () => {
  const [routine] = stageFromText(diamond).program.definitions;
  expect(new Editor(routine).finish()).toBe(routine);
});

test("a removed edge takes its phi inputs with it, and the blocks that only it led to", () => {
  expect(edited(diamond, (editor) => editor.removeEdge(0, 2))).toMatch(/b0:\n {2}goto b1\n.*phi\(b1: z\)/s);
  expect(edited(diamond, (editor) => editor.removeEdge(0, 1))).toMatch(/goto b1\nb1:\n {2}r: i32 := phi\(b0: x\)/);
  expect(edited(diamond, (editor) => editor.removeEdge(1, 2))).toMatch(/unreachable\n.*phi\(b0: x\)/s);
});

test("a switch keeps its other cases", () => {
  const text =
    "routine F(x: i32): i32\nb0:\n  switch x goto b1, b2, b3\nb1:\n  return 1\nb2:\n  goto b3\nb3:\n  r: i32 := phi(b0: 3, b2: 2)\n  return r\n";
  expect(edited(text, (editor) => editor.removeEdge(0, 3))).toMatch(/switch x goto b1, b2, b1\n.*phi\(b2: 2\)/s);
});

test("uses are replaced through chains, in phis and endings too, and constants are wrapped", () => {
  const listing = edited(diamond, (editor, { parameters: [x, y] }) => {
    editor.replaceUses(x, y);
    editor.replaceUses(y, x);
    editor.replaceUses(y, editor.integer("i32", 2n ** 32n - 1n));
  });
  expect(listing).toMatch(/if -1 < -1 .* := -1 \+ -1\n.*phi\(b0: -1, b1: z\)/s);
});

test("a new edge gives each phi an input", () => {
  const listing = edited(diamond, (editor) => {
    const added = editor.addBlock([], ssa.Jump(2), () => editor.integer("i32", 7));
    editor.setEnd(1, ssa.Jump(added));
  });
  expect(listing).toContain("phi(b0: x, b2: 7)");
});

test("copies into a variable become phis", () => {
  const listing = edited(
    diamond,
    (editor, { parameters: [x, y] }) => {
      const variable = editor.fresh("i32", "v");
      editor.append(0, [Copy(variable, y)]);
      editor.append(1, [Copy(variable, x)]);
      editor.setEnd(2, ssa.Return(variable));
    },
    constructSsa,
  );
  expect(listing).toMatch(/(v\S*): i32 := phi\(b0: y, b1: x\)\n {2}return \1/);
});

test.each([
  [(editor) => editor.removeEdge(2, 1), "no edge from block 2 to block 1"],
  [(editor) => editor.splitEdge(1, 1), "no edge from block 1 to block 1"],
  [(editor) => editor.splitBlock(2, 0), "before a phi"],
  [(editor) => editor.addBlock([], ssa.Jump(2)), "needs an input for each"],
  [(editor) => editor.integer("f64", 1), "no type of integers"],
])("an edit that makes no sense is refused: %#", (edit, message) => {
  expect(() => edited(diamond, edit)).toThrow(message);
});

test.each([1, 2, 3, 4])("edits of edges, made at random, keep the meaning of program %i", (seed) => {
  const dice = new Dice(seed);
  const before = openText(generate(seed, { pass: "convert-to-ssa" })).after("convert-to-ssa");
  const after = changed(before, (routine) => {
    const [editor, { loops, entriesOf }] = [new Editor(routine), analyse(routine)];
    for (const header of loops.headers) {
      const preheader = editor.insertBeforeLoop(header, entriesOf(header));
      expect(editor.blocks[preheader].end).toMatchObject({ kind: "Jump", target: header });
    }
    for (let round = 0; round < 12; round++) {
      const block = dice.below(editor.blocks.length);
      const { body, end } = editor.blocks[block];
      const target = dice.pick([undefined, ...successorsOf(end)]);
      if (target === undefined)
        editor.splitBlock(block, dice.between(phisOf(editor.blocks[block]).length, body.length));
      else if (end.kind !== "Jump") editor.splitEdge(block, target);
      else editor.setEnd(block, ssa.Jump(editor.addBlock([], end, (phi) => inputFrom(phi, block))));
    }
    return editor.finish();
  });
  expect(show(after).length).toBeGreaterThan(show(before).length);
  const [{ stdout, ending }, actual] = [before, after].map((stage) => evaluate(stage));
  expect(actual).toMatchObject({ stdout, ending });
});
