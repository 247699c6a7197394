/** The exercises, as far as the page needs them before one is chosen. The build writes them in. */
import type { ExerciseOutline } from "../project.ts";

declare const EXERCISE_OUTLINES: readonly ExerciseOutline[];

export const exercises = EXERCISE_OUTLINES;
