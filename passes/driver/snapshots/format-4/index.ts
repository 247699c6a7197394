/** From format 4. Each change to a form has a step of its own; a new form needs none. */

import type { Migration, Stored } from "../migrations.ts";
import { withBacktraces } from "./backtraces.ts";
import { withOldClasses } from "./old-classes.ts";
import { withPublishing } from "./publishing.ts";

const steps: readonly ((stored: Stored) => Stored)[] = [withPublishing, withOldClasses, withBacktraces];

export const fromFormat4: Migration = (stored) => steps.reduce((older, step) => step(older), stored);
