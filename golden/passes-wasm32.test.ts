import { testPasses } from "./suites.ts";

testPasses("wasm32-wasi");
