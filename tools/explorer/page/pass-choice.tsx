/** The exercises and the user's passes, in one list. All else of the workshop is fetched when a pass is first opened. */
import { effect, signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { Choice, IconButton } from "./controls.tsx";
import { exercises } from "./course.ts";
import { deletePass, openPass } from "./keeping/navigation.ts";
import { unlistedPass } from "./keeping/passes.ts";
import { savedPasses } from "./keeping/shelves.ts";
import { Group } from "./program-list.tsx";
import { notice, ownPass } from "./state.ts";

const panes = signal<ComponentType | null>(null);

async function loadWorkshop(): Promise<typeof import("./workshop/workshop.tsx") | undefined> {
  try {
    const workshop = await import("./workshop/workshop.tsx");
    panes.value = workshop.Workshop;
    return workshop;
  } catch {
    notice.value = "The editor for passes could not be fetched. Reload the page.";
    return undefined;
  }
}

effect(() => {
  if (ownPass.value && !panes.value) loadWorkshop();
});

export function WorkshopPanes(): JSX.Element | null {
  const Panes = panes.value;
  return Panes && ownPass.value && <Panes />;
}

const template = { id: "template", title: "A pass of your own" };
const starters = exercises.map(({ name, title }) => ({ id: name, title: `${Number.parseInt(name, 10)}. ${title}` }));

async function choose(id: string): Promise<void> {
  const saved = savedPasses.find(id);
  if (saved || id === "") return openPass(saved ?? null);
  const starter = (await loadWorkshop())?.starterFor(id === template.id ? null : id);
  if (starter) openPass(unlistedPass(starter, false), true);
}

export function PassChoice(): JSX.Element {
  const pass = ownPass.value;
  const isListed = pass && savedPasses.find(pass.id);
  const isStarter = pass && !isListed && !pass.isHeld && pass.revision === "";
  const chosen = isStarter ? (pass.exercise ?? template.id) : (pass?.id ?? "");
  return (
    <div class="pass-choice">
      <Choice label="Your pass" value={chosen} onChoose={choose}>
        <option value="">{pass ? "No pass of your own" : "Write a pass…"}</option>
        {pass && !isListed && !isStarter && (
          <option value={pass.id} disabled>
            {pass.title}
          </option>
        )}
        <Group label="Your passes" entries={savedPasses.entries.value} unreadable={savedPasses.unreadableCount.value} />
        <Group label="Start an exercise" entries={starters} />
        <Group label="Start afresh" entries={[template]} />
      </Choice>
      {isListed && <IconButton icon="bin" label="Delete this pass" onClick={() => deletePass(pass)} />}
    </div>
  );
}
