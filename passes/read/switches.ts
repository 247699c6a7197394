export { switchesAt } from "../../languages/source/modes.ts";
