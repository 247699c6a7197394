/** The keys that work anywhere but in a field. */
import { goTo, neighbour } from "./answers.ts";
import { runStage } from "./running.ts";
import { selection } from "./state.ts";

const press = (id: string) => (): void => document.getElementById(id)?.click();

const actions: Readonly<Record<string, (() => void) | undefined>> = {
  ArrowLeft: () => goTo(neighbour(-1)),
  ArrowUp: () => goTo(neighbour(-1)),
  ArrowRight: () => goTo(neighbour(1)),
  ArrowDown: () => goTo(neighbour(1)),
  "/": () => document.getElementById("search")?.focus(),
  n: press("next-change"),
  p: press("previous-change"),
  f: press("enlarge"),
  r: runStage,
  Escape: () => {
    selection.value = null;
  },
};

/** Whether the element has a use of its own for the key. */
function isTaken(key: string, target: Element): boolean {
  if (target.id === "search") return key !== "ArrowUp" && key !== "ArrowDown";
  if (target.closest(".cm-editor, textarea, select, input:not([type=checkbox])")) return true;
  return (key === "ArrowUp" || key === "ArrowDown") && target.closest(".scrolls, .divider") !== null;
}

export function onKeyDown(event: KeyboardEvent): void {
  const { key, target } = event;
  const action = actions[key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target instanceof Element && isTaken(key, target)) return;
  event.preventDefault();
  action();
}
