import { extend, form, operation } from "../../kit/define.ts";
import { Named } from "./desugared.ts";

export const TlsAssigned = extend(Named, "TlsAssigned", {
  summary: "Each threadvar has an offset in the thread's block.",
  remove: ["ThreadVariables", "ThreadVariable", "ThreadGlobal"],
  add: {
    ThreadStorage: {
      ThreadLayout: form("The block's size, and what lies where in it.", { size: "int", slots: "ThreadSlot*" }),
    },
    ThreadSlot: { ThreadSlot: form("A threadvar and its offset.", { name: "symbol", offset: "int", type: "type" }) },
    Place: {
      ThreadIdent: operation([], "This thread's copy of a threadvar.", { name: "symbol", offset: "int", type: "type" }),
    },
  },
});

export const ThreadvarFree = extend(TlsAssigned, "ThreadvarFree", {
  summary: "No threadvars: only memory at an offset from this thread's block.",
  remove: ["ThreadIdent", "ThreadLayout", "ThreadSlot"],
  add: {
    ThreadStorage: { ThreadBlock: form("Each thread has this many zeroed bytes.", { size: "int" }) },
    Expr: {
      TlsBase: operation([], "The address of this thread's block, plus a constant.", { offset: "int", type: "type" }),
    },
  },
});
