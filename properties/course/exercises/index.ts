/** The course's exercises. Their pages, starters and solutions are in docs/course. */
import { WrongCall } from "../../../passes/driver/errors.ts";
import type { Exercise } from "../exercise.ts";
import { phis } from "./5-phis.ts";

export const exercises: readonly Exercise[] = [phis];

export function exerciseNamed(name: string): Exercise {
  const found = exercises.find((exercise) => exercise.name === name);
  if (!found)
    throw new WrongCall(`there is no exercise ${name}; there are ${exercises.map((each) => each.name).join(", ")}`);
  return found;
}
