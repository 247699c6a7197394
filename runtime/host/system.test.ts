/** What SysUtils learns from the system: links, the time zone and the steady clock. */
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";
import { canExecute, inScratchFolder, spawnImage } from "../../tools/host/execute.ts";
import { openText } from "../../tools/index.ts";

function built(source, target) {
  const image = openText(`{$mode objfpc}{$H+}{$I-} uses SysUtils; ${source}`, { target }).image();
  return (options, ...args) => spawnImage(image, target, ["program", ...args], options).stdout;
}

test.each(targets.filter(canExecute))("on %s, links are seen when asked for, and TZ is heeded", (target) => {
  const source = `var r: TSearchRec;
    procedure Show(const Mask: string; Wanted: LongInt);
    begin if FindFirst(Mask, Wanted, r) = 0 then Write(r.Attr, ' ') else Write('none '); FindClose(r) end;
    begin
      Show('l*', faAnyFile); Show('l*', faAnyFile or faSymLink); Show('b*', faAnyFile); Show('b*', faSymLink);
      Write(FileGetAttr('link'), ' ', GetLocalTimeOffset, ' ', GetTickCount64 < 1e12) end.`;
  inScratchFolder((cwd) => {
    mkdirSync(join(cwd, "folder"));
    symlinkSync("folder", join(cwd, "link"));
    symlinkSync("nothing", join(cwd, "broken"));
    expect(built(source, target)({ cwd, env: { TZ: ":Asia/Tokyo" } })).toBe("48 1072 none 1056 1072 -540 TRUE");
  });
});

test("a module cannot leave its folder by a link, and can follow one inside it", () => {
  const source = `var f: Text; i: LongInt; r: TSearchRec; begin
    for i := 1 to ParamCount do begin Assign(f, ParamStr(i)); Rewrite(f); Write(IOResult, ' ') end;
    Write(FileExists('out/kept'), DeleteFile('out/kept'), RenameFile('in/a', 'out/a'), CreateDir('out/d'));
    Write(FindFirst('out/*', faAnyFile, r), DeleteFile('out')) end.`;
  inScratchFolder((parent) => {
    const [cwd, outside] = [join(parent, "here"), join(parent, "outside")];
    mkdirSync(join(cwd, "sub"), { recursive: true });
    mkdirSync(outside);
    writeFileSync(join(outside, "kept"), "");
    const links = { in: "sub", out: "../outside", last: "out/new", far: join(outside, "new") };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, name));
    const paths = ["in/a", "out/new", "last", "far", "../outside/new"];
    expect(built(source, "wasm32-wasi")({ cwd }, ...paths)).toBe("0 5 5 5 5 FALSEFALSEFALSEFALSE-1TRUE");
    expect(readdirSync(outside)).toEqual(["kept"]);
  });
});

/** A slim file at its slimmest: no transitions, one kind of time at Greenwich, and a rule. */
function zoneFile(rule) {
  const part = Buffer.alloc(44 + 6 + 1);
  part.write("TZif2");
  part.writeInt32BE(1, 36);
  part.writeInt32BE(1, 40);
  return Buffer.concat([part, part, Buffer.from(`\n${rule}\n`)]);
}

test.runIf(canExecute("x86_64-linux"))("a slim zone file's rule says whether it is summer now", () => {
  const run = built("begin Write(GetLocalTimeOffset) end.", "x86_64-linux");
  // The middle of a month that is some way off.
  const [before, after] = [10, 2].map((ahead) => `M${((new Date().getUTCMonth() + ahead) % 12) + 1}.3.0`);
  const offsets = {
    "<+0545>-5:45": "-345",
    [`CET-1CEST,${before},${after}/3`]: "-120",
    [`CET-1CEST,${after},${before}/3`]: "-60",
    [`NST3:30NDT2,${before}/-1,${after}`]: "120",
    "EST5EDT,0/0,J365/25": "240",
  };
  inScratchFolder((TZDIR) => {
    for (const [rule, offset] of Object.entries(offsets)) {
      writeFileSync(join(TZDIR, "Zone"), zoneFile(rule));
      expect([rule, run({ env: { TZ: ":Zone", TZDIR } })]).toEqual([rule, offset]);
    }
  });
});
