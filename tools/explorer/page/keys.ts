/** The keys that work anywhere but in a field, and the one that leaves a field. */
import { goTo, neighbour } from "./answers.ts";
import { runStage } from "./running.ts";
import { selection } from "./state.ts";

const press = (id: string) => (): void => document.getElementById(id)?.click();

const actions: Readonly<Record<string, (() => void) | undefined>> = {
  ArrowLeft: () => goTo(neighbour(-1)),
  ArrowUp: () => goTo(neighbour(-1)),
  ArrowRight: () => goTo(neighbour(1)),
  ArrowDown: () => goTo(neighbour(1)),
  h: () => goTo(neighbour(-1)),
  l: () => goTo(neighbour(1)),
  "/": () => document.getElementById("search")?.focus(),
  n: press("next-change"),
  p: press("previous-change"),
  f: press("enlarge"),
  r: runStage,
  Escape: () => {
    selection.value = null;
  },
};

const fields = "textarea, select, input:not([type=checkbox])";

/** Whether the element has a use of its own for the key. */
function isTaken(key: string, target: Element): boolean {
  const isUpOrDown = key === "ArrowUp" || key === "ArrowDown";
  const isLeftOrRight = key === "ArrowLeft" || key === "ArrowRight";
  if (target.id === "search") return !isUpOrDown;
  // A list keeps the focus once something is chosen from it, and the next thing to do is to step.
  if (target.matches("select")) return !isLeftOrRight;
  if (target.closest(`.cm-editor, dialog, ${fields}`)) return true;
  if (isUpOrDown) return target.closest(".scrolls, .divider") !== null;
  const pane = target.closest(".scrolls");
  return isLeftOrRight && pane !== null && pane.scrollWidth > pane.clientWidth;
}

export function onKeyDown(event: KeyboardEvent): void {
  const { key, target } = event;
  const action = actions[key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
  if (key === "Escape" && target.matches(fields)) target.blur();
  if (isTaken(key, target)) return;
  event.preventDefault();
  action();
}
