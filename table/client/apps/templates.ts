import Handlebars from "handlebars";
import { asData, escapeHTML, type Data } from "../../shared/json.ts";
import { fetchText, i18n } from "../game/i18n.ts";

type Options = { hash: Data };

const values = (args: unknown[]): unknown[] => args.slice(0, -1);

/** Those of core's helpers that the table has. A template that calls any other does not compile. */
const HELPERS: Record<string, Handlebars.HelperDelegate> = {
  localize: (key: string, { hash }: Options) =>
    Object.keys(hash).length > 0 ? i18n.format(key, hash) : i18n.localize(key),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  concat: (...args: unknown[]) => new Handlebars.SafeString(values(args).join("")),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => values(args).every(Boolean),
  or: (...args: unknown[]) => values(args).some(Boolean),
  selectOptions(choices: unknown, { hash }: Options) {
    // Labels are not known to be escaped.
    const options = Object.entries(asData(choices)).map(
      ([value, label]) =>
        `<option value="${escapeHTML(value)}"${value === String(hash["selected"]) ? " selected" : ""}>${String(label)}</option>`,
    );
    return new Handlebars.SafeString(options.join(""));
  },
};
Handlebars.registerHelper(HELPERS);

const KNOWN = {
  knownHelpersOnly: true,
  knownHelpers: Object.fromEntries(Object.keys(HELPERS).map((name) => [name, true])),
};

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

/** A template becomes a partial, under its full path, only once it has been loaded. */
function getTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const loading =
    compiled.get(path) ??
    fetchText(path).then((source) => {
      // The first pass refuses unknown helpers. The second is Foundry's, in which a module's helper wins over the context.
      Handlebars.precompile(source, KNOWN);
      const template = Handlebars.compile(source, { preventIndent: true });
      Handlebars.registerPartial(path, template);
      return template;
    });
  compiled.set(path, loading);
  loading.catch(() => compiled.delete(path));
  return loading;
}

export function loadTemplates(paths: string[]): Promise<unknown> {
  return Promise.all(paths.map(getTemplate));
}

export async function renderTemplate(path: string, context: unknown): Promise<string> {
  return (await getTemplate(path))(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
