/** Narrow strings in several code pages. They stay among themselves, since other rules take AnsiStrings as UTF-8. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, type Lines, performed, writeLine } from "../text.ts";

const pages = [1251, 1252, 866, 28592, 65001];

/** Each page has some of these letters, and none has all. */
const someText = ({ dice }: Scope): string =>
  `'a'${dice.several(1, 3, () => dice.pick(["#$00E9", "#$0416", "#$20AC", "#$0142", "#$00B0"])).join("")}`;

/** Makes variables of several pages, works on them, and shows the page and the bytes of each result. */
function mixPages(scope: Scope): Lines | undefined {
  const { dice, draft, here } = scope;
  // Without cwstring, fpc converts by no table.
  if (draft.dialect.portable || here.effects === "none" || here.repeats > 2) return undefined;
  const typed = dice.several(2, 3, () =>
    scope.hidden("p", draft.define("TPage", `type AnsiString(${dice.pick(pages)})`)),
  );
  const [raw, wide] = [scope.hidden("p", "RawByteString"), scope.hidden("p", "UnicodeString")];
  const any = (): string => dice.pick([...typed, raw]);
  const step = (target: string): string =>
    dice.either(
      () => assignment(target, any()),
      () => assignment(target, `${target} + ${any()}`),
      () => assignment(target, `${any()} + ${any()} + ${dice.pick([any(), "'z'"])}`),
      () => assignment(target, applied("Copy", any(), "2", "3")),
      () => `${assignment(wide, any())} ${assignment(target, wide)}`,
      () =>
        `${assignment(raw, target)} ${performed("SetCodePage", raw, `${dice.pick(pages)}`, dice.pick(["True", "False"]))}`,
    );
  const shown = (target: string): Lines =>
    writeLine([
      applied("StringCodePage", target),
      applied("UTF8String", applied("UnicodeString", target)),
      `${target} ${dice.pick(["=", "<"])} ${any()}`,
    ]);
  return [
    ...[...typed, raw].map((target) => assignment(target, someText(scope))),
    ...dice.several(2, 3, any).flatMap((target) => [step(target), ...shown(target)]),
  ];
}

export const codePages: Feature = { name: "code-pages", statements: [mixPages] };
