export function fromHtml(html: string): HTMLElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  const [root, extra] = template.content.children;
  if (!(root instanceof HTMLElement) || extra) throw new Error("A template must render a single HTML element");
  return document.adoptNode(root);
}

type Child = Node | string | false | null | undefined;

/** Builds an element of the table's own interface. Strings become text, never markup. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

export function makeDraggable(element: HTMLElement, data: () => object): void {
  element.draggable = true;
  element.ondragstart = (event) => event.dataTransfer?.setData("text/plain", JSON.stringify(data()));
}

export function getDragEventData(event: DragEvent): unknown {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
  } catch {
    return {};
  }
}

export function svg(tag: string, attributes: Record<string, string | number>, ...children: Element[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
