/** Programs for tests, in the notation of the graph listings. */
import { expect } from "vitest";
import type { Program } from "../../../languages/generated/AnyGraph.ts";
import { Ssa } from "../../../languages/generated/Ssa.ts";
import type { Language } from "../../../languages/kit/language.ts";
import { guaranteeBreach } from "../../../properties/invariants/index.ts";
import { nodeHost, type Settings } from "../../../tools/api/open.ts";
import { show } from "../../../tools/api/show.ts";
import { startIr } from "../../../tools/api/start-ir.ts";
import { languageBreach } from "../../driver/checking.ts";

/** Routines and data, checked, after the first pass that gives the language. They may call what they do not define. */
export const stageFromText = (text: string, language: Language = Ssa, settings: Settings = {}) =>
  startIr(nodeHost, { path: "test.ir", bytes: text, language: language.name }, settings);

export const graphFromText = (text: string, language: Language = Ssa, settings: Settings = {}) =>
  stageFromText(text, language, settings).program as Program;

/** The listing after these optimisers, each held to its guarantees. It leaves out the constants that nothing uses. */
export function optimised(optimise: string | string[], text: string) {
  const names = [optimise].flat();
  let stage = stageFromText(text, Ssa, { target: "x86_64-linux", optimise: names });
  for (const name of names) {
    const before = stage;
    stage = before.next();
    expect(languageBreach(stage) ?? guaranteeBreach(before, stage), name).toBeUndefined();
  }
  return show(stage)
    .replace(/^ {2}%\d+: i\d+ := (-?\d+|@\S+)\n/gm, "")
    .trimEnd();
}
