/**
 * What a text leaves out but its program holds: zeros between bytes, and registers between the numbers that are used.
 * One file gets a fixed amount, so that a short text cannot ask for much memory.
 */
export class Padding {
  static readonly most: number = 2 ** 20;
  left: number = Padding.most;
}
