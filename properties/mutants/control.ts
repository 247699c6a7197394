/** Faults in lowering statements. */
import { Assign, Break, ByValue, Local, Loop, Variable } from "../../languages/generated/AnyTree.ts";
import { expandIo } from "../../passes/tree/desugar/expand-io.ts";
import { expandLifecycles } from "../../passes/tree/desugar/expand-lifecycles.ts";
import { lowerCase } from "../../passes/tree/desugar/lower-case.ts";
import { lowerClasses } from "../../passes/tree/desugar/lower-classes.ts";
import { lowerFor } from "../../passes/tree/desugar/lower-for.ts";
import { lowerHandlers } from "../../passes/tree/desugar/lower-handlers.ts";
import { lowerLoops } from "../../passes/tree/desugar/lower-loops.ts";
import { lowerOpenArrays } from "../../passes/tree/desugar/lower-open-arrays.ts";
import { removeWith } from "../../passes/tree/desugar/remove-with.ts";
import { block, bool, load } from "../../passes/tree/kit/build.ts";
import type { Mutant } from "./mutant.ts";
import { edited, mutant } from "./trees.ts";

export const controlMutants: readonly Mutant[] = [
  mutant({
    name: "with-copies-record",
    of: removeWith,
    summary: "`with` opens a copy of the record, so what its body writes is lost.",
    input: {
      Routine(routine) {
        const locals = [...routine.locals];
        const body = edited(routine.body, {
          With(opened) {
            const { type } = opened.place;
            const copy = Local(locals.push(Variable("copy", type)) - 1, type);
            return block(Assign(load(opened.place), copy), { ...opened, place: copy });
          },
        });
        return { ...routine, locals, body };
      },
    },
  }),
  mutant({
    name: "first-handler-takes-all",
    of: lowerHandlers,
    summary: "A handler's class is not tested, so the first handler takes every exception.",
    input: { Handler: (handler) => ({ ...handler, catching: null }) },
  }),
  mutant({
    name: "instance-never-freed",
    of: expandLifecycles,
    summary: "An instance is not freed after its destructor.",
    output: {
      Evaluate: ({ value }) =>
        value.kind === "Call" &&
        value.callee.kind === "Direct" &&
        value.callee.name === "System.ObjectDestroyed" &&
        block(),
    },
  }),
  mutant({
    name: "destructor-skipped",
    of: lowerClasses,
    summary: "A class's table keeps TObject's destructor in place of its own.",
    input: {
      ClassTable: (table) => ({
        ...table,
        methods: table.methods.map((method) => (method.endsWith(".Destroy") ? "System.TObject.Destroy" : method)),
      }),
    },
  }),
  mutant({
    name: "class-parent-is-root",
    of: lowerClasses,
    summary: "Every class's table names TObject as its parent, so `is` and handlers miss the classes between.",
    input: { ClassTable: (table) => table.parent !== null && { ...table, parent: "System.TObject" } },
  }),
  mutant({
    name: "for-skips-entry-test",
    of: lowerFor,
    summary: "A `for` over an empty range runs once.",
    output: {
      If: (test, { cameFrom }) =>
        test.condition.kind === "Compare" && (cameFrom(test, "For") || cameFrom(test, "ForIn")) && test.whenTrue,
    },
  }),
  mutant({
    name: "for-counter-stands-still",
    of: lowerFor,
    summary: "A `for` starts at its first value and never steps, so one of several rounds hangs.",
    output: {
      Assign: ({ value, ...step }, { cameFrom }) =>
        value.kind === "Binary" && cameFrom(value, "For") && { ...step, value: value.left },
    },
  }),
  mutant({
    name: "loop-never-repeats",
    of: lowerLoops,
    summary: "A loop's body is not followed by the jump back to its start.",
    output: { Loop: ({ body }) => body },
  }),
  mutant({
    name: "loop-exit-spins",
    of: lowerLoops,
    summary: "Where a `while` or `repeat` should be left, an empty loop is entered: the program hangs.",
    output: {
      Leave: (leave, { cameFrom }) => (cameFrom(leave, "While") || cameFrom(leave, "Repeat")) && Loop(block()),
    },
  }),
  mutant({
    name: "continue-as-break",
    of: lowerLoops,
    summary: "Continue leaves the loop, not the round.",
    input: { Continue: () => Break() },
  }),
  mutant({
    name: "case-else-dropped",
    of: lowerCase,
    summary: "A selector that matches no label goes past the `else` part.",
    input: { Case: (choice) => ({ ...choice, otherwise: null }) },
  }),
  mutant({
    name: "case-falls-through",
    of: lowerCase,
    summary: "An arm that is reached by a jump runs on into the next.",
    output: { Leave: (leave, { cameFrom }) => cameFrom(leave, "Case") && block() },
  }),
  mutant({
    name: "out-elements-kept",
    of: lowerOpenArrays,
    summary: "An `out` open array is passed like a `var` one, with its managed elements as they were.",
    input: { OutElements: ({ elements }) => elements },
  }),
  mutant({
    name: "write-width-ignored",
    of: expandIo,
    summary: "An item's width is not passed to the runtime.",
    input: { WriteItem: (item) => ({ ...item, width: null }) },
  }),
  mutant({
    name: "characters-read-unterminated",
    of: expandIo,
    summary: "An array of characters from 0 is filled to its end, which leaves no room for the #0.",
    output: {
      Call: (call) =>
        call.callee.kind === "Direct" &&
        call.callee.name === "System.ReadCharacters" && { ...call, args: call.args.with(3, ByValue(bool(false))) },
    },
  }),
  mutant({
    name: "qword-written-signed",
    of: expandIo,
    summary: "A QWord is written as an Int64.",
    output: { Direct: (callee) => callee.name === "System.WriteUnsigned" && { ...callee, name: "System.WriteSigned" } },
  }),
];
