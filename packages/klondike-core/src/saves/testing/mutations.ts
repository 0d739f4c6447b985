import fc from 'fast-check';

const isParent = (json: unknown): json is Record<string, unknown> =>
  typeof json === 'object' && json !== null;

type Place = [parent: Record<string, unknown>, key: string];

/** Every place in a JSON value, as its parent and its key there. */
const placesIn = (json: unknown): Place[] =>
  isParent(json)
    ? Object.entries(json).flatMap(([key, child]): Place[] => [[json, key], ...placesIn(child)])
    : [];

const strangeValues = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, -1, 0, 0.5, 2, 1e308, '', 'AS', '__proto__', [], { toString: 1 }),
);

/** The text cut short, spliced, or with one of its values replaced or removed. */
export const mutationsOf = (text: string): fc.Arbitrary<string> => {
  const offsets = fc.noBias(fc.nat(text.length - 1));
  const withValue = (pick: number, value: unknown, onlyTop: boolean): string => {
    const json = JSON.parse(text);
    const places = placesIn(json).filter(([parent]) => !onlyTop || parent === json);
    const [parent, key] = places[pick % places.length]!;
    parent[key] = value;
    return JSON.stringify(json);
  };
  return fc.oneof(
    offsets.map((at) => text.slice(0, at)),
    fc
      .tuple(offsets, fc.nat(3), fc.string({ maxLength: 3 }))
      .map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut)),
    fc.tuple(fc.noBias(fc.nat()), strangeValues, fc.boolean()).map((made) => withValue(...made)),
  );
};
