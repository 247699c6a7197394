/** The part of a view that scrolls. */
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { selection } from "../state.ts";

interface ListingProps {
  readonly label: string;
  readonly class: string;
  readonly scroller: RefObject<HTMLElement | null>;
  readonly "data-pass"?: string;
  readonly children: ComponentChildren;
}

export const Listing = ({ label, class: classes, scroller, ...rest }: ListingProps): JSX.Element => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys scroll it
  <section class={`scrolls listing ${classes}`} aria-label={label} ref={scroller} tabIndex={0} {...rest} />
);

function isInSight(element: Element, scroller: Element): boolean {
  const [{ top, height, left }, frame] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const middle = top + height / 2;
  const covered = scroller.querySelector(".heading")?.clientHeight ?? 0;
  return frame.top + covered < middle && middle < frame.bottom && frame.left <= left && left < frame.right;
}

export const hasInSight = (scroller: Element, selector: string): boolean =>
  [...scroller.querySelectorAll(selector)].some((element) => isInSight(element, scroller));

/**
 * Gives the scroller of a listing that is drawn whole. It brings what is lit into sight. If nothing is, it starts each
 * `subject` at its first line.
 */
export function useScrollToLit(subject: string, contents: unknown): RefObject<HTMLElement | null> {
  const scroller = useRef<HTMLElement>(null);
  function reveal(selector: string): void {
    const frame = scroller.current;
    if (frame && !hasInSight(frame, selector))
      frame.querySelector(selector)?.scrollIntoView({ block: "center", inline: "nearest" });
  }
  useEffect(() => reveal(".entry .line:first-child"), [subject]);
  useEffect(() => reveal(".lit"), [selection.value, contents]);
  return scroller;
}
