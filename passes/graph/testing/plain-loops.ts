/** For each pass on loops, the plainest routine that gives it work. */

/** Counts `i` from 0 to `last`. `body` may start more blocks; `latch` is the last of them. */
const counting = (last: string, body: string, latch = "b1") =>
  `
  routine F(a: i64, n: i32, x: i32)
  b0:
    goto b1
  b1:
    before: i32 := phi(b0: -1, ${latch}: i)
    i: i32 := before + 1
    ${body}
    if i >= ${last} goto done else b1
  done:
    return
  failed:
    unreachable`
    .replaceAll("done", `b${Number(latch.slice(1)) + 1}`)
    .replaceAll("failed", `b${Number(latch.slice(1)) + 2}`);

const fill = `wide: i64 := sext32 i
    offset: i64 := wide shl 2
    p: i64 := a + offset
    i32[p] := x`;

export const plainLoops = {
  "propagate-ranges": counting("9", "if i <=u 9 goto b2 else failed\nb2:\ni32[a] := i", "b2"),
  "unroll-loops": `
    routine F(a: i64, n: i32)
    b0:
      goto b1
    b1:
      goto b2
    b2:
      before: i32 := phi(b1: -1, b2: i)
      i: i32 := before + 1
      i32[a] := i
      if i >= 1 goto b3 else b2
    b3:
      if n > 0 goto b4 else b1
    b4:
      return`,
  "canonicalise-loops": `
    routine F(n: i32)
    b0:
      if n > 0 goto b1 else b3
    b1:
      i: i32 := phi(b0: 0, b1: j, b2: 7)
      j: i32 := i + 1
      if j < 3 goto b1 else b2
    b2:
      if j < n goto b1 else b3
    b3:
      return`,
  "unswitch-loops": counting("n", "if x > 0 goto b2 else b3\nb2:\ni32[a] := i\ngoto b3\nb3:", "b3"),
  vectorise: counting("n", fill),
  "version-loops": counting("n", "if a >= 4194304 goto b2 else failed\nb2:\ni32[a] := i", "b2"),
  "widen-counters": counting("n", fill),
  "reduce-strength": counting("n", "product: i32 := i * x\ni32[a] := product"),
};
