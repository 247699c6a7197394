/** The text of docs/mutants.md, up to its table. */
export const aboutMutants = (notice: string, count: number): string => `# Mutants

${notice}

A check that never fails shows nothing. A *mutant* is a plausible fault, planted in one pass on request, that the
[checks](testing.md) must catch and blame on that pass. There are ${count}, at least one for each pass after \`elaborate\`
on either target. Catching them is evidence that the checks bite, not proof that the compiler is right.

\`\`\`sh
nanopas mutants                                        # list them; also --json
nanopas fuzz --mutant byref-extra-load --runs 300      # find it, blame its pass, and shrink the program
nanopas show FILE --after stamp-encodings --mutant encoding-dropped-on-concat
nanopas run FILE --mutant threadvar-shared             # what the fault does to a real program
\`\`\`

Every command that compiles takes \`--mutant\`. A mutant of a back end's pass implies that target, unless \`--target\` is
given. If the route lacks the mutant's pass, as with an optimiser at \`-O0\`, the call is refused with status 2. In the
library, give \`changes: [withMutant(name)]\` in the settings.

## Those that only rare values show

Most mutants are caught by \`fuzz\`. Those caught by \`prove\` go wrong only at one constant, at the lowest integer, at -0.0 or
a NaN, at nil, when two pointers meet, or when a counter wraps, so a random run seldom shows them. Each has a *witness*,
a small program that does; in the library it is the mutant's \`witness.source\`.

\`\`\`sh
nanopas prove FILE --mutant multiplier-one-too-large   # refuted, with a dividend that shows it
\`\`\`

The tests require [\`prove\`](proving.md) to refute each on its witness. It may answer \`unknown\` for one that shows only after
thousands of rounds of a loop. No mutant of a pass that it covers may be \`proved\` on a program that it makes wrong.

## How one is made

Mutants live in \`properties/mutants/\`, so pass files stay clean. One wraps its pass, and edits a few nodes of what goes in
or of what comes out:

\`\`\`ts
mutant({
  name: "length-in-elements",
  of: countLengthsInBytes,
  summary: "\`len\` holds a count of elements, not of bytes.",
  input: { Elements: ({ value }) => Bytes(value) },
});
\`\`\`

- The verifier sees an ordinary pass, and is not told which mutant is active.
- The result fits its language's schema, so it is caught by what the program does or by an invariant.
- The runtime still takes the sound passes.
- A fault in a runtime routine is a patch to its source, listed under the pass that first calls it. Until that pass, the
  interpreters have a meaning of their own for the operation.

To add one, put it in its stage's file, in the order of the passes. \`make test\` then looks for a random program that shows it.
One that needs rare values goes in \`properties/mutants/rare/\`, with its witness.

## The mutants
`;
