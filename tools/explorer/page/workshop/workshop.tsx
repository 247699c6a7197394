/** The upper row while a pass is being written: its editor, and the tools beside it. */
import type { JSX } from "preact";
import { Tabs } from "../controls.tsx";
import { isWriting, tool } from "../state.ts";
import { FuzzTool } from "./fuzz.tsx";
import { GradeTool } from "./grade.tsx";
import { Grammars } from "./grammars.tsx";
import { Lesson } from "./lesson.tsx";
import { Log } from "./log.tsx";
import { PassEditor } from "./pass-editor.tsx";

export { starterFor } from "./materials.ts";

const titles = [
  ["lesson", "Lesson"],
  ["grammars", "Grammars"],
  ["log", "Log"],
  ["fuzz", "Fuzz"],
  ["grade", "Grade"],
] as const;

const contents = { lesson: Lesson, grammars: Grammars, log: Log, fuzz: FuzzTool, grade: GradeTool } as const;

export function Workshop(): JSX.Element {
  const Content = contents[tool.value];
  return (
    <>
      <PassEditor />
      <section class="pane workshop" aria-label="Tools for your pass" hidden={!isWriting.value}>
        <div class="bar">
          <Tabs chosen={tool} titles={titles} />
        </div>
        <Content />
      </section>
    </>
  );
}
