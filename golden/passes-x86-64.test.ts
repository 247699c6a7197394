import { testPasses } from "./suites.ts";

testPasses("x86_64-linux");
