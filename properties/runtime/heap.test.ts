/** The runtime's own heap, which the interpreters replace, under random allocation, resizing and freeing. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate, openText } from "../../tools/index.ts";
import { answers, fewRuns, linesOf, runnableTargets } from "./testing/driver.ts";

const slots = 32;
const alignment = 16;

/** Size classes end 8 bytes below a multiple of 16, or of a quarter of a power of two; from 1 MiB, blocks are mapped. */
const nearAnEdge = fc
  .tuple(fc.integer({ min: 4, max: 7 }), fc.integer({ min: 2, max: 19 }), fc.integer({ min: -9, max: 1 }))
  .map(([quarters, power, offset]) => (quarters << power) + offset);

const size = fc.oneof({ arbitrary: fc.nat(1100), weight: 4 }, fc.constant(0), nearAnEdge);

const command = fc.record({ name: fc.constantFrom("Fresh", "Zeroed", "Resized"), slot: fc.nat(slots - 1), size });

const freeingAll = Array.from({ length: slots }, (_, slot) => ({ name: "Fresh", slot, size: 0 }));

test.each(runnableTargets)("on %s, blocks are aligned and disjoint, and keep their contents", (target) => {
  const property = fc.property(fc.array(command, { maxLength: 600, size: "max" }), (random) => {
    const script = [...random, ...freeingAll];
    const lines = linesOf(
      answers(
        target,
        "Heap",
        script.map(({ name, slot, size }) => `${name} ${slot} ${size}`),
      ),
    );
    const live = new Map();
    script.forEach(({ name, slot, size }, step) => {
      const [address, room, kept, zeros] = lines[step].split(" ").map(Number);
      const old = live.get(slot)?.size ?? 0;
      live.delete(slot);
      expect({
        step,
        kept,
        zeros,
        isNil: address === 0,
        misalignment: address % alignment,
        fits: room >= size,
        overlapping: [...live.values()].filter((other) => other.address < address + room && address < other.end),
      }).toEqual({
        step,
        kept: name === "Resized" ? Math.min(old, size) : old,
        zeros: name === "Zeroed" ? size : 0,
        isNil: size === 0,
        misalignment: 0,
        fits: true,
        overlapping: [],
      });
      live.set(slot, { address, end: address + room, size });
    });
  });
  fc.assert(property, fewRuns);
});

test.each(runnableTargets)("on %s, memory that one size has freed serves the next", (target) => {
  const source = `var Blocks: array[1..4000] of Pointer; Used: set of Byte; Size, I: LongInt;
    begin
      for Size := 1 to 100 do
        for I := 1 to 4000 do begin
          FreeMem(Blocks[I]); Blocks[I] := GetMem(16 * Size); Include(Used, Byte(PtrUInt(Blocks[I]) shr 20))
        end;
      for I in Used do Write('.')
    end.`;
  const start = openText(source, { target });
  const megabytes = evaluate(start.advanceTo(start.plan.steps.length)).stdout.length;
  // The last round's blocks take 7, and all the rounds' 320.
  expect(megabytes).toBeGreaterThanOrEqual(7);
  expect(megabytes).toBeLessThanOrEqual(14);
});

test.each(runnableTargets)(
  "on %s, new blocks follow each other in memory, however the old ones were freed",
  (target) => {
    // Every third block stays, so no slab is wholly free.
    const source = `const Count = 30000; var Blocks: array[0..Count - 1] of Pointer; I, Near: LongInt; Used: PtrUInt;
    begin
      Used := GetFPCHeapStatus.CurrHeapUsed;
      for I := 0 to Count - 1 do Blocks[I] := GetMem(40);
      for I := 0 to Count - 1 do if I * 7919 mod Count mod 3 > 0 then FreeMem(Blocks[I * 7919 mod Count]);
      for I := 0 to Count - 1 do if I mod 3 > 0 then Blocks[I] := GetMem(40);
      for I := 0 to Count div 3 - 1 do if PtrUInt(Blocks[3 * I + 2] - Blocks[3 * I + 1]) <= 96 then Inc(Near);
      for I := 0 to Count - 1 do FreeMem(Blocks[I]);
      Write(Near > Count div 3 * 0.95, ' ', GetFPCHeapStatus.CurrHeapUsed - Used)
    end.`;
    const start = openText(source, { target });
    expect(evaluate(start.advanceTo(start.plan.steps.length)).stdout).toBe("TRUE 0");
  },
);

test.each(runnableTargets)("on %s, a move or a fill of any short length changes just its own bytes", (target) => {
  const source = `var A, Expected: array[0..199] of Byte; Count, Shift, I, Wrong: LongInt;
    procedure Reset; begin for I := 0 to 199 do begin A[I] := I; Expected[I] := I end end;
    procedure Check; begin for I := 0 to 199 do if A[I] <> Expected[I] then Inc(Wrong) end;
    begin
      for Count := 0 to 100 do begin
        Reset; FillChar(A[3], Count, 255); for I := 1 to Count do Expected[2 + I] := 255; Check;
        for Shift := -40 to 40 do begin
          Reset; Move(A[50], A[50 + Shift], Count); for I := 50 to 49 + Count do Expected[I + Shift] := I; Check
        end
      end;
      Write(Wrong)
    end.`;
  const start = openText(source, { target });
  expect(evaluate(start.advanceTo(start.plan.steps.length)).stdout).toBe("0");
});
