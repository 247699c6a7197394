/** What fpc's UnixCP and FPWideString have and ours lack. */
export const unixcp = "GetCodepageData TUnixCpData UnixCpMap UnixCpMapLimit";

export const fpwidestring = "DefaultCollationName GetActiveCollation SetActiveCollation";
