import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isSnapshot } from "../../project.ts";
import { fileListPrompt, openFiles, saveSource } from "../files.ts";
import { program } from "../state.ts";
import { Advice } from "./advice.tsx";
import { attachEditor } from "./attach.ts";
import { FileList } from "./file-list.tsx";
import { FileTabs } from "./file-tabs.tsx";
import { OpenButton } from "./open-button.tsx";

function listFiles(): void {
  fileListPrompt.value = "A name that ends in .mod or .def means Modula-2. A unit's file is named after the unit.";
}

export function Editor(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (holder.current) attachEditor(holder.current);
  }, []);
  return (
    <section class="pane source" aria-label="Editor">
      <div class="bar">
        <FileTabs />
        {isSnapshot(program.value) ? (
          <span class="aside">read-only, from {program.value.main}</span>
        ) : (
          <button type="button" class="quiet" title="Name, add or remove files" onClick={listFiles}>
            Files
          </button>
        )}
        <OpenButton
          label="Open"
          class="quiet"
          title="A snapshot, or a program with its units"
          multiple
          onChosen={openFiles}
        />
        <button type="button" class="quiet" onClick={saveSource}>
          Save
        </button>
      </div>
      <div class="editor" ref={holder} />
      <Advice />
      {fileListPrompt.value !== null && <FileList />}
    </section>
  );
}
