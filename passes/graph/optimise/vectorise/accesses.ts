/** A loop's loads and stores, sorted by how they move, and the tests that doing several rounds at once needs of them. */
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { cells } from "../../../../languages/graph/values.ts";
import { isSameCell, locate, mayOverlap } from "../../analysis/aliasing.ts";
import type { Site } from "../../analysis/rounds/evolution.ts";
import type { SteadyState } from "../../analysis/rounds/steady-state.ts";
import { extentOf, extentsOf } from "../guard/extents.ts";
import type { Guard } from "../guard/guard.ts";
import { giveUp } from "./obstacle.ts";

export interface Accesses {
  /** Those that go from each element to its neighbour. */
  readonly streams: readonly Site[];
  /** Those that store to one place in every round, as to a global counter. */
  readonly fixedStores: readonly Site<ssa.Store>[];
  /** 1 if the streams go up, and -1 if down. */
  readonly direction: number;
}

export const isStore = (site: Site): site is Site<ssa.Store> => site.access.kind === "Store";

export const sizeOf = ({ access }: Site): number => cells[access.cell].size;

export function accessesOf(
  { analysis, paths, evolution, foreseen }: SteadyState,
  isHot: (site: Site) => boolean,
): Accesses {
  const sites = evolution.sites.filter((site) => isHot(site) && !foreseen.includes(site));
  const stepOf = ({ access }: Site): number | undefined => evolution.stepOf(access.address);
  const fixedStores = sites.filter(isStore).filter((site) => stepOf(site) === 0);
  const streams = sites.filter((site) => !(isStore(site) && fixedStores.includes(site)));
  const isAlwaysMade = (site: Site): boolean =>
    paths.passesSome(streams.filter(({ access }) => isSameCell(access, site.access)).map(({ block }) => block));
  if (!streams.filter(isStore).every(isAlwaysMade)) giveUp("it stores to an element in some rounds only");
  for (const site of streams) {
    const step = stepOf(site);
    if (site.access.cell === "f80") giveUp("it has elements of type Extended");
    if (!step && analysis.memory().hasThreads) giveUp("it loads what another thread might change");
    if (!isAlwaysMade(site)) giveUp("it loads through a pointer in some rounds only");
    if (step === 0) giveUp("it loads a variable that it may also change");
    if (step === undefined) giveUp("an address does not move by a constant step");
    if (Math.abs(step) !== sizeOf(site)) giveUp(`it steps ${Math.abs(step)} bytes between elements of ${sizeOf(site)}`);
  }
  if (fixedStores.some(({ block }) => !paths.isUnavoidable(block)))
    giveUp("it stores to a variable in some rounds only");
  const directions = new Set(streams.map((site) => Math.sign(stepOf(site) ?? 0)));
  if (directions.size !== 1)
    giveUp(streams.length === 0 ? "it goes through no array" : "it goes up one array and down another");
  return { streams, fixedStores, direction: [...directions][0] };
}

/** A vector round does all its loads and then all its stores. So no load may need a store of the rounds done with it. */
export function requireIndependence(
  state: SteadyState,
  { streams, fixedStores, direction }: Accesses,
  rounds: number,
  guard: Guard,
): void {
  const { analysis, paths, evolution } = state;
  const { out, forecast } = guard;
  const based = ({ access }: Site): ReturnType<typeof locate> => locate(access, analysis.definitions);
  const mayMeet = (a: Site, b: Site): boolean =>
    a.access.address === b.access.address || mayOverlap(based(a), based(b));
  const precedes = (a: Site, b: Site): boolean =>
    a.block === b.block ? evolution.sites.indexOf(a) < evolution.sites.indexOf(b) : paths.leads(a.block, b.block);

  /** For streams that keep pace, only the distance between them matters. `others` all have one address. */
  function requireDistance(store: Site, others: readonly Site[]): void {
    const window = rounds * sizeOf(store);
    const limits = others.flatMap((other) => {
      // How far the store may not be ahead of the other, at both ends exclusive.
      const behind = isStore(other) ? window : precedes(store, other) ? sizeOf(store) : 0;
      return [-behind, window].map((ahead) => direction * ahead + other.access.offset - store.access.offset);
    });
    const [low, high] = [Math.min(...limits), Math.max(...limits)];
    const { address } = others[0].access;
    if (address !== store.access.address) {
      const distance = out.binary("sub", forecast.of(store.access.address), forecast.of(address));
      guard.require("uge", out.plus(distance, -low - 1), out.constantFor(distance, high - low - 1));
    } else if (low < 0 && high > 0) giveUp("a round uses an element that a round near it stores");
  }

  for (const [index, store] of streams.entries()) {
    if (!isStore(store)) continue;
    const others = streams.filter(
      (other, at) =>
        mayMeet(store, other) && (!isStore(other) || (at < index && !isSameCell(other.access, store.access))),
    );
    const [pacing, drifting] = [true, false].map((isAlike) =>
      others.filter((other) => (sizeOf(other) === sizeOf(store)) === isAlike),
    );
    for (const other of pacing) if (other.access.address === store.access.address) requireDistance(store, [other]);
    for (const { address, start, end } of extentsOf(pacing)) {
      const near = pacing.filter(
        ({ access }) => access.address === address && start <= access.offset && access.offset < end,
      );
      if (address !== store.access.address) requireDistance(store, near);
    }
    for (const extent of extentsOf(drifting)) guard.requireApart(extentOf(store), extent);
  }
  for (const [index, store] of fixedStores.entries()) {
    const earlier = fixedStores.slice(0, index).filter(({ access }) => !isSameCell(access, store.access));
    const others = [...streams, ...earlier].filter((other) => mayOverlap(based(store), based(other)));
    for (const extent of extentsOf(others)) guard.requireApart(extentOf(store), extent);
  }
  // What this round reached is there, and so are its neighbours, or the loop would run out of its array.
  for (const { original } of [...streams, ...fixedStores]) guard.pin(original);
}
