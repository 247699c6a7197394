import type { JSX } from "preact";
import { Message } from "../controls.tsx";
import { ownPass } from "../state.ts";
import { log } from "./findings.ts";

export function Log(): JSX.Element {
  const lines = ownPass.value?.isHeld ? [] : (log.value.value ?? []);
  if (lines.length === 0) return <Message>What your pass gives to console.log, on this program, shows here.</Message>;
  return <pre class="scrolls log">{lines.join("\n")}</pre>;
}
