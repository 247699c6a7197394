/** What a module does for itself, under a host that is less obliging than ours. */
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { expect, test } from "vitest";
import { imageOf } from "../../passes/back/wasm/testing/programs.ts";

/** `replace` gets WASI's functions, and gives some in their place. */
function hosted(source, replace, files = new Map()) {
  let written = "";
  const output = new ConsoleStdout((chunk) => {
    written += Buffer.from(chunk);
  });
  const handles = [new OpenFile(new File(Buffer.from("21"))), output, output, new PreopenDirectory(".", files)];
  const wasi = new WASI(["program"], [], handles, { debug: false });
  const imports = { wasi_snapshot_preview1: { ...wasi.wasiImport, ...replace(wasi.wasiImport) } };
  try {
    wasi.start(new WebAssembly.Instance(new WebAssembly.Module(imageOf(source)), imports));
  } catch (error) {
    written += error.message;
  }
  return written;
}

test("a stream that is not ready is tried again", () => {
  const tryAgain = 6;
  let calls = 0;
  const reluctant =
    (call) =>
    (...args) =>
      ++calls % 3 === 0 ? call(...args) : tryAgain;
  const replace = ({ fd_read, fd_write }) => ({ fd_read: reluctant(fd_read), fd_write: reluctant(fd_write) });
  expect(hosted("var n: LongInt; begin Read(n); Write(2 * n) end.", replace)).toBe("42");
});

test("a host that rejects a high status has by then had all the output, and the error's number", () => {
  const proc_exit = (status) => {
    throw new Error(`rejected ${status}`);
  };
  const written = hosted("begin WriteLn('out'); RunError(201) end.", () => ({ proc_exit }));
  expect(written).toMatch(/^out\nRuntime error 201.*rejected 201$/s);
});

test("a large folder is listed in a few calls", () => {
  const source = `uses SysUtils; var r: TSearchRec; n: LongInt; begin
    if FindFirst('f*', faAnyFile, r) = 0 then repeat Inc(n) until FindNext(r) <> 0; Write(n) end.`;
  const files = new Map(Array.from({ length: 1000 }, (_, index) => [`f${index}`, new File([])]));
  let calls = 0;
  const replace = ({ fd_readdir }) => ({
    fd_readdir(...args) {
      calls++;
      return fd_readdir(...args);
    },
  });
  expect(hosted(source, replace, files)).toBe("1000");
  expect(calls).toBeLessThan(10);
});
