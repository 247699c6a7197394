import { testBuilds } from "./suites.ts";

testBuilds("x86_64-linux");
