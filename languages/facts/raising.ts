/**
 * Which routines may return with an exception pending. Any may, except those of System that are not listed here: so the
 * heap, strings and text need no tests, and a program needs none after calling them.
 */
const raisingInSystem: ReadonlySet<string> = new Set(
  `
  RaiseError AssertionFailed AbstractError HandlerLeft CheckIo ArrayResize EnumText Ln Sin Cos TurnedSine
  CheckedAdd CheckedSub CheckedMul CheckedAddUnsigned CheckedSubUnsigned CheckedMulUnsigned
  TObject TInterfacedObject ObjectAs ObjectConstructed ObjectAbandoned ObjectDestroying ObjectDestroyed
  ObjectAsCorba ObjectAsInterface QueriedInterface InterfaceIsInterface InterfaceAsInterface
  OwnInterface OfferedInterface ObjectOffersInterface QueriedInstance InterfaceAsInstance
  `
    .trim()
    .split(/\s+/),
);

export function mayRaise(symbol: string): boolean {
  const [unit, name] = symbol.split(/[.(]/, 2);
  return unit !== "System" || raisingInSystem.has(name);
}
