/** Programs for tests, in the notation of the graph listings. */
import type { Program } from "../../../languages/generated/AnyGraph.ts";
import { Ssa } from "../../../languages/generated/Ssa.ts";
import type { Language } from "../../../languages/kit/language.ts";
import { plan, type Settings } from "../../../tools/api/open.ts";
import { readText } from "../../driver/text/read.ts";

/** Routines and data, checked, after the first pass that gives the language. They may call what they do not define. */
export const stageFromText = (text: string, language: Language = Ssa, settings: Settings = {}) =>
  readText(plan(settings), text, "test.ir", language.name);

export const graphFromText = (text: string, language: Language = Ssa, settings: Settings = {}) =>
  stageFromText(text, language, settings).program as Program;
