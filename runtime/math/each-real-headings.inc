{ What Math has for each of Single, Double and Extended, as TReal. }

function Min(A, B: TReal): TReal; inline;
function Max(A, B: TReal): TReal; inline;
function Sign(Value: TReal): TValueSign;
function IsNan(X: TReal): Boolean;
function IsInfinite(X: TReal): Boolean;
function IsZero(X: TReal; Epsilon: TReal = 0): Boolean;
function SameValue(A, B: TReal; Epsilon: TReal = 0): Boolean;
function CompareValue(A, B: TReal; Delta: TReal = 0): TValueRelationship;
function RoundTo(X: TReal; Digits: TRoundToRange): TReal;
function SimpleRoundTo(X: TReal; Digits: TRoundToRange = -2): TReal;
function FMod(A, B: TReal): TReal;
procedure SinCos(Angle: TReal; out Sine, Cosine: TReal);
function MinValue(const Data: array of TReal): TReal;
function MaxValue(const Data: array of TReal): TReal;
function Sum(const Data: array of TReal): Float;
function SumOfSquares(const Data: array of TReal): Float;
function Mean(const Data: array of TReal): Float;
function Norm(const Data: array of TReal): Float;
function TotalVariance(const Data: array of TReal): Float;
function Variance(const Data: array of TReal): Float;
function PopnVariance(const Data: array of TReal): Float;
function StdDev(const Data: array of TReal): Float;
function PopnStdDev(const Data: array of TReal): Float;
procedure MeanAndStdDev(const Data: array of TReal; var Average, Deviation: Float);
