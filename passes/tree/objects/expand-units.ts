/**
 * initialize A, B  =>  A.initialization; toFinalize := 1; B.initialization; toFinalize := 2
 * finalize B, A    =>  if toFinalize = 2 then begin toFinalize := 1; B.finalization end; if toFinalize = 1 then ...
 *
 * A program may end while its units are starting or ending, so it counts those that it has yet to finalize. The count
 * falls before each call, so that a finalization that halts is not run again. The pass is first because all that it
 * makes is plain Pascal, and no later pass need know of units.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import {
  Assign,
  Call,
  Direct,
  Evaluate,
  Global,
  GlobalVariable,
  If,
  type Place,
  type Stmt,
  UnitFree,
} from "../../../languages/generated/UnitFree.ts";
import { block, compare, int, load } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

const { LongInt, Void } = builtin;

const counterSymbol = "program.unitsToFinalize";

const counter = (): Place => Global(counterSymbol, LongInt);

const setCounter = (count: number): Stmt => Assign(int(count, LongInt), counter());

const run = (procedure: string): Stmt => Evaluate(Call(Direct(procedure), [], Void));

export const expandUnits = rewritingPass({
  name: "expand-units",
  summary: "Calls each unit's initialization, and at the end the finalization of those that started.",
  to: UnitFree,
  optional: true,
  rules: ({ define }) => ({
    InitializeUnits({ units }) {
      const steps: Stmt[] = [];
      let count = 0;
      for (const { initialization, finalization } of units) {
        if (initialization) steps.push(run(initialization));
        if (finalization) steps.push(setCounter(++count));
      }
      if (count > 0) define(GlobalVariable(counterSymbol, LongInt, []));
      return block(...steps);
    },
    FinalizeUnits({ units }) {
      const steps = units
        .flatMap(({ finalization }) => finalization ?? [])
        .map((finalization, earlier) => {
          const isNext = compare("eq", load(counter()), int(earlier + 1, LongInt));
          return If(isNext, block(setCounter(earlier), run(finalization)), null);
        });
      return block(...steps.reverse());
    },
  }),
});
