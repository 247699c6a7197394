/** Once every module has been read, defines what the program may ask about itself. */

import { classDirectoryOf, systemDirectoryOf } from "../../../../../languages/facts/type-information.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type { Context } from "../context.ts";
import { defineDescriptions } from "./descriptions.ts";
import { defineClassDirectory, defineMemberTables } from "./side-tables.ts";

/** Any program may ask about the classes of a unit that is built ahead. Those have no messages, and publish only properties. */
export function defineReflection(cx: Context, main: syntax.Module, storedUnits: readonly string[]): void {
  if (cx.hasErrors) return;
  const module = { ...cx.section.module, name: main.isUnit ? main.name : "", fromRuntime: main.fromRuntime };
  cx.inSection({ ...cx.section, module }, cx.frame, () =>
    cx.at(main.span, () => {
      if (main.isUnit) defineClassDirectory(cx, classDirectoryOf(main.name), []);
      else {
        if (cx.reflection.asksClasses) defineClassDirectory(cx, systemDirectoryOf("Class"), [...storedUnits, "System"]);
        defineMemberTables(cx);
      }
      defineDescriptions(cx, main.name);
    }),
  );
}
