/** The operations that obey code pages. A string is taken out of memory with its page, worked on, and put back. */
import { header, literalCount, metaShift, tags } from "../../facts/blocks.ts";
import { pages, singleBytePages } from "../../facts/code-pages.ts";
import { littleEndian } from "../../facts/numbers.ts";
import { runErrors } from "../../facts/runtime.ts";
import * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { relations } from "./arithmetic.ts";
import type { Context, Expressions } from "./context.ts";
import { fail, remembered, type TreeMachine } from "./frame.ts";
import { type Encoding, encodingFor, pageFieldOf, withPage } from "./string-blocks.ts";
import { elementsAt, newText, transcoded, widthOf } from "./string-contents.ts";
import { bytesOfUnits, unitsOfBytes } from "./text/code-pages.ts";
import { textOf } from "./text/encodings.ts";

interface Narrow {
  readonly bytes: readonly number[];
  readonly page: number;
}

const namesNoPage = (page: number): boolean => page === pages.system || page === pages.console || page === pages.none;

const variable = ({ memory, symbols }: TreeMachine, name: string): number =>
  Number(memory.load(symbols.addressOf(`System.${name}`), 2, false));

/** The page itself, or the system's in place of a number that names none. */
const actual = (machine: TreeMachine, page: number): number =>
  namesNoPage(page) ? variable(machine, "DefaultSystemCodePage") : page;

/** The page that decides what bytes mean, even if the system has none. */
const meant = (machine: TreeMachine, page: number): number =>
  namesNoPage(page) ? variable(machine, "AssumedPage") : page;

/** Text is never converted to a single-byte page that is only assumed, but to UTF-8. */
const safe = (machine: TreeMachine, page: number): number =>
  page === pages.system && meant(machine, page) !== pages.utf8 ? pages.utf8 : page;

function narrowAt(machine: TreeMachine, handle: number): Narrow {
  if (handle === 0) return { bytes: [], page: actual(machine, pages.system) };
  const tag = Number(machine.memory.load(handle + header.meta + metaShift.tag / 8, 1, false));
  const page = pageFieldOf(machine, handle) || (tag === tags.utf8 ? pages.utf8 : pages.system);
  return { bytes: elementsAt(machine, handle, 1), page: actual(machine, page) };
}

const isAscii = (elements: readonly number[]): boolean => elements.every((element) => element < 128);

/** Only ASCII can be converted in a page that is not known. */
const known = (page: number, elements: readonly number[]): number =>
  page === pages.utf8 || singleBytePages.includes(page) || isAscii(elements) ? page : fail(runErrors.codePage);

const widened = (machine: TreeMachine, { bytes, page }: Narrow): readonly number[] =>
  unitsOfBytes(bytes, known(meant(machine, page), bytes));

function narrowed(machine: TreeMachine, units: readonly number[], wanted: number): Narrow {
  const page = isAscii(units) ? wanted : safe(machine, wanted);
  return { bytes: bytesOfUnits(units, known(meant(machine, page), units)), page };
}

const isIn = (machine: TreeMachine, text: Narrow, page: number): boolean =>
  meant(machine, text.page) === meant(machine, page);

const inPage = (machine: TreeMachine, text: Narrow, page: number): Narrow =>
  isIn(machine, text, page) ? { ...text, page } : narrowed(machine, widened(machine, text), page);

const newNarrow = (machine: TreeMachine, encoding: Encoding, { bytes, page }: Narrow): number =>
  withPage(machine, newText(machine, encoding, bytes), page);

const impliedBy = (context: Context, type: TypeId): Encoding => encodingFor(context, tree.ImpliedTag(type), type);

export const codePageExpressions = {
  PagedText({ text, page, type }, context) {
    const meta = (impliedBy(context, type).tag << metaShift.tag) + page;
    const block = [meta, literalCount, text.length].map((field) => littleEndian(field, 8)).join("") + text;
    return remembered(({ machine }) => machine.symbols.constant(block, block.length + 1) + header.size);
  },
  Recode({ string, page, type }, context) {
    const [encoding, from] = [impliedBy(context, type), widthOf(context.types, string.type)];
    return context.temporaries.owning(type, [string], (machine, handle) => {
      const narrow = from === 1 ? narrowAt(machine, handle) : null;
      if (narrow && encoding.width === 1)
        return newNarrow(
          machine,
          encoding,
          page === pages.none ? narrow : inPage(machine, narrow, actual(machine, page)),
        );
      const units = narrow ? widened(machine, narrow) : transcoded(machine, elementsAt(machine, handle, from), from, 2);
      return encoding.width === 1
        ? newNarrow(machine, encoding, narrowed(machine, units, actual(machine, page)))
        : newText(machine, encoding, transcoded(machine, units, 2, encoding.width));
    });
  },
  PagedConcat({ parts, page, type }, context) {
    const encoding = impliedBy(context, type);
    return context.temporaries.owning(type, parts, (machine, ...handles) => {
      const texts = handles.filter((handle) => handle !== 0).map((handle) => narrowAt(machine, handle));
      const own = [...new Set(texts.map((text) => text.page))];
      const wanted = page === pages.none && own.length === 1 ? own[0] : actual(machine, page);
      const chosen = texts.every((text) => isIn(machine, text, wanted)) ? wanted : safe(machine, wanted);
      const bytes = texts.flatMap((text) => inPage(machine, text, chosen).bytes);
      return newNarrow(machine, encoding, { bytes, page: chosen });
    });
  },
  PagedCompare({ relation, left, right }, context) {
    const compared = context.temporaries.consumed(() =>
      context.applied([left, right], (machine, ...handles) => {
        const texts = handles.map((handle) => narrowAt(machine, handle));
        const asTheyAre = handles.includes(0) || isIn(machine, texts[0], texts[1].page);
        const [a, b] = texts.map((text) => textOf((asTheyAre ? text : inPage(machine, text, pages.utf8)).bytes));
        return relations[relation](a, b);
      }),
    );
    return context.code.save(compared);
  },
} satisfies Expressions;
