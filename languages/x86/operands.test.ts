/** The walkers are written out for speed. This holds them to the grammar, so that a new field cannot be missed. */
import { expect, test } from "vitest";
import * as x86 from "../generated/AnyX86.ts";
import { effects } from "../generated/X86Forms.ts";
import { fieldsOf } from "../kit/fields.ts";
import { retarget, successorsOf } from "./control.ts";
import { family } from "./grammar/index.ts";
import { memoryOf, visitRegisters } from "./operands.ts";

const formsIn = (sort) => Object.entries(Object.assign({}, ...family.map(({ sorts }) => sorts[sort])));
const mayBeMemory = ({ of }) => ["Operand", "Place", "Address"].includes(of);
const holdsRegister = (field) => field.of === "Register" || mayBeMemory(field);
const inMemory = (base) => x86.Memory(base, null, 1, null, 0);

/** A node in which the nth field has the register or the block numbered n. One field may be chosen to be in memory. */
function sample(kind, form, memoryField = "") {
  const values = fieldsOf(form).map((field, index) => {
    const register = x86.Virtual(index, "i64", "");
    const operand = field.name === memoryField || field.of === "Address" ? inMemory(register) : register;
    const value = holdsRegister(field) ? operand : index;
    return [field.name, field.many ? [value] : value];
  });
  return { kind, ...Object.fromEntries(values) };
}

const indicesOf = (form, isWanted) => fieldsOf(form).flatMap((field, index) => (isWanted(field) ? [index] : []));

test.each([...formsIn("Instruction"), ...formsIn("Ending")])("every register of %s is visited", (kind, form) => {
  const visited = [];
  visitRegisters(sample(kind, form), {
    visit: (register) => register.kind === "Virtual" && visited.push(register.number),
  });
  expect(visited.toSorted()).toEqual(indicesOf(form, holdsRegister));
});

test.each(formsIn("Instruction"))(
  "%s has a memory operand, and declares an effect, where its fields allow",
  (kind, form) => {
    // The arguments of an Invoke are moved to their places before anything looks for memory.
    const fields = fieldsOf(form).filter((field) => mayBeMemory(field) && !field.many);
    if (fields.length === 0) expect(memoryOf(sample(kind, form))).toBeNull();
    for (const { name } of fields) {
      const node = sample(kind, form, name);
      expect(memoryOf(node)).toBe(node[name]);
      expect(effects[kind].read || effects[kind].write || effects[kind].call).toBe(kind !== "Lea");
    }
  },
);

test.each(formsIn("Ending"))("every block that %s names is a successor, and can be replaced", (kind, form) => {
  const [block, next] = [50, 51];
  const moved = retarget(sample(kind, form), (target) => target + 10);
  const named = indicesOf(form, ({ of }) => of === "block").map((index) => index + 10);
  expect(successorsOf(moved, block).filter((target) => target !== next)).toEqual(named);
});
