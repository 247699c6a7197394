/** The course's exercises. Their pages, starters and solutions are in docs/course. */
import { WrongCall } from "../../../passes/driver/errors.ts";
import type { Exercise } from "../exercise.ts";
import { tags } from "./1-tags.ts";
import { threadvars } from "./2-threadvars.ts";
import { divisor } from "./3-divisor.ts";
import { shortCircuit } from "./4-short-circuit.ts";
import { phis } from "./5-phis.ts";
import { parsing } from "./6-parsing.ts";
import { typing } from "./7-typing.ts";
import { graph } from "./8-graph.ts";
import { liveness } from "./9-liveness.ts";
import { constants } from "./10-constants.ts";
import { selection } from "./11-selection.ts";
import { registers } from "./12-registers.ts";

export const exercises: readonly Exercise[] = [
  tags,
  threadvars,
  divisor,
  shortCircuit,
  phis,
  parsing,
  typing,
  graph,
  liveness,
  constants,
  selection,
  registers,
];

export function exerciseNamed(name: string): Exercise {
  const found = exercises.find((exercise) => exercise.name === name);
  if (!found)
    throw new WrongCall(`there is no exercise ${name}; there are ${exercises.map((each) => each.name).join(", ")}`);
  return found;
}
