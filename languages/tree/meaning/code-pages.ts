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

/** The page itself, or the system's in place of a number that names none. */
const actual = ({ memory, symbols }: TreeMachine, page: number): number =>
  namesNoPage(page) ? Number(memory.load(symbols.addressOf("System.DefaultSystemCodePage"), 2, false)) : page;

const orUtf8 = (page: number): number => (namesNoPage(page) ? pages.utf8 : page);

function narrowAt(machine: TreeMachine, handle: number): Narrow {
  if (handle === 0) return { bytes: [], page: actual(machine, pages.system) };
  const tag = Number(machine.memory.load(handle + header.meta + metaShift.tag / 8, 1, false));
  const page = pageFieldOf(machine, handle) || (tag === tags.utf8 ? pages.utf8 : pages.system);
  return { bytes: elementsAt(machine, handle, 1), page: actual(machine, page) };
}

/** Only ASCII can be converted in a page that is not known. */
function knownPage(page: number, elements: readonly number[]): number {
  const isKnown = orUtf8(page) === pages.utf8 || singleBytePages.includes(page);
  return isKnown || elements.every((element) => element < 128) ? page : fail(runErrors.codePage);
}

const widened = ({ bytes, page }: Narrow): readonly number[] => unitsOfBytes(bytes, knownPage(page, bytes));

const narrowed = (units: readonly number[], page: number): Narrow => ({
  bytes: bytesOfUnits(units, knownPage(page, units)),
  page,
});

const inPage = (text: Narrow, page: number): Narrow =>
  orUtf8(text.page) === orUtf8(page) ? { ...text, page } : narrowed(widened(text), page);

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
        return newNarrow(machine, encoding, page === pages.none ? narrow : inPage(narrow, actual(machine, page)));
      const units = narrow ? widened(narrow) : transcoded(machine, elementsAt(machine, handle, from), from, 2);
      return encoding.width === 1
        ? newNarrow(machine, encoding, narrowed(units, actual(machine, page)))
        : newText(machine, encoding, transcoded(machine, units, 2, encoding.width));
    });
  },
  PagedConcat({ parts, page, type }, context) {
    const encoding = impliedBy(context, type);
    return context.temporaries.owning(type, parts, (machine, ...handles) => {
      const texts = handles.filter((handle) => handle !== 0).map((handle) => narrowAt(machine, handle));
      const own = [...new Set(texts.map((text) => text.page))];
      const wanted = page === pages.none && own.length === 1 ? own[0] : actual(machine, page);
      return newNarrow(machine, encoding, { bytes: texts.flatMap((text) => inPage(text, wanted).bytes), page: wanted });
    });
  },
  PagedCompare({ relation, left, right }, context) {
    const compared = context.temporaries.consumed(() =>
      context.applied([left, right], (machine, ...handles) => {
        const texts = handles.map((handle) => narrowAt(machine, handle));
        const asTheyAre = handles.includes(0) || orUtf8(texts[0].page) === orUtf8(texts[1].page);
        const [a, b] = texts.map((text) => textOf((asTheyAre ? text : inPage(text, pages.utf8)).bytes));
        return relations[relation](a, b);
      }),
    );
    return context.code.save(compared);
  },
} satisfies Expressions;
