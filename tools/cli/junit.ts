/** The report that CI systems read. It shows a failure or an error exactly when the command's status is not 0. */
import { createRequire } from "node:module";
import type { Builder } from "junit-report-builder";
import { WrongCall } from "../../passes/driver/errors.ts";
import { reasonFor } from "../host/files.ts";

export interface Check {
  readonly name: string;
  readonly status: "passed" | "failed" | "inconclusive" | "skipped";
  readonly detail?: string;
}

export function writeJUnit(
  path: string,
  suiteName: string,
  checks: readonly Check[],
  allowInconclusive: boolean,
): void {
  // Its types describe a default export that its CommonJS build, which is the one that Node takes, does not have.
  const reports: Builder = createRequire(import.meta.url)("junit-report-builder");
  const report = reports.newBuilder();
  const suite = report.testSuite().name(suiteName);
  for (const { name, status, detail = "" } of checks) {
    const entry = suite.testCase().className(suiteName).name(name);
    if (status === "failed") entry.failure(detail.split("\n")[0]).stacktrace(detail);
    else if (status === "inconclusive" && !allowInconclusive) entry.error(detail.split("\n")[0], status, detail);
    else if (status !== "passed") entry.skipped().standardOutput(detail);
  }
  try {
    report.writeTo(path);
  } catch (error) {
    throw new WrongCall(`cannot write ${path}: ${reasonFor(error)}`);
  }
}
