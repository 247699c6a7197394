/** Takes over the terminal until the user quits. */
import { on } from "node:events";
import { emitKeypressEvents, type Key } from "node:readline";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { isRunnable } from "../../properties/verify/evaluate.ts";
import { write } from "../host/streams.ts";
import { contentsOf, frameRows, screen, wrapped } from "./screen.ts";
import { initial, press } from "./state.ts";
import type { Marked, Step } from "./steps.ts";

const codes = { enter: "\x1b[?1049h\x1b[?25l", leave: "\x1b[?25h\x1b[?1049l", home: "\x1b[H", clearLine: "\x1b[2K" };

function takeOver(isTaken: boolean): void {
  process.stdin.setRawMode(isTaken);
  write(1, isTaken ? codes.enter : codes.leave);
}

function nameOf({ sequence = "", name = "", ctrl }: Key): string {
  if (ctrl) return `ctrl-${name}`;
  return /^[ -~]$/.test(sequence) ? sequence : name.replace("enter", "return");
}

/** `run` runs a stage on the terminal, and gives its exit status. */
export async function interact(
  steps: readonly Step[],
  first: number,
  run: (stage: Compilation) => number,
): Promise<void> {
  const { stdin, stdout } = process;
  let state = initial(first);
  let isShowingRun = false;
  const size = (): [columns: number, rows: number] => [stdout.columns || 80, stdout.rows || 24];
  const body = (): Marked[] => wrapped(contentsOf(steps[state.index], state.view), size()[0]);
  function draw(): void {
    const lines = screen(state, steps, body(), ...size()).map((line) => codes.clearLine + line);
    if (!isShowingRun) write(1, codes.home + lines.join("\r\n"));
  }

  /** On the ordinary screen, where the program can be typed to and interrupted. */
  function runStage({ id, stage }: Step): void {
    if (!isRunnable(stage)) {
      const message = stage.language.ownGrammar
        ? "A plug-in's own forms cannot be run."
        : "A program can be run from elaborate on.";
      state = { ...state, message };
      return;
    }
    takeOver(false);
    isShowingRun = true;
    write(1, `Running after ${id}.\n`);
    const status = run(stage);
    stdin.setRawMode(true);
    write(1, `\r\nExit status ${status}. Press a key.\r\n`);
  }

  emitKeypressEvents(stdin);
  takeOver(true);
  stdout.on("resize", draw);
  try {
    draw();
    for await (const [, event] of on(stdin, "keypress", { close: ["end"] })) {
      const key = nameOf(event);
      const isCommand = state.query === null;
      if (key === "ctrl-c" || key === "ctrl-d" || (isCommand && key === "q")) break;
      if (isShowingRun) {
        isShowingRun = false;
        takeOver(true);
      } else if (isCommand && key === "r") runStage(steps[state.index]);
      else state = press(state, key, { steps, room: size()[1] - frameRows, lines: body().length });
      draw();
    }
  } finally {
    stdout.off("resize", draw);
    takeOver(false);
    stdin.pause();
  }
}
