import { signal } from "@preact/signals";
import { isWriting, type Panel, panel } from "./state.ts";

/** Whether the listings have the whole window. */
export const isEnlarged = signal(false);

export function revealPanel(name: Panel): void {
  panel.value = name;
  isEnlarged.value = false;
  isWriting.value = false;
}
