/** Calling conventions. All calls use one in the end, but headings that name different ones do not fit each other. */

export const defaultConvention = "register";

/** Several words name the same convention on x86-64 Linux. */
const conventions: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ register: "register", cdecl: "cdecl", winapi: "cdecl", cppdecl: "cppdecl", safecall: "safecall" },
    ...{ stdcall: "stdcall", pascal: "stdcall", oldfpccall: "stdcall" },
  }),
);

/** The one that some directives name, if they do. */
export const conventionIn = (directives: Iterable<string>): string | undefined =>
  [...directives].flatMap((word) => conventions.get(word) ?? []).at(-1);

/** Undefined where the runtime names none: it then fits any. */
export const conventionOf = ({
  directives,
  fromRuntime,
}: {
  directives: Iterable<string>;
  fromRuntime: boolean;
}): string | undefined => conventionIn(directives) ?? (fromRuntime ? undefined : defaultConvention);

export const sameConvention = (a: string | undefined, b: string | undefined): boolean => !a || !b || a === b;
