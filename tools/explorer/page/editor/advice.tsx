/** Below the source: its warnings, and a better name for a file that is in the other language. */
import type { JSX } from "preact";
import { isSnapshot } from "../../project.ts";
import { compiled, isRefused } from "../answers.ts";
import { asked } from "../asked.ts";
import { program, setProgram } from "../state.ts";
import { compiler } from "../workers.ts";
import { PlacedText } from "./places.tsx";

export const warnings = asked(() => {
  const job = compiled.value;
  return job ? async () => ({ job, found: await compiler.ask("warnings", job) }) : null;
});

const betterName = asked(() => {
  const job = compiled.value;
  return job && isRefused.value && !isSnapshot(job.program) ? () => compiler.ask("nameInOtherLanguage", job) : null;
});

function renameMain(name: string): void {
  const { main, files } = program.value;
  const renamed = Object.entries(files).map(([path, bytes]) => [path === main ? name : path, bytes]);
  setProgram({ main: name, files: Object.fromEntries(renamed) });
}

export function Advice(): JSX.Element | null {
  const name = betterName.value.isCurrent && betterName.value.value;
  if (name)
    return (
      <p class="advice">
        This reads as {name.endsWith(".mod") ? "Modula-2" : "Pascal"}, but its name says otherwise.
        <button type="button" onClick={() => renameMain(name)}>
          Rename it {name}
        </button>
      </p>
    );
  // Those of the last edit stay until the next are known, so that the editor keeps its height.
  const { job, found = [] } = warnings.value.value ?? {};
  if (found.length === 0 || job?.program.main !== program.value.main) return null;
  return (
    <section class="advice warnings" aria-label="Warnings">
      <PlacedText text={found.map(({ heading }) => heading).join("\n")} />
    </section>
  );
}
