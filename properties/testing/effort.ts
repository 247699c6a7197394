/** A file that both `make test` and `make test-thorough` run shares its slow tests between them: each is run by one. */
const isThorough = process.env.MODE === "thorough";

export const runsNow = (isQuick: boolean) => isQuick !== isThorough;

/** Every nth item is for `make test`, and the rest for `make test-thorough`. */
export const shareOf = <T>(items: readonly T[], nth: number) => items.filter((_, index) => runsNow(index % nth === 0));
