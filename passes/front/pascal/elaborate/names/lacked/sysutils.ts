/** What fpc's SysUtils has and ours lacks. */
export const sysutils = `
  AbandonSignalHandler HookSignal InquireSignal pfBCB4Produced pfDelphi4Produced pfDesignOnly pfExeModule
  pfIgnoreDupUnits pfLibraryModule pfModuleTypeMask pfNeverBuild pfPackageModule pfProducerMask pfProducerUndefined
  pfRunOnly pfV3Produced RTL_SIGBUS RTL_SIGDEFAULT RTL_SIGFPE RTL_SIGILL RTL_SIGINT RTL_SIGLAST RTL_SIGQUIT
  RTL_SIGSEGV ssHooked ssNotHooked ssOverridden TSignalState ufImplicitUnit ufMainUnit ufOrgWeakUnit ufPackageUnit
  ufWeakPackageUnit ufWeakUnit UnhookSignal`;
