/** The page: the passes on the left; the source and a panel above; the program at the current pass below. */
import { signal } from "@preact/signals";
import { type JSX, render, type TargetedPointerEvent } from "preact";
import { Editor } from "./editor/editor.tsx";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";
import { followHistory } from "./keeping/navigation.ts";
import { keepEdits } from "./keeping/programs.ts";
import { onKeyDown } from "./keys.ts";
import { isEnlarged } from "./layout.ts";
import { Stage } from "./listing/stage.tsx";
import { Notices } from "./notices.tsx";
import { Panels } from "./panels/panels.tsx";
import { WorkshopPanes } from "./pass-choice.tsx";
import { PassList } from "./pass-list.tsx";
import { isWriting } from "./state.ts";
import { restoreTheme } from "./theme.tsx";

/** The upper row's share of the height, in percent. */
const split = signal(45);

function setSplit(share: number): void {
  split.value = Math.round(Math.min(Math.max(share, 15), 85));
}

// A pass needs more lines than a small program.
isWriting.subscribe((is) => is && split.peek() === 45 && setSplit(60));

function Divider(): JSX.Element {
  function drag({ currentTarget, pointerId, clientY }: TargetedPointerEvent<HTMLElement>): void {
    const area = currentTarget.parentElement?.getBoundingClientRect();
    if (area && currentTarget.hasPointerCapture(pointerId)) setSplit((100 * (clientY - area.top)) / area.height);
  }
  return (
    <hr
      class="divider"
      tabIndex={0}
      aria-label="Height of the source"
      aria-valuenow={split.value}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={({ key }) => setSplit(split.value + (key === "ArrowDown" ? 5 : key === "ArrowUp" ? -5 : 0))}
    />
  );
}

const Page = (): JSX.Element => (
  <>
    <Header />
    <Notices />
    <PassList />
    <main class={isEnlarged.value ? "enlarged" : ""} style={{ "--split": `${split.value}%` }}>
      <Editor />
      <Panels />
      <WorkshopPanes />
      <Divider />
      <Stage />
    </main>
    <Footer />
  </>
);

restoreTheme();
await followHistory();
keepEdits();
document.getElementById("waiting")?.remove();
addEventListener("keydown", onKeyDown);
render(<Page />, document.body);
