import { form, type Grammar, language } from "../kit/define.ts";

const Source = language("Source", {
  family: "Source",
  summary: "The name of a file that has not been read yet.",
  sorts: { Program: { Program: form("The main file.", { path: "string" }) } },
});

export const family: readonly Grammar[] = [Source];
