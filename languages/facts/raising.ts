/**
 * Which routines may return with an exception pending. Any may, except those of System that are not listed here: so the
 * heap, strings and text need no tests, and a program needs none after calling them.
 */
const raisingInSystem: ReadonlySet<string> = new Set(
  `
  RaiseError AssertionFailed AbstractError HandlerLeft CheckIo ArrayResize EnumText
  SignalSingle SignalDouble SignalExtended SignalOutcome SignalRealError Exp Ln BinaryLogarithm Sin Cos Circular CheckLogarithm
  ReadSingle ReadDouble ParseSingle ParseDouble SingleOfInput DoubleOfInput CheckNarrowing
  CheckedAdd CheckedSub CheckedMul CheckedAddUnsigned CheckedSubUnsigned CheckedMulUnsigned
  TObject TInterfacedObject ObjectAs ObjectConstructed ObjectAbandoned ObjectDestroying ObjectDestroyed
  ObjectAsCorba ObjectAsInterface QueriedInterface InterfaceIsInterface InterfaceAsInterface
  ObjectChecked ObjectFinalize CheckReleases
  OwnInterface OfferedInterface ObjectOffersInterface QueriedInstance InterfaceAsInstance
  `
    .trim()
    .split(/\s+/),
);

/** The routine's name without its parameters, or for a method its class's; null if it is not System's. */
export function nameInSystem(symbol: string): string | null {
  const [unit, name] = symbol.split(/[.(]/, 2);
  return unit === "System" ? name : null;
}

export function mayRaise(symbol: string): boolean {
  const name = nameInSystem(symbol);
  return name === null || raisingInSystem.has(name);
}
