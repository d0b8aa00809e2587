/** Replaces each `{{ name }}`. The texts go in as markup, so none may be a stranger's. */
export function fill(
  template: string,
  slots: Readonly<Record<string, string>>,
): string {
  return template.replace(/{{\s*(\w+)\s*}}/g, (slot, name: string) => {
    const text = slots[name];
    if (text === undefined) throw new Error(`Nothing fills ${slot}`);
    return text;
  });
}
