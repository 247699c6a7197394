/** Equal but for their spans. */
export function sameCode(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (typeof left !== "object" || typeof right !== "object" || !left || !right) return false;
  const keys = Object.keys(left);
  if (keys.length !== Object.keys(right).length) return false;
  return keys.every((key) => key === "span" || sameCode(Reflect.get(left, key), Reflect.get(right, key)));
}
