/** A condition inside a class or record sees the members so far, so the type is given an end for the time being. */

import type { Switches, TypeDefinition } from "../../../../languages/generated/Syntax.ts";
import { type Token, Word } from "../../../../languages/generated/Tokens.ts";
import { Refusal } from "../../../../languages/kit/diagnostics.ts";
import { ownerWith, parameterNames } from "../../../../languages/pascal/generics.ts";
import { Cursor } from "../parse/cursor.ts";
import { typeDefinition } from "../parse/declarations.ts";
import { symbolOf } from "./outline.ts";

export interface Completed {
  readonly definition: TypeDefinition;
  /** Its name, and those of the types that are open within it. */
  readonly owners: readonly string[];
  /** A plain record's, which has no scope of members to hold them. */
  readonly fields: readonly string[];
}

/** Of types that are open within one another. */
const deepest = 8;

const mayPrecedeAncestors = (token: Token | undefined): boolean =>
  token?.kind === "Word" && /^(class|object|abstract|sealed)$/i.test(token.text);

/** Whether the name is written here other than as a field's type. */
const mentions = (tokens: readonly Token[], name: string): boolean =>
  tokens.some(
    (token, at) =>
      token.kind === "Word" &&
      token.text.length === name.length &&
      token.text.toLowerCase() === name.toLowerCase() &&
      (at === 0 || symbolOf(tokens[at - 1]) !== ":"),
  );

/** Where the tokens may be cut, best first. A condition may stand in the middle of a member, which is then left out. */
function cutsFor(tokens: readonly Token[], name: string): number[] {
  const symbols = tokens.map(symbolOf);
  const afterAncestors = symbols.indexOf(")") + 1;
  const heirs = symbols.filter((symbol, at) => symbol === "(" && mayPrecedeAncestors(tokens[at - 1])).length;
  // A name that is not written here can only be inherited, so a long type's own members need not be elaborated.
  if (heirs <= 1 && !mentions(tokens, name)) {
    if (heirs === 0) return [];
    if (afterAncestors < symbols.indexOf(";")) return [afterAncestors];
  }
  const beforeBracket = symbols.lastIndexOf(";", symbols.lastIndexOf("(")) + 1;
  return [tokens.length, symbols.lastIndexOf(";") + 1, beforeBracket, afterAncestors];
}

function ownersIn({ name: own, type: written }: TypeDefinition, depth: number): string[] {
  const isGeneric = written.kind === "GenericType";
  const [name, type] = isGeneric ? [ownerWith(own, parameterNames(written.parameters)), written.type] : [own, written];
  const last = depth > 1 && "members" in type ? type.members.at(-1) : undefined;
  const inner =
    last?.kind === "Inner" && last.declaration.kind === "TypeSection" && last.declaration.definitions.at(-1);
  return inner ? [name, ...ownersIn(inner, depth - 1)] : [name];
}

/** Null if `name` cannot be among the members. */
export function completed(tokens: readonly Token[], switches: readonly Switches[], name: string): Completed | null {
  for (const cut of new Set(cutsFor(tokens, name))) {
    const { span } = tokens[tokens.length - 1];
    const closed = tokens.slice(0, cut);
    for (let depth = 1; depth <= deepest; depth++) {
      closed.push(Word("keyword", "end", span), Word("symbol", ";", span));
      const input = new Cursor(closed, switches);
      try {
        const definition = typeDefinition(input);
        const written = definition.type.kind === "BitpackedType" ? definition.type.type : definition.type;
        const fixed = written.kind === "RecordType" ? written.fields.fixed : [];
        const fields = fixed.flatMap(({ names }) => names.map((field) => field.name));
        return { definition, owners: ownersIn(definition, depth), fields };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // Another `end` helps only if the parser has used up those that it had.
        if (input.index < closed.length) break;
      }
    }
  }
  return null;
}
