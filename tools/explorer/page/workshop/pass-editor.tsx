import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { decodeUtf8 } from "../../bytes.ts";
import { limits } from "../../project.ts";
import { exercises } from "../course.ts";
import { FileTabs } from "../editor/file-tabs.tsx";
import { OpenButton } from "../editor/open-button.tsx";
import { PlacedText } from "../editor/places.tsx";
import { download, readFiles } from "../files.ts";
import { openPass } from "../keeping/navigation.ts";
import { adoptPass, allowPass, unlistedPass } from "../keeping/passes.ts";
import { isWriting, notice, ownPass } from "../state.ts";
import { attachPassEditor } from "./attach.ts";
import { evidenceOn, fault } from "./findings.ts";

/** The file is for the exercise that its name has, or else for the one that is open. */
async function openFile(chosen: readonly File[]): Promise<void> {
  for (const [name, bytes] of Object.entries(await readFiles(chosen))) {
    if (bytes.length > limits.sourceBytes || bytes.includes("\0")) {
      notice.value = `${name} is not opened: a pass is text in UTF-8, of at most ${limits.sourceBytes / 2 ** 20} MiB.`;
      return;
    }
    const exercise = exercises.findLast((each) => name.includes(each.name))?.name ?? ownPass.value?.exercise ?? null;
    const [file, text] = [name.replace(/(\.\w*)?$/, ".mts"), decodeUtf8(bytes).replace(/\r\n?/g, "\n")];
    openPass(adoptPass(unlistedPass({ file, text, exercise }, false)));
  }
}

function saveFile(): void {
  if (ownPass.value) download(ownPass.value.file, ownPass.value.text);
}

function Standing(): JSX.Element | null {
  if (ownPass.value?.isHeld)
    return (
      <p class="advice">
        This pass came in a link, and has not run. It is a program: read it first.
        <button type="button" onClick={allowPass}>
          Run this pass
        </button>
      </p>
    );
  if (!fault.value) return null;
  return (
    <p class="advice bad">
      <PlacedText text={evidenceOn(fault.value)} />
    </p>
  );
}

export function PassEditor(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (holder.current ? attachPassEditor(holder.current) : undefined), []);
  return (
    <section class="pane pass-editor" aria-label="Editor of your pass" hidden={!isWriting.value}>
      <div class="bar">
        <FileTabs />
        <OpenButton
          label="Open"
          class="quiet"
          title="A plug-in, in TypeScript or JavaScript"
          multiple={false}
          onChosen={openFile}
        />
        <button type="button" class="quiet" title="For nanopas grade, or --plugin" onClick={saveFile}>
          Save
        </button>
      </div>
      <div class="editor" ref={holder} />
      <Standing />
    </section>
  );
}
