/**
 * Which routines may return with an exception pending. Any may, except those of System that are not listed here: so the
 * heap, strings and text need no tests, and a program needs none after calling them.
 */
const raisingInSystem: ReadonlySet<string> = new Set(["RaiseError", "TObject", "TInterfacedObject"]);

export function mayRaise(symbol: string): boolean {
  const [unit, name] = symbol.split(/[.(]/, 2);
  return unit !== "System" || raisingInSystem.has(name);
}
