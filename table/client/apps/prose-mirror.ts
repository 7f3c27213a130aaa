import { h } from "./html.ts";

/** A plain stand-in for the rich text editor: it shows its children, and edits and submits its `value`. */
export class ProseMirrorElement extends HTMLElement {
  value = "";

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  connectedCallback(): void {
    if (this.querySelector(".editor-content")) return;
    this.value = this.getAttribute("value") ?? "";
    const content = h("div", { className: "editor-content" }, ...this.childNodes);
    const toggle = h("button", { type: "button", className: "toggle" }, "Edit");
    toggle.onclick = () => {
      const editing = !content.isContentEditable;
      if (editing) content.innerHTML = this.value;
      else this.value = content.innerHTML;
      content.contentEditable = String(editing);
      toggle.textContent = editing ? "Save" : "Edit";
      if (editing) content.focus();
      else this.dispatchEvent(new Event("change", { bubbles: true }));
    };
    this.append(content, toggle);
  }
}

export async function enrichHTML(html: string, { secrets = false }: { secrets?: boolean } = {}): Promise<string> {
  const template = h("template", { innerHTML: html });
  if (!secrets) for (const secret of template.content.querySelectorAll("section.secret")) secret.remove();
  return template.innerHTML;
}
