import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isSnapshot } from "../../project.ts";
import { openFiles, saveSource } from "../files.ts";
import { program } from "../state.ts";
import { attachEditor, shownFiles, shownPath, wantedPath } from "./attach.ts";

function onChosen({ currentTarget }: TargetedEvent<HTMLInputElement>): void {
  openFiles([...(currentTarget.files ?? [])]);
  // Else the same file could not be chosen again.
  currentTarget.value = "";
}

export function Editor(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (holder.current) attachEditor(holder.current);
  }, []);
  return (
    <section class="pane source" aria-label="Editor">
      <div class="bar">
        <div class="tabs">
          {Object.keys(shownFiles.value).map((path) => (
            <button
              key={path}
              type="button"
              aria-pressed={path === shownPath.value}
              onClick={() => (wantedPath.value = path)}
            >
              {path.slice(path.lastIndexOf("/") + 1)}
            </button>
          ))}
        </div>
        {isSnapshot(program.value) && <span class="aside">read-only, from {program.value.main}</span>}
        <input ref={picker} type="file" multiple hidden onChange={onChosen} />
        <button
          type="button"
          class="quiet"
          title="A snapshot, or a program with its units"
          onClick={() => picker.current?.click()}
        >
          Open
        </button>
        <button type="button" class="quiet" onClick={saveSource}>
          Save
        </button>
      </div>
      <div class="editor" ref={holder} />
    </section>
  );
}
