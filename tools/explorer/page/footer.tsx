import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { compiled, current } from "./answers.ts";
import { commandForView } from "./command-line.ts";
import { saveSnapshot } from "./files.ts";
import { linkToView } from "./keeping/link.ts";
import { notice, work } from "./state.ts";

function CopyLink(): JSX.Element {
  const isCopied = useSignal(false);
  async function copy(): Promise<void> {
    const link = await linkToView(work.value);
    if (link === null) {
      notice.value = "This program is too large for a link. Save it, and send the file.";
      return;
    }
    try {
      await navigator.clipboard.writeText(link);
      isCopied.value = true;
      setTimeout(() => (isCopied.value = false), 1500);
    } catch {
      history.replaceState(history.state, "", link);
      notice.value = "The browser keeps this page from the clipboard. Copy the link from the address bar.";
    }
  }
  return (
    <button type="button" onClick={copy}>
      {isCopied.value ? "Copied" : "Copy link"}
    </button>
  );
}

export const Footer = (): JSX.Element => (
  <footer>
    <code class="command" title="The command for this view">
      {commandForView()}
    </code>
    <button type="button" disabled={!compiled.value || !current.value?.isReached} onClick={saveSnapshot}>
      Save snapshot
    </button>
    <CopyLink />
  </footer>
);
