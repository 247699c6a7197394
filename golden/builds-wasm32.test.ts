import { testBuilds } from "./suites.ts";

testBuilds("wasm32-wasi");
