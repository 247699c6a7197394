import type { JSX } from "preact";
import { whyNoModule } from "../answers.ts";
import { Tabs } from "../controls.tsx";
import { latestRun, runModule, runStage, stopRun, whyNotRunnable } from "../running.ts";
import { panel } from "../state.ts";
import { MemoryPanel } from "./memory.tsx";
import { PassPanel } from "./pass.tsx";
import { RunPanel } from "./run.tsx";

const titles = [
  ["pass", "Pass"],
  ["run", "Run"],
  ["memory", "Memory"],
] as const;

const contents = { pass: PassPanel, run: RunPanel, memory: MemoryPanel } as const;

function RunButtons(): JSX.Element {
  const isRunning = latestRun.value?.result === null;
  const obstacle = whyNoModule.value;
  return (
    <>
      <button
        type="button"
        title={obstacle === null ? "Compile to WebAssembly, and run the real module" : `No module: ${obstacle}`}
        disabled={isRunning || obstacle !== null}
        onClick={runModule}
      >
        Run wasm
      </button>
      <button
        type="button"
        class={`primary ${isRunning ? "bad" : ""}`}
        title={whyNotRunnable.value ?? "Interpret the program as it stands (r)"}
        disabled={whyNotRunnable.value !== null && !isRunning}
        onClick={isRunning ? stopRun : runStage}
      >
        {isRunning ? "Stop the run" : "Run this stage"}
      </button>
    </>
  );
}

export function Panels(): JSX.Element {
  const Content = contents[panel.value];
  return (
    <section class="pane panels" aria-label="About this pass">
      <div class="bar">
        <Tabs chosen={panel} titles={titles} />
        <RunButtons />
      </div>
      <Content />
    </section>
  );
}
