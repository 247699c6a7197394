export { switchesAt } from "../../../languages/pascal/modes.ts";
