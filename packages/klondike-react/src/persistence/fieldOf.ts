/** Reads a field of whatever an adapter returned or threw, which may not be an object. */
export const fieldOf = (value: unknown, name: string): unknown => Reflect.get(Object(value), name);
