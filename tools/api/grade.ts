import type { Exercise } from "../../properties/course/exercise.ts";
import type { GradingHost } from "../../properties/course/grade.ts";
import { harnessFor } from "../host/harness.ts";
import { runtime } from "../installed.ts";
import { solver } from "./prove.ts";

/** The solver is loaded only for an exercise that has a proof. */
export const gradingHost = async ({ proved }: Exercise): Promise<GradingHost> => ({
  runtime,
  harnessFor: (input, fuel) => harnessFor({ input, fuel }),
  solver: proved === undefined ? undefined : await solver(),
});
