/** Output that moves the cursor or sets colours, as Crt's does, drawn as a terminal would leave it. */
import type { IBufferCell, IBufferLine } from "@xterm/headless";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { toArray } from "../../bytes.ts";

/** The size that Crt assumes. */
const screen = { cols: 80, rows: 25, scrollback: 2000 } as const;

/** Any control character but a tab and the end of a line. */
export const needsTerminal = (bytes: string): boolean => /[^\P{Cc}\t\n\r\x80-\x9f]|\r[^\n]/u.test(bytes);

/** Neighbouring cells with the same colours. */
interface Patch {
  readonly style: string;
  text: string;
}

function styleOf(cell: IBufferCell): string {
  const ink = cell.isFgPalette() ? cell.getFgColor() : 7;
  const paper = cell.isBgPalette() ? cell.getBgColor() : 0;
  const colours = [cell.isBold() && ink < 8 ? ink + 8 : ink, paper].map((colour) => `var(--ansi-${colour})`);
  if (cell.isInverse()) colours.reverse();
  return `color: ${colours[0]}; background: ${colours[1]}`;
}

function patchesOf(line: IBufferLine | undefined): Patch[] {
  const cells = Array.from({ length: screen.cols }, (_, column) => line?.getCell(column) ?? []).flat();
  const used = cells.slice(0, cells.findLastIndex((cell) => cell.getChars() !== "" || !cell.isBgDefault()) + 1);
  const patches: Patch[] = [];
  for (const cell of used) {
    const [style, text, last] = [styleOf(cell), cell.getChars() || " ".repeat(cell.getWidth()), patches.at(-1)];
    if (last?.style === style) last.text += text;
    else patches.push({ style, text });
  }
  return patches;
}

/** Few programs need the terminal, and it is large, so it is loaded only now. */
async function linesLeftBy(bytes: string): Promise<Patch[][]> {
  const { Terminal } = (await import("@xterm/headless")).default;
  const terminal = new Terminal({ ...screen, convertEol: true, allowProposedApi: true, logLevel: "off" });
  await new Promise<void>((resolve) => terminal.write(toArray(bytes), resolve));
  const { active } = terminal.buffer;
  const all = Array.from({ length: active.length }, (_, row) => patchesOf(active.getLine(row)));
  terminal.dispose();
  return all.slice(0, all.findLastIndex((patches) => patches.length > 0) + 1);
}

export function Screen({ bytes }: { readonly bytes: string }): JSX.Element {
  const [lines, setLines] = useState<readonly Patch[][]>([]);
  useEffect(() => {
    let isCurrent = true;
    linesLeftBy(bytes).then((drawn) => isCurrent && setLines(drawn));
    return () => {
      isCurrent = false;
    };
  }, [bytes]);
  return (
    <pre class="scrolls output screen">
      {lines.length > screen.scrollback && "(earlier lines may have scrolled away)\n"}
      {lines.map((patches, row) => (
        <div key={row}>
          {patches.map(({ style, text }, index) => (
            <span key={index} style={style}>
              {text}
            </span>
          ))}
        </div>
      ))}
    </pre>
  );
}
