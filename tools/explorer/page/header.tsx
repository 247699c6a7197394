import type { JSX } from "preact";
import { targets } from "../../../languages/facts/target.ts";
import { defaultOptions } from "../../../passes/driver/options.ts";
import { isSnapshot } from "../project.ts";
import { overview } from "./answers.ts";
import { Choice } from "./controls.tsx";
import { ProgramList } from "./program-list.tsx";
import { mutant, options, program } from "./state.ts";
import { Status } from "./status.tsx";
import { ThemeSwitch } from "./theme.tsx";

const levels = [0, 1, 2] as const;

function Mutants(): JSX.Element {
  const known = overview.value.value?.mutants ?? [];
  return (
    <span class={mutant.value ? "planted" : ""}>
      <Choice label="Mutant" value={mutant.value ?? ""} onChoose={(name) => (mutant.value = name || null)}>
        <option value="">No mutant</option>
        {mutant.value && !known.some(({ name }) => name === mutant.value) && <option>{mutant.value}</option>}
        {[...new Set(known.map(({ pass }) => pass))].map((pass) => (
          <optgroup key={pass} label={pass}>
            {known
              .filter((each) => each.pass === pass)
              .map(({ name, summary }) => (
                <option key={name} title={summary}>
                  {name}
                </option>
              ))}
          </optgroup>
        ))}
      </Choice>
    </span>
  );
}

export function Header(): JSX.Element {
  const { target, level, optimise } = { ...(overview.value.value?.options ?? defaultOptions), ...options.value };
  const chooseTarget = (name: string): void => {
    options.value = { ...options.value, target: targets.find((each) => each === name) };
  };
  const chooseLevel = (index: string): void => {
    options.value = { ...options.value, level: levels[Number(index)], optimise: null };
  };
  return (
    <header>
      <h1>
        nanopas <span>explorer</span>
      </h1>
      <ProgramList />
      <Choice label="Target" value={target} disabled={isSnapshot(program.value)} onChoose={chooseTarget}>
        {targets.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Choice>
      <Choice label="Optimisation level" value={optimise ? "" : String(level)} onChoose={chooseLevel}>
        {optimise && (
          <option value="" disabled>
            --optimise
          </option>
        )}
        {levels.map((each) => (
          <option key={each} value={each}>{`-O${each}`}</option>
        ))}
      </Choice>
      <Mutants />
      <Status />
      <ThemeSwitch />
    </header>
  );
}
