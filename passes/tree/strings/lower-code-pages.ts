/**
 * a + b + c, in page 1252    =>  JoinInPage(a, JoinInPage(b, c, 1252), 1252)
 * s := s + t, in page 1252   =>  AppendInPage(var s, t, 1252)
 * a < b, across pages        =>  OrderAcrossPages(a, b) < 0
 * 'hi', in page 1252         =>  the address of a block that says so
 *
 * Only a program that has code pages has these forms, so the string operations of any other never look for a page.
 *
 * This comes before `insert-checks`, while the two mentions of a variable that is appended to still look alike.
 */
import { header, literalCount, metaShift } from "../../../languages/facts/blocks.ts";
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { littleEndian } from "../../../languages/facts/numbers.ts";
import { Advance, ByRef, CodePageFree, type Expr } from "../../../languages/generated/CodePageFree.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { byValue, callRuntime, compare, evaluateRuntime, int, staticBytes } from "../kit/build.ts";
import { isSameCode, staysPut } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { encodingOf } from "./encodings.ts";

export const lowerCodePages = rewritingPass({
  name: "lower-code-pages",
  summary: "Turns the operations that obey code pages into calls of the runtime.",
  to: CodePageFree,
  optional: true,
  rules({ types, rewrite }) {
    const pageAndTag = (page: number, type: TypeId): Expr[] => [
      int(page, builtin.Word),
      int(encodingOf(types, type).tag, builtin.LongInt),
    ];

    /** From the right, so that no variable is read until every part has been evaluated. */
    const joined = (parts: readonly Expr[], page: number, type: TypeId): Expr =>
      parts.reduceRight((rest, part) =>
        callRuntime("JoinInPage", byValue(part, rest, ...pageAndTag(page, type)), type),
      );

    return {
      PagedText({ text, page, type }) {
        const meta = (encodingOf(types, type).tag << metaShift.tag) | page;
        const heading = [meta, literalCount, text.length].map((field) => littleEndian(field, 8)).join("");
        return Advance(staticBytes(`${heading}${text}\0`), int(header.size), 1, type);
      },
      Recode: ({ string, page, type }) => callRuntime("StringRecode", byValue(string, ...pageAndTag(page, type)), type),
      PagedConcat: ({ parts, page, type }) => joined(parts, page, type),
      PagedCompare: ({ relation, left, right }) =>
        compare(
          relation,
          callRuntime("OrderAcrossPages", byValue(left, right), builtin.LongInt),
          int(0, builtin.LongInt),
        ),
      Assign: {
        topDown({ value, target }, descend) {
          if (value.kind !== "PagedConcat") return descend();
          const { page, type } = value;
          const [first, ...added] = value.parts;
          if (first.kind !== "Load" || !isSameCode(first.place, target) || !staysPut(target, added)) return descend();
          const rest = added.map((part) => rewrite(part));
          const operands = byValue(joined(rest, page, type), ...pageAndTag(page, type));
          return evaluateRuntime("AppendInPage", ByRef(rewrite(target)), ...operands);
        },
      },
    };
  },
});
