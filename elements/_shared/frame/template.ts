// The one place where markup is parsed. All of it is the element's own, and constant.

export function parse(markup: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return document.importNode(template.content, true);
}
