/** Freezes data deeply, since the page is handed the game's own objects and must not be able to change them. */
export function frozen<Data>(data: Data): Data {
  if (!Object.isFrozen(data)) {
    for (const part of Object.values(Object.freeze(data) as object)) {
      frozen(part);
    }
  }
  return data;
}
