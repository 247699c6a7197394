/** What fpc's StreamEx has and ours lacks. */
export const streamex = "TBidirBinaryObjectReader TBidirBinaryObjectWriter TDelphiReader TDelphiWriter TWindowedStream";
