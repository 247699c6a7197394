import { Source } from "../../../languages/generated/Source.ts";
import { Route } from "../../driver/route.ts";
import { decodeLiterals } from "./decode-literals.ts";
import { elaborate } from "./elaborate.ts";
import { lex } from "./lex.ts";
import { parse } from "./parse.ts";

/** Each pass has the name of the one that does the same job for Pascal. */
export const readModula = Route.from(Source).add(lex).add(parse).add(decodeLiterals).add(elaborate);
