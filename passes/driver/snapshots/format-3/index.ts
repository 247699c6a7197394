/** From format 3. Each change to a form has a step of its own; a new form needs none. */

import type { Migration, Stored } from "../migrations.ts";
import { withNewSwitches } from "./new-switches.ts";

const steps: readonly ((stored: Stored) => Stored)[] = [withNewSwitches];

export const fromFormat3: Migration = (stored) => steps.reduce((older, step) => step(older), stored);
