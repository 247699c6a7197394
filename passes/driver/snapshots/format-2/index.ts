/** From format 2. Each change to a form has a step of its own. */
import type { Migration, Stored } from "../migrations.ts";
import { withoutRuntimeModules } from "./runtime-modules.ts";

const steps: readonly ((stored: Stored) => Stored)[] = [withoutRuntimeModules];

export const fromFormat2: Migration = (stored) => steps.reduce((older, step) => step(older), stored);
