import type { Data } from "../../shared/json.ts";

/** A form's values as one flat object with dotted keys. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLElement) {
    for (const control of form.querySelectorAll<HTMLInputElement>(":is(input, select, textarea, prose-mirror)[name]")) {
      if (control.disabled) continue;
      const name = control.getAttribute("name") ?? "";
      // A repeated name gives an array, which no scalar field will take.
      this.object[name] = name in this.object ? [this.object[name], valueOf(control)].flat() : valueOf(control);
    }
  }
}

function valueOf(control: HTMLInputElement): unknown {
  if (control.type === "checkbox") return control.checked;
  const numeric = control.type === "number" || control.type === "range" || control.dataset["dtype"] === "Number";
  return numeric ? (control.value === "" ? null : Number(control.value)) : control.value;
}
