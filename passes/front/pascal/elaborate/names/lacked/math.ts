/** What fpc's Math has and ours lacks. */
export const math = `
  MinComp MaxComp TPaymentTime ptEndOfPeriod ptStartOfPeriod Payment PresentValue FutureValue
  InterestRate NumberOfPeriods Poly ArcSec ArcCsc ArcCot SecH CscH CotH DegNormalize CycleToDeg DegToCycle CycleToGrad
  GradToCycle SumsAndSquares MomentSkewKurtosis RandG RandomFrom SetRoundMode
  SetPrecisionMode`;
